/** A seat's face and name, as both games show them. */

/** @import {Snapshot} from "../backend/types.js" */

import { faceOf, nameOf } from "../lib/characters.js";
import { h, icon, refill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

export class Badge {
  face = h("span", { class: "badge-face" });
  name = h("span", { class: "badge-name", dir: "auto" });
  #turnMark = h("span", { class: "turn-mark", role: "img", "aria-label": _("To move") }, icon("play"));

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
    this.face.dataset.badge = `${seat}`;
  }

  /** @param {Snapshot} snapshot */
  show({ seats, to_move: turn }) {
    const { kind, yours, connected } = seats[this.seat];
    const elsewhere = kind === "person" && !yours && connected !== null;
    this.#turnMark.hidden = turn !== this.seat;
    refill(this.face, seats, () => [
      faceOf(seats, this.seat),
      this.#turnMark,
      elsewhere &&
        h(
          "span",
          {
            class: `presence ${connected ? "here" : "away"}`,
            role: "img",
            "aria-label": connected ? _("Connected") : _("Away"),
          },
          icon(connected ? "check" : "offline"),
        ),
    ]);
    const name = nameOf(seats, this.seat);
    refill(this.name, name, () => [name]);
  }
}

/**
 * A prompt, with the player's name when several share the device.
 * @param {Snapshot} snapshot
 * @param {string} prompt
 */
export function addressed({ seats, to_move: turn }, prompt) {
  if (turn === null || seats.filter((seat) => seat.yours).length < 2) return prompt;
  return _("{name}: {prompt}", { name: nameOf(seats, turn), prompt });
}
