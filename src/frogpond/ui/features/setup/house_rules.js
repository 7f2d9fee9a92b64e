/** Controls for house rules, drawn from the descriptions of a game's options. */

/** @import {GameSetup} from "../../app/types.js" */
/** @import {Schema} from "./schema.js" */

import { choice, fold, numberField, toggle } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { countsIn, fitsSchema, numberLimits } from "./schema.js";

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

    const counts = countsIn(schema);
    if (counts)
      return fold(label, { key: label, class: "counts" }, countFields(counts, choices, value, onchange));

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
 * @param {NonNullable<Schema["properties"]>} counts
 * @param {Record<string, string>} labels
 * @param {Record<string, number> | null} chosen Those that are not as usual.
 * @param {(chosen: unknown) => void} set
 */
const countFields = (counts, labels, chosen, set) =>
  Object.entries(counts).map(([name, { minimum: min, maximum: max, default: usual }]) =>
    numberField(labels[name], chosen?.[name] ?? usual, { min, max, optional: false }, (count) => {
      const changed = Object.entries({ ...chosen, [name]: count }).filter(
        ([each, own]) => own !== counts[each].default,
      );
      set(changed.length ? Object.fromEntries(changed) : null);
    }),
  );

/**
 * Whether an option is a house rule whose control can show this value.
 * @param {Option} option
 * @param {any} value
 */
export function canShow({ label, schema, switch: states, choices }, value) {
  if (!label) return false;
  if (states) return states.includes(value);
  return numberLimits(schema) || countsIn(schema)
    ? fitsSchema(schema, value)
    : Object.keys(choices).includes(value);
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
  return rules.map(({ name, label, schema, switch: states, choices }) => {
    const value = values[name];
    if (countsIn(schema))
      return `${label}: ${Object.entries(value)
        .map(([each, count]) => `${choices[each]} × ${count}`)
        .join(", ")}`;
    if (states ? value === states[1] : value === null) return _("Off: {rule}", { rule: label });
    if (!states) return `${label}: ${choices[value] ?? value}`;
    return value === states[0] ? label : _("Changed to {value}: {rule}", { value, rule: label });
  });
}
