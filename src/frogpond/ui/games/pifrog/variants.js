/** Showing a PiFroG variant away from the table: its home squares, its numbers and its balance. */

/** @import {VariantTools} from "../../app/types.js" */
/** @import {Option} from "../../features/setup/house_rules.js" */

import { art } from "../../kit/art.js";
import { _ } from "../../kit/i18n.js";
import { h, range } from "../../kit/view.js";
import { CREATURES, HOME_ART, PRESETS, SIDE_NAMES, SIZE, squareAt } from "./notation.js";

/** @type {Record<string, string>} The options that hold a number for each side, with their words. */
export const NUMBERS = {
  pieces: _("Pieces"),
  captures_to_win: _("Captures to win"),
  home_to_win: _("Home squares to win"),
};

/**
 * @param {string} name
 * @param {Option[]} options
 */
const declared = (name, options) => /** @type {Option} */ (options.find((option) => option.name === name));

/**
 * @param {string} name
 * @param {Record<string, any>} values
 * @param {Option[]} options
 * @returns {number[]} Pigs' number, then Frogs'.
 */
export function pairOf(name, values, options) {
  const usual = declared(name, options).schema.default;
  const value = values[name] ?? usual;
  return [0, 1].map((side) => (Array.isArray(value) ? (value[side] ?? usual) : value));
}

/**
 * @param {Record<string, any>} values
 * @param {Option[]} options
 * @returns {string[][]} The puddles, then the waterlilies.
 */
export function homesOf(values, options) {
  const { named, schema } = declared("layout", options);
  const layout = values.layout ?? schema.default;
  const sides = (Object.hasOwn(named, layout) ? named[layout] : layout).split("/");
  return [0, 1].map((side) => sides[side]?.match(/[a-g][1-7]/g) ?? []);
}

/** @param {number} side */
export const sideHeading = (side) => [art("faces", CREATURES[side]), SIDE_NAMES[side]];

/** @type {VariantTools} */
export const variants = {
  presets: PRESETS,
  edited: ["layout", ...Object.keys(NUMBERS)],
  balanceNote: _("The scores are measured between two strong computer players. A draw counts half."),

  balance(preset, { pigs_score: scores }) {
    if (!(preset in scores)) return null;
    const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
    const pigs = Math.round(100 * scores[preset]) / 100;
    const bar = h("span", { class: "balance", style: { "--pigs": `${100 * pigs}%` } }, h("span"));
    const words = { pigs: percent.format(pigs), frogs: percent.format(1 - pigs) };
    return h("span", {}, bar, _("Pigs {pigs}, frogs {frogs}", words));
  },

  picture(values, options) {
    const homes = homesOf(values, options);
    const cells = range(SIZE * SIZE).map((index) => {
      const square = squareAt(index % SIZE, SIZE - 1 - Math.floor(index / SIZE)) ?? "";
      const side = homes.findIndex((home) => home.includes(square));
      return h("span", {}, side >= 0 && art("pifrog", HOME_ART[side]));
    });
    const [puddles, waterlilies] = homes.map((home) => home.join(" "));
    const label = _("Puddles: {puddles}. Waterlilies: {waterlilies}.", { puddles, waterlilies });
    return h("span", { class: "small-board", role: "img", dir: "ltr", "aria-label": label }, ...cells);
  },

  numbers(values, options) {
    const heads = [0, 1].map((side) =>
      h(
        "th",
        { scope: "col" },
        art("faces", CREATURES[side]),
        h("span", { class: "unseen" }, SIDE_NAMES[side]),
      ),
    );
    const rows = Object.entries(NUMBERS).map(([name, words]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, words),
        ...pairOf(name, values, options).map((number) => h("td", {}, `${number}`)),
      ),
    );
    return h("table", {}, h("thead", {}, h("tr", {}, h("td"), ...heads)), h("tbody", {}, ...rows));
  },
};
