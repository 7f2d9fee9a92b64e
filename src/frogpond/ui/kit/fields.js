/** Form controls, and folds. */

/** @import {Attributes, Child} from "./view.js" */

import { repeatable } from "./buttons.js";
import { toast } from "./sheet.js";
import { h } from "./view.js";

export const LONGEST_NAME = 24;

let groups = 0;

/**
 * Radio buttons belong together by a name, which must be their own and must outlast a redraw.
 * @type {(this: {name?: string}, props: {radios: (name: string) => Child}) => Child}
 */
function RadioGroup({ radios }) {
  this.name ??= `choice-${groups++}`;
  return h("div", {}, radios(this.name));
}

/**
 * One of several, each shown as a picture.
 * @template Value
 * @param {string} legend
 * @param {{value: Value, label: string, picture?: Child}[]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} onchange
 */
export function choice(legend, options, chosen, onchange, className = "") {
  /** @param {string} name */
  const radios = (name) =>
    options.map(({ value, label, picture }) => {
      const input = { type: "radio", name, value: `${value}`, checked: value === chosen };
      const radio = h("input", { ...input, onchange: () => onchange(value) });
      return h("label", { class: "option" }, radio, picture, h("span", {}, label));
    });
  return h("fieldset", { class: `choice ${className}` }, h("legend", {}, legend), h(RadioGroup, { radios }));
}

/**
 * On or off.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onchange
 */
export function toggle(label, checked, onchange) {
  const input = h("input", { type: "checkbox", checked, onchange: ({ target }) => onchange(target.checked) });
  return h("label", { key: label, class: "toggle" }, input, h("span", {}, label));
}

/**
 * A name, which nobody has to give. Once something is typed, no redraw changes it.
 * @param {string} label
 * @param {string} value
 * @param {string} placeholder
 * @param {(name: string) => void} oninput
 */
export function nameField(label, value, placeholder, oninput, maxlength = LONGEST_NAME) {
  const attributes = { type: "text", class: "name-field", maxlength, dir: "auto", autocomplete: "off" };
  const words = { key: label, "aria-label": label, defaultValue: value, placeholder };
  return h("input", { ...attributes, ...words, oninput: ({ target }) => oninput(target.value) });
}

/**
 * A whole number. One that is out of range is explained, and the field goes back to what it held.
 * @param {string} label
 * @param {number | null} value
 * @param {{min?: number, max?: number, optional: boolean}} limits An optional one is null while it is empty.
 * @param {(value: number | null) => void} change
 */
export function numberField(label, value, { min, max, optional }, change) {
  const text = `${value ?? ""}`;
  /** @param {HTMLInputElement | null} input A number that is being typed stays until the value itself changes. */
  const ref = (input) => {
    if (input && input.dataset.value !== text) input.value = input.dataset.value = text;
  };
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target: input }) => {
    if (input.validity.valid) return change(input.value === "" ? null : input.valueAsNumber);
    toast(input.validationMessage);
    input.value = text;
  };
  const input = h("input", {
    type: "number",
    class: "name-field",
    min,
    max,
    required: !optional,
    ref,
    onchange,
  });
  return repeatable(h("label", { key: label, class: "number-field" }, h("span", {}, label), input));
}

/**
 * A panel that folds away. It stays as the player leaves it, until `open` changes.
 * @param {string} title
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const fold = (title, attributes, ...children) =>
  h(
    "details",
    { class: "panel", ...attributes },
    h("summary", {}, title),
    h("div", { class: "stack" }, ...children),
  );
