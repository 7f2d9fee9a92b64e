/** PiFroG's part of the variant editor: drawing the home squares, and each side's numbers. */

/** @import {VariantEditor} from "../../app/types.js" */
/** @import {Option} from "../../setup/house_rules.js" */

import { backend } from "../../backend/backend.js";
import { reasonOf } from "../../backend/refusal.js";
import { art, h, repeatable, roundButton } from "../../lib/dom.js";
import { choice } from "../../lib/fields.js";
import { _ } from "../../lib/i18n.js";
import { sound } from "../../lib/sound.js";
import { numberLimits } from "../../setup/schema.js";
import { Board } from "../board.js";
import { HOME_ART, SIDE_NAMES } from "../notation.js";
import { homesOf, NUMBERS, pairOf, sideHeading } from "../variants.js";

/** @param {string[][]} homes */
const layoutText = (homes) => homes.map((home) => [...home].sort().join(",")).join("/");

/** @type {VariantEditor} */
export const editor = {
  complete: (values, options) => ({
    ...values,
    layout: layoutText(homesOf(values, options)),
    ...Object.fromEntries(Object.keys(NUMBERS).map((name) => [name, pairOf(name, values, options)])),
  }),

  controls: (values, options, set) => [
    drawing(homesOf(values, options), (homes) => set("layout", layoutText(homes))),
    h(
      "div",
      { class: "panel numbers" },
      h("div", { class: "pair-row" }, ...[0, 1].map((side) => h("strong", {}, ...sideHeading(side)))),
      ...options
        .filter(({ name }) => name in NUMBERS)
        .map((option) => pairField(option, values[option.name], (pair) => set(option.name, pair))),
    ),
  ],

  whyNot: (options, inBackground) =>
    backend.moment({ options, actions: [] }, inBackground).then(() => null, reasonOf),
};

/**
 * @param {string[][]} homes
 * @param {(homes: string[][]) => void} onchange
 */
function drawing(homes, onchange) {
  let side = 0;
  /** @param {string[][]} drawn */
  const change = (drawn) => {
    homes = drawn;
    board.show([{}, {}], homes);
    onchange(homes);
  };
  const board = new Board((square) => {
    const without = homes.map((home) => home.filter((each) => each !== square));
    if (!homes[side].includes(square)) without[side].push(square);
    sound("plop");
    change(without);
  });
  board.show([{}, {}], homes);
  const brushes = [_("Puddles"), _("Waterlilies")].map((label, value) => ({
    value,
    label,
    picture: art("pifrog", HOME_ART[value]),
  }));
  return h(
    "div",
    { class: "drawing" },
    h(
      "div",
      { class: "brushes" },
      choice(_("What to draw"), brushes, side, (chosen) => {
        side = chosen;
      }),
      roundButton("trash", _("Empty the board"), () => change([[], []])),
    ),
    h("div", { class: "board-space" }, board.element),
    h("p", {}, _("Tap a square to draw. Tap again to rub out.")),
  );
}

/**
 * @param {Option} option
 * @param {number[]} pair
 * @param {(pair: number[]) => void} onchange
 */
function pairField({ name, schema }, pair, onchange) {
  const { min = -Infinity, max = Infinity } = numberLimits(schema) ?? {};
  /** @param {number} side */
  const stepper = (side) => {
    const shown = h("output", {}, `${pair[side]}`);
    /** @param {number} by */
    const step = (by) => {
      pair = pair.map((number, each) => (each === side ? Math.min(max, Math.max(min, number + by)) : number));
      shown.textContent = `${pair[side]}`;
      onchange(pair);
    };
    return h(
      "div",
      { class: "number-stepper", role: "group", dir: "ltr", "aria-label": SIDE_NAMES[side] },
      repeatable(roundButton("minus", _("One fewer"), () => step(-1))),
      shown,
      repeatable(roundButton("plus", _("One more"), () => step(1))),
    );
  };
  return h(
    "fieldset",
    { class: "choice" },
    h("legend", {}, NUMBERS[name]),
    h("div", { class: "pair-row" }, stepper(0), stepper(1)),
  );
}
