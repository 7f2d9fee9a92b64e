/** A seat's face and name, as both games show them. */

/** @import {Snapshot} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */

import { icon } from "../../kit/art.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { faceOf, nameOf } from "../players/characters.js";

/** @type {(snapshot: Snapshot, seat: number) => Child} */
export function badgeFace({ seats, to_move: turn }, seat) {
  const { kind, yours, connected, by_message: byMessage } = seats[seat];
  const presence = {
    class: `presence ${connected ? "here" : "away"}`,
    role: "img",
    "aria-label": connected ? _("Connected") : _("Away"),
  };
  return h(
    "span",
    { class: "badge-face", "data-badge": seat },
    faceOf(seats, seat),
    h(
      "span",
      { class: "turn-mark", role: "img", "aria-label": _("To move"), hidden: turn !== seat },
      icon("play"),
    ),
    kind === "person" &&
      !yours &&
      !byMessage &&
      connected !== null &&
      h("span", presence, icon(connected ? "check" : "offline")),
  );
}

/** @type {(snapshot: Snapshot, seat: number) => Child} */
export const badgeName = ({ seats }, seat) =>
  h("span", { class: "badge-name", dir: "auto" }, nameOf(seats, seat));

/**
 * A prompt, with the player's name when several share the device.
 * @param {Snapshot} snapshot
 * @param {string} prompt
 */
export function addressed({ seats, to_move: turn }, prompt) {
  if (turn === null || seats.filter((seat) => seat.yours).length < 2) return prompt;
  return _("{name}: {prompt}", { name: nameOf(seats, turn), prompt });
}
