/** The middle of the table: the draw pile, the card in hand, and the garbage pile. */

/** @import {View} from "./types.js" */

import { sizeContainer } from "../lib/container_units.js";
import { art, h, icon, refill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { cardName, faceDown, faceUp } from "./cards.js";

export class Piles {
  draw = h("button", { type: "button", class: "pile draw-pile" });
  hand = h("div", { class: "hand", role: "img" });
  garbage = h("button", { type: "button", class: "pile garbage-pile", "data-drop": true });
  element = sizeContainer(
    h(
      "div",
      { class: "piles", dir: "ltr" },
      h("div", { class: "pile-line" }, this.draw, this.hand, this.garbage),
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

    refill(this.draw, [left > 0, dealing], () => [
      (left > 0 || dealing) && faceDown(),
      (dealing || left === 0) && h("span", { class: "deal-mark" }, icon(dealing ? "play" : "again")),
    ]);
    this.draw.classList.toggle("thick", left > 1);
    this.draw.setAttribute(
      "aria-label",
      dealing ? _("Deal the next round") : _("Draw pile. Cards left: {count}", { count: left }),
    );

    refill(this.hand, [hand, uselessHand, toCount], () => [hand && faceUp(hand, uselessHand, toCount)]);
    this.hand.setAttribute(
      "aria-label",
      hand ? _("In hand: {card}", { card: cardName(hand) }) : _("No card in hand"),
    );

    refill(this.garbage, [top, uselessTop, toCount], () => [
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
