/** PiFroG's part of the variant editor: drawing the home squares, and each side's numbers. */

/** @import {VariantEditor} from "../../../app/types.js" */
/** @import {Option} from "../../../features/setup/house_rules.js" */
/** @import {Child} from "../../../kit/view.js" */

import { backend } from "../../../backend/backend.js";
import { numberLimits } from "../../../features/setup/schema.js";
import { art } from "../../../kit/art.js";
import { repeatable, roundButton } from "../../../kit/buttons.js";
import { choice } from "../../../kit/fields.js";
import { _ } from "../../../kit/i18n.js";
import { reasonOf } from "../../../kit/refusal.js";
import { sound } from "../../../kit/sound.js";
import { h } from "../../../kit/view.js";
import { HOME_ART, SIDE_NAMES } from "../notation.js";
import { Board } from "../scene/board.js";
import { homesOf, NUMBERS, pairOf, sideHeading } from "../variants.js";

/** @param {string[][]} homes */
const layoutText = (homes) => homes.map((home) => [...home].sort().join(",")).join("/");

/** @type {VariantEditor} */
export const part = {
  complete: (values, options) => ({
    ...values,
    layout: layoutText(homesOf(values, options)),
    ...Object.fromEntries(Object.keys(NUMBERS).map((name) => [name, pairOf(name, values, options)])),
  }),

  form() {
    const drawing = drawingBoard();
    return (values, options, set) => [
      drawing(homesOf(values, options), (homes) => set("layout", layoutText(homes))),
      h(
        "div",
        { class: "panel numbers" },
        h(
          "div",
          { class: "pair-row" },
          [0, 1].map((side) => h("strong", {}, sideHeading(side))),
        ),
        options
          .filter(({ name }) => name in NUMBERS)
          .map((option) => pairField(option, values[option.name], (pair) => set(option.name, pair))),
      ),
    ];
  },

  whyNot: (options, inBackground) =>
    backend.moment({ options, actions: [] }, inBackground).then(() => null, reasonOf),
};

/** @returns {(homes: string[][], change: (homes: string[][]) => void) => Child} A view, around one real board. */
function drawingBoard() {
  let side = 0;
  /** @type {(square: string) => void} */
  let paint;
  const board = new Board((square) => paint(square));
  const brushes = [_("Puddles"), _("Waterlilies")].map((label, value) => ({
    value,
    label,
    picture: art("pifrog", HOME_ART[value]),
  }));
  /** @param {number} chosen */
  const pickBrush = (chosen) => {
    side = chosen;
  };
  /** @param {Element | null} space */
  const ref = (space) => space?.append(board.element);

  return (homes, change) => {
    board.show([{}, {}], homes);
    paint = (square) => {
      const without = homes.map((home) => home.filter((each) => each !== square));
      if (!homes[side].includes(square)) without[side].push(square);
      sound("plop");
      change(without);
    };
    const empty = roundButton("trash", _("Empty the board"), () => change([[], []]));
    return h(
      "div",
      { class: "drawing" },
      h("div", { class: "brushes" }, choice(_("What to draw"), brushes, side, pickBrush), empty),
      h("div", { class: "board-space", ref }),
      h("p", {}, _("Tap a square to draw. Tap again to rub out.")),
    );
  };
}

/** @type {(option: Option, pair: number[], change: (pair: number[]) => void) => Child} */
function pairField({ name, schema }, pair, change) {
  const { min = -Infinity, max = Infinity } = numberLimits(schema) ?? {};
  /** @type {(side: number, by: number) => void} */
  const step = (side, by) =>
    change(pair.map((number, each) => (each === side ? Math.min(max, Math.max(min, number + by)) : number)));
  const steppers = pair.map((number, side) =>
    h(
      "div",
      { class: "number-stepper", role: "group", dir: "ltr", "aria-label": SIDE_NAMES[side] },
      repeatable(roundButton("minus", _("One fewer"), () => step(side, -1))),
      h("output", {}, `${number}`),
      repeatable(roundButton("plus", _("One more"), () => step(side, 1))),
    ),
  );
  return h(
    "fieldset",
    { class: "choice" },
    h("legend", {}, NUMBERS[name]),
    h("div", { class: "pair-row" }, steppers),
  );
}
