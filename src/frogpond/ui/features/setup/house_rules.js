/** Controls for house rules, drawn from the descriptions of a game's options. */

/** @import {GameSetup} from "../../app/types.js" */
/** @import {Schema} from "./schema.js" */

import { choice, numberField, toggle } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { fitsSchema, numberLimits } from "./schema.js";

/**
 * What `Option.describe` gives in Python. An option with a label is a house rule.
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {Schema & {default: any}} schema
 * @property {[on: unknown, off: unknown] | null} switch
 * @property {Record<string, string>} choices Labels, by value.
 * @property {Record<string, string>} named The text that each named value stands for.
 */

/**
 * @param {Option[]} options
 * @param {GameSetup} setup
 * @param {Record<string, any>} values Those that have been chosen, by name.
 * @param {(name: string, value: unknown) => void} set
 */
export function houseRules(options, { openingRules = [], choicePictures = {} }, values, set) {
  const isOpening = (/** @type {Option} */ { name }) => Number(openingRules.includes(name));
  const rules = options.filter(({ label }) => label).sort((a, b) => isOpening(a) - isOpening(b));
  return rules.map(({ name, label, schema, switch: states, choices }) => {
    const value = name in values ? values[name] : schema.default;
    const onchange = (/** @type {unknown} */ chosen) => set(name, chosen);
    if (states) return toggle(label, value === states[0], (on) => onchange(states[on ? 0 : 1]));

    const limits = numberLimits(schema);
    if (limits) return numberField(label, value, limits, onchange);

    const labelled = Object.entries(choices).map(([each, words]) => ({
      value: each,
      label: words,
      picture: choicePictures[name]?.(each),
    }));
    if (!labelled.length) throw new Error(`The house rule ${name} is not a switch, a number or a choice`);
    if (!Object.hasOwn(choices, value)) labelled.push({ value, label: _("Your own"), picture: null });
    return choice(label, labelled, value, onchange);
  });
}

/**
 * Whether an option is a house rule whose control can show this value.
 * @param {Option} option
 * @param {any} value
 */
export function canShow({ label, schema, switch: states, choices }, value) {
  if (!label) return false;
  if (states) return states.includes(value);
  return numberLimits(schema) ? fitsSchema(schema, value) : Object.keys(choices).includes(value);
}

/**
 * The options that are not as usual. A list of one number for each seat is the same as that number.
 * @param {Option[]} options
 * @param {Record<string, any>} values
 */
export const changedOptions = (options, values) =>
  options.filter(
    ({ name, schema }) => name in values && [values[name]].flat().some((value) => value !== schema.default),
  );

/**
 * Words for each house rule that is not as usual.
 * @param {Option[]} options
 * @param {Record<string, any>} values
 */
export function changedRules(options, values) {
  const rules = changedOptions(options, values).filter(({ label }) => label);
  return rules.map(({ name, label, switch: states, choices }) => {
    const value = values[name];
    if (states ? value === states[1] : value === null) return _("Off: {rule}", { rule: label });
    if (!states) return `${label}: ${choices[value] ?? value}`;
    return value === states[0] ? label : _("Changed to {value}: {rule}", { value, rule: label });
  });
}
