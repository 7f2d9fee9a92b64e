/** A note of whatever differs from the usual game, with one button that puts it back. */

/** @import {Option} from "./house_rules.js" */
/** @import {Plan} from "./plan.js" */
/** @import {Variant} from "./variants.js" */

import { button, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { clockWords } from "./clock.js";
import { changedRules } from "./house_rules.js";

/**
 * The options that are left to the house rules.
 * @param {Option[]} options
 * @param {Variant} variant
 */
export const leftOpen = (options, variant) => options.filter(({ name }) => !(name in variant.options));

/**
 * @param {Plan} plan
 * @param {Option[]} options
 */
export const ruleDifferences = ({ rules, hints, clock }, options) => [
  ...(clock ? [clockWords(clock)] : []),
  ...changedRules(options, rules),
  ...(hints ? [_("Hints, even against another device")] : []),
];

/** @param {Plan} plan */
export const makeRulesUsual = (plan) => Object.assign(plan, { rules: {}, hints: false, clock: null });

/**
 * @param {HTMLElement} note It is hidden while there are no differences.
 * @param {string[]} differences
 * @param {string} label The button's.
 * @param {() => void} putBack
 */
export function showDifferences(note, differences, label, putBack) {
  note.hidden = !differences.length;
  const list = h("ul", {}, ...differences.map((words) => h("li", {}, h("bdi", {}, words))));
  fill(note, !note.hidden && list, !note.hidden && button("undo", label, putBack));
}
