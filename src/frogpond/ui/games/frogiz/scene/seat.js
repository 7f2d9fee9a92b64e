/** One player's part of the table: their face, their ladder of lily pads, and their row. */

/** @import {Snapshot, Turned, View} from "../types.js" */

import { nameOf } from "../../../features/players/characters.js";
import { badgeFace, badgeName } from "../../../features/stage/badge.js";
import { art, icon } from "../../../kit/art.js";
import { sizeContainer } from "../../../kit/container_units.js";
import { built, make, update } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { fill, h, range } from "../../../kit/view.js";
import { levelAt } from "../help_levels.js";
import { cardName, faceDown, faceUp } from "./cards.js";

const PADS = 8;
// This many cards fit side by side on the narrowest phone, and are still easy to tap.
const LONGEST_UNWRAPPED = 6;

export class SeatArea {
  /** @type {HTMLButtonElement[]} */
  slots = [];
  /** Whether the backs of this row hide their numbers. */
  blank = false;
  row = make("div", { class: "row", dir: "ltr" });
  hopper = built(art("frogiz", "hopper", "hopper"));
  #badge = make("span", { class: "contents" });
  ladder = make(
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
    this.element = make(
      "section",
      { class: "seat", "data-seat": seat },
      this.#badge,
      this.ladder,
      sizeContainer(make("div", { class: "row-space" }, this.row)),
    );
  }

  /**
   * @param {Snapshot} snapshot
   * @param {View} view It may be a moment between two snapshots.
   * @param {boolean} near
   * @param {Turned[]} turned The cards of this row that last chance has turned over.
   */
  show(snapshot, view, near, turned) {
    const row = view.rows[this.seat];
    const steps = view.steps_left[this.seat];
    // Another row's numerals would give the slot away to someone who is counting along their own.
    this.blank = [this.seat, snapshot.to_move].some(
      (seat) => seat !== null && snapshot.seats[seat].yours && levelAt(snapshot, seat) === "blank",
    );
    fill(this.#badge, badgeFace(snapshot, this.seat), badgeName(snapshot, this.seat));
    update(this.element, "aria-label", nameOf(snapshot.seats, this.seat));
    this.element.classList.toggle("to-move", snapshot.to_move === this.seat);
    this.ladder.style.setProperty("--step", `${PADS - steps}`);
    update(this.ladder, "aria-label", _("Rows still to complete: {count}", { count: steps }));
    if (this.slots.length !== row.length) this.#lay(row.length);
    row.forEach((card, index) => {
      const slot = this.slots[index];
      const number = index + 1;
      const hidden = view.peek?.[this.seat][index];
      const luck = turned.find((each) => each.slot === number);
      fill(slot, [
        card ? faceUp(card) : this.back(number, hidden),
        luck && h("span", { class: "luck-mark" }, icon(luck.right ? "check" : "close")),
      ]);
      slot.classList.toggle("lifted", false);
      update(slot, "tabindex", near ? "0" : "-1");
      update(
        slot,
        "aria-label",
        card
          ? _("Slot {number}: {card}", { number, card: cardName(card) })
          : hidden
            ? _("Slot {number}: face down, hiding {card}", { number, card: cardName(hidden) })
            : _("Slot {number}: face down", { number }),
      );
      if (luck) slot.dataset.luck = luck.right ? "right" : "wrong";
      else delete slot.dataset.luck;
    });
    this.element.classList.toggle("advanced", view.advanced?.includes(this.seat) ?? false);
  }

  /**
   * @param {number} slot
   * @param {string | null} [hidden]
   */
  back(slot, hidden) {
    return faceDown(this.blank ? undefined : slot, hidden);
  }

  /** @param {number} length */
  #lay(length) {
    this.slots = range(length).map((index) => {
      const slot = make("button", {
        type: "button",
        class: "slot",
        "data-slot": index + 1,
        "data-drop": true,
      });
      slot.addEventListener("click", () => this.onTap(index + 1, slot));
      return slot;
    });
    this.row.replaceChildren(...this.slots);
    this.row.style.setProperty("--length", `${length}`);
    this.row.style.setProperty("--half", `${Math.ceil(length / 2)}`);
    this.row.classList.toggle("long", length > LONGEST_UNWRAPPED);
  }
}
