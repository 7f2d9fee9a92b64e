/** A note of whatever differs from the usual game, with one button that puts it back. */

/** @import {Child} from "../../kit/view.js" */
/** @import {Variant} from "../variants/variants.js" */
/** @import {Option} from "./house_rules.js" */
/** @import {Plan} from "./plan.js" */

import { button } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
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

/** @type {(differences: string[], label: string, putBack: () => void) => Child} */
export function differencesNote(differences, label, putBack) {
  const list = h(
    "ul",
    {},
    differences.map((words) => h("li", {}, h("bdi", {}, words))),
  );
  const attributes = { id: "differences", class: "differences panel" };
  return differences.length > 0 && h("div", attributes, list, button("undo", label, putBack));
}
