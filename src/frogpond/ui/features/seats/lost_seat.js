/** Coming back to a seat that this device has no key for: by asking those at the table, or at a new table. */

/** @import {Place, Snapshot} from "../../backend/types.js" */
/** @import {LiveTable} from "../table/live_table.js" */

import { go } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { button, stack } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { reasonOf } from "../../kit/refusal.js";
import { closeSheet, openSheet, toastReason } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { roster } from "../../storage/device.js";
import { faceOf, nameOf } from "../players/characters.js";

/** @param {Place} place */
export const isAway = ({ kind, yours, connected, by_message: byMessage }) =>
  kind === "person" && !yours && !connected && !byMessage;

/** @param {Snapshot["places"]} places Each seat's person, even where the computer or nobody now sits. */
export const owners = (places) => places.map((place) => (place.kind !== "person" && place.former) || place);

/**
 * "That's me". Nobody is left waiting for an answer that may never come, unless they choose to.
 * @param {LiveTable} table
 * @param {number} seat
 */
export function comeBack(table, seat) {
  const { host, places } = table.latest;
  if (host) return table.claim(seat).catch(toastReason);
  const canAsk = places[seat].commands.includes("claim") && places[seat].attended;
  return canAsk ? ask(table, seat) : offerRestart(table, seat);
}

/**
 * @param {LiveTable} table
 * @param {number} seat
 */
function ask(table, seat) {
  closeSheet();
  return table.claim(seat).catch((error) => offerRestart(table, seat, reasonOf(error)));
}

/**
 * @param {LiveTable} table
 * @param {number} seat
 * @param {string} [refusal] Why the seat cannot be asked for.
 */
export function offerRestart(table, seat, refusal) {
  const title = table.latest.places[seat].former?.yours
    ? _("The computer now plays in your seat.")
    : _("This device has no key to that seat.");
  async function restart() {
    closeSheet();
    const { id } = await backend.restart(table.id, seat, roster.current);
    // Or the players would be asked about someone who has gone. A claim that has just lapsed is no matter.
    if (table.latest.claim?.yours) await table.command("withdraw_claim").catch(reasonOf);
    await go(`/t/${id}`);
  }
  openSheet(title, () => {
    const { places, claim, outcome } = table.latest;
    const { commands, attended } = places[seat];
    if (!commands.includes("restart")) return null;
    const people = owners(places);
    return stack(
      h("p", { class: "seat-change" }, faceOf(people, seat), nameOf(people, seat)),
      (refusal || !attended) && h("p", {}, refusal ?? _("Nobody is here to let you back in.")),
      h(
        "p",
        {},
        outcome || table.hasSecrets
          ? _("You can start a new game with the same rules. This one stays as it is.")
          : _("You can go on from this position at a new table. This one stays as it is."),
      ),
      button("play", _("Start a new table"), () => restart().catch(toastReason), "go"),
      commands.includes("claim") &&
        !claim &&
        !refusal &&
        button("hand", _("Ask, and wait"), () => ask(table, seat)),
    );
  });
  speak(title);
}
