/** A game by message, at its table: sending a move, and playing the one that a link has brought. */

/** @import {Snapshot} from "../../backend/types.js" */

import { keepAddress } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { button } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { whileOpen } from "../../kit/lifetime.js";
import { toast, toastReason } from "../../kit/sheet.js";
import { faceOf } from "../players/characters.js";
import { showLink } from "../seats/link_sheet.js";

/** @param {Snapshot} snapshot Whether the latest thing that happened was done on this device. */
function isOursToSend({ seats, to_move: turn, outcome, events }) {
  if (turn !== null) return seats[turn].by_message;
  if (outcome?.reason === "resignation") return seats[outcome.winners[0]].by_message;
  return seats[events.at(-1)?.seat]?.yours;
}

/** @param {Snapshot} snapshot What the table's bar says while the other player needs a link. */
export function sendPrompt(snapshot) {
  const { id, game, seats, actions, outcome } = snapshot;
  const friend = seats.findIndex((seat) => seat.by_message);
  if (friend < 0 || !isOursToSend(snapshot)) return null;
  const label = actions || outcome ? _("Send your move") : _("Invite a player");
  async function send() {
    const text = await whileOpen(backend.messages?.write(id) ?? Promise.resolve(""));
    const link = await backend.linkTo(`/message/${game}#${text}`);
    showLink(
      label,
      link,
      _("This link holds the whole game. Send it in any chat, and open the link that comes back."),
    );
  }
  return {
    pictures: [faceOf(seats, friend)],
    words: outcome ? _("Show how it ended.") : _("Now it is their turn."),
    buttons: [button("upload", label, () => send().catch(toastReason), "go", { id: "send" })],
  };
}

/**
 * The link's text stays in the address until it has been played, so that a reload loses nothing.
 * @param {string} id
 * @param {string} address
 */
export async function playMessage(id, address) {
  const [page, fragment = ""] = address.split("#");
  if (fragment === "seen") toast(_("You already have this move."), "good");
  else if (fragment.startsWith("move=") && backend.messages)
    await whileOpen(backend.messages.play(id, fragment.slice("move=".length)));
  else return;
  keepAddress(page);
}
