/** The set-up page's choices of length and house rules. */

/** @import {Form} from "./seats.js" */

import { art, h, icon, range } from "../lib/dom.js";
import { choice, toggle } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { FULL_ROW } from "./plan.js";

/** @param {Form} form */
export function lengthChoice(form) {
  const { plan } = form;
  if (form.game === "pifrog") {
    const kinds = [
      { value: true, label: _("A match: once with each side"), picture: icon("swap") },
      { value: false, label: _("One game"), picture: icon("board") },
    ];
    return choice(_("How long?"), kinds, plan.match, (match) => {
      plan.match = match;
      form.redraw();
    });
  }
  const pads = (/** @type {number} */ count) =>
    h("span", { class: "pads" }, ...range(count).map(() => art("frogiz", "lilypad")));
  const lengths = [
    { value: 3, label: _("Short"), picture: pads(3) },
    { value: 5, label: _("Medium"), picture: pads(5) },
    { value: FULL_ROW, label: _("Whole game"), picture: pads(FULL_ROW) },
  ];
  return choice(_("How long?"), lengths, Math.max(...plan.seats.map((seat) => seat.row)), (row) => {
    for (const seat of plan.seats) seat.row = row;
    form.redraw();
  });
}

/** @typedef {(name: string, value: unknown) => void} SetRule */

/**
 * A maker of switches between two values of an option.
 * @param {Record<string, unknown>} rules
 * @param {SetRule} set
 * @returns {(label: string, name: string, on: unknown, off: unknown, usually: boolean) => HTMLElement}
 */
const switches = (rules, set) => (label, name, on, off, usually) =>
  toggle(label, name in rules ? rules[name] === on : usually, (checked) => set(name, checked ? on : off));

/** @param {Form} form */
export function houseRules(form) {
  const { plan } = form;
  /** @type {SetRule} */
  const set = (name, value) => {
    plan.rules[name] = value;
    form.redraw();
  };
  const rule = switches(plan.rules, set);
  const hints = toggle(_("Hints, even against another device"), plan.hints, (on) => {
    plan.hints = on;
    form.save();
  });
  if (form.game === "frogiz")
    return [rule(_("Last chance at the end of a round"), "last_chance", true, false, true), hints];
  return [
    ...pifrogRules(plan.rules, set),
    rule(_("Skip set-up: all pieces face forward"), "setup", "forward", "choose", false),
    hints,
  ];
}

/**
 * @param {Record<string, unknown>} rules
 * @param {SetRule} set
 */
export function pifrogRules(rules, set) {
  const rule = switches(rules, set);
  const layouts = [
    { value: "row", label: _("One row"), picture: layoutPicture(() => false) },
    { value: "staggered", label: _("Staggered"), picture: layoutPicture((file) => file % 2 === 1) },
  ];
  return [
    choice(_("Home squares"), layouts, rules.layout ?? "row", (layout) => set("layout", layout)),
    rule(_("Any piece behind a frog protects it"), "crush_needs_gap", true, false, false),
    rule(_("A frog may jump three times"), "max_jumps", 3, 2, false),
    rule(_("The third repetition is a draw"), "repetition_limit", 3, null, true),
    rule(_("100 moves without a capture are a draw"), "quiet_limit", 100, null, true),
    rule(_("The frogs win a drawn game"), "frogs_win_draws", true, false, false),
  ];
}

/** @param {(file: number) => boolean} raised */
function layoutPicture(raised) {
  const puddles = range(7).map((file) => art("pifrog", "puddle", raised(file) ? "art raised" : "art"));
  return h("span", { class: "layout" }, ...puddles);
}
