/** The middle of the table: the draw pile, the card in hand, and the garbage pile. */

/** @import {View} from "../types.js" */

import { art, icon } from "../../../kit/art.js";
import { sizeContainer } from "../../../kit/container_units.js";
import { make } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { fill, h } from "../../../kit/view.js";
import { cardName, faceDown, faceUp } from "./cards.js";

export class Piles {
  draw = make("button", { type: "button", class: "pile draw-pile" });
  hand = make("div", { class: "hand", role: "img" });
  garbage = make("button", { type: "button", class: "pile garbage-pile", "data-drop": true });
  element = sizeContainer(
    make(
      "div",
      { class: "piles", dir: "ltr" },
      make("div", { class: "pile-line" }, this.draw, this.hand, this.garbage),
    ),
  );

  /**
   * @param {View} view
   * @param {number | null} turn
   * @param {boolean} toCount Whether numbers show only their things.
   */
  show({ hand, garbage, draw_pile: left, useful, advanced }, turn, toCount) {
    const top = garbage.at(-1);
    const dealing = advanced !== null && turn !== null;
    const uselessHand = hand !== null && turn !== null && !useful[turn].includes(hand);
    const uselessTop =
      top !== undefined && turn !== null && (hand !== null || dealing || !useful[turn].includes(top));

    fill(this.draw, [
      (left > 0 || dealing) && faceDown(),
      (dealing || left === 0) && h("span", { class: "deal-mark" }, icon(dealing ? "play" : "again")),
    ]);
    this.draw.classList.toggle("thick", left > 1);
    this.draw.setAttribute(
      "aria-label",
      dealing ? _("Deal the next round") : _("Draw pile. Cards left: {count}", { count: left }),
    );

    fill(this.hand, hand && faceUp(hand, uselessHand, toCount));
    this.hand.setAttribute(
      "aria-label",
      hand ? _("In hand: {card}", { card: cardName(hand) }) : _("No card in hand"),
    );

    fill(this.garbage, [
      top && faceUp(top, uselessTop, toCount),
      art("frogiz", "bin", top ? "bin-beside" : "bin-alone"),
    ]);
    this.garbage.classList.toggle("thick", garbage.length > 1);
    this.garbage.setAttribute(
      "aria-label",
      top ? _("Garbage pile: {card}", { card: cardName(top) }) : _("Garbage pile: empty"),
    );
  }
}
