/** One player's part of the table: their face, their ladder of lily pads, and their row. */

/** @import {Snapshot, View} from "./types.js" */

import { nameOf } from "../lib/cast.js";
import { art, h, range, refill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { Badge } from "../table/badge.js";
import { cardName, faceDown, faceUp } from "./cards.js";

const PADS = 8;

export class SeatArea {
  /** @type {HTMLButtonElement[]} */
  slots = [];
  row = h("div", { class: "row", dir: "ltr" });
  hopper = art("frogiz", "hopper", "hopper");
  ladder = h(
    "div",
    { class: "ladder", role: "img", dir: "ltr" },
    ...range(PADS).map(() => art("frogiz", "lilypad")),
    art("icons", "trophy"),
    this.hopper,
  );

  /**
   * @param {number} seat
   * @param {(slot: number, element: HTMLElement) => void} onTap
   */
  constructor(seat, onTap) {
    this.seat = seat;
    this.onTap = onTap;
    this.badge = new Badge(seat);
    this.element = h(
      "section",
      { class: "seat", "data-seat": seat },
      this.badge.face,
      this.badge.name,
      this.ladder,
      h("div", { class: "row-space" }, this.row),
    );
  }

  /**
   * @param {Snapshot} snapshot
   * @param {View} view It may be a moment between two snapshots.
   * @param {boolean} near
   */
  show(snapshot, view, near) {
    const row = view.rows[this.seat];
    const steps = view.steps_left[this.seat];
    this.badge.show(snapshot);
    this.element.setAttribute("aria-label", nameOf(snapshot.seats, this.seat));
    this.element.classList.toggle("to-move", snapshot.to_move === this.seat);
    this.ladder.style.setProperty("--step", `${PADS - steps}`);
    this.ladder.setAttribute("aria-label", _("Rows still to complete: {count}", { count: steps }));
    if (this.slots.length !== row.length) this.#lay(row.length);
    row.forEach((card, index) => {
      const slot = this.slots[index];
      const number = index + 1;
      const hidden = view.peek?.[this.seat][index];
      refill(slot, [card, hidden], () => [card ? faceUp(card) : faceDown(number, hidden)]);
      slot.classList.remove("lifted");
      slot.tabIndex = near ? 0 : -1;
      slot.setAttribute(
        "aria-label",
        card
          ? _("Slot {number}: {card}", { number, card: cardName(card) })
          : hidden
            ? _("Slot {number}: face down, hiding {card}", { number, card: cardName(hidden) })
            : _("Slot {number}: face down", { number }),
      );
      if (view.advanced === null) delete slot.dataset.luck;
    });
    this.element.classList.toggle("advanced", view.advanced?.includes(this.seat) ?? false);
  }

  /** @param {number} length */
  #lay(length) {
    this.slots = range(length).map((index) => {
      const slot = h("button", { type: "button", class: "slot", "data-slot": index + 1, "data-drop": true });
      slot.addEventListener("click", () => this.onTap(index + 1, slot));
      return slot;
    });
    this.row.replaceChildren(...this.slots);
    this.row.style.setProperty("--length", `${length}`);
    this.row.style.setProperty("--half", `${Math.ceil(length / 2)}`);
    this.row.classList.toggle("long", length > 4);
  }
}
