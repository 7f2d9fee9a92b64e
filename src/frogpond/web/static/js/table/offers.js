/** An offer from another device, or one's own while it waits for an answer. */

/** @import {Snapshot} from "../lib/types.js" */

import { faceOf, nameOf } from "../lib/cast.js";
import { byId, h, icon, refill, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

/** @type {Record<string, [string, (name: string) => string]>} */
const OFFERS = {
  draw: ["equal", (name) => _("{name} offers a draw.", { name })],
  undo: ["undo", (name) => _("{name} asks to take a move back.", { name })],
  rematch: ["again", (name) => _("{name} wants to play again.", { name })],
  second_game: ["swap", (name) => _("{name} is ready for game 2.", { name })],
  long_game: ["ladder", (name) => _("{name} wants to go on to the long game.", { name })],
};

/**
 * @param {Snapshot} snapshot
 * @param {(command: string) => void} command
 */
export function showOffer({ offer, seats, commands }, command) {
  refill(byId("offer"), [offer], () => {
    if (!offer || !commands.includes("decline")) return [];
    const [picture, words] = OFFERS[offer.command];
    const answered = offer.accepted.some((seat) => seats[seat].yours);
    return [
      faceOf(seats, offer.seat),
      icon(picture),
      h("p", {}, answered ? _("Waiting for an answer…") : words(nameOf(seats, offer.seat))),
      !answered && roundButton("check", _("Yes"), () => command(offer.command), "go"),
      roundButton("close", answered ? _("Take the offer back") : _("No"), () => command("decline")),
    ];
  });
}
