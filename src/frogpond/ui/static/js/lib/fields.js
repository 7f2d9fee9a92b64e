/** Form controls that show their choices as pictures. */

/** @import {Child} from "./dom.js" */

import { h, repeatable } from "./dom.js";
import { toast } from "./sheet.js";

export const LONGEST_NAME = 24;

let groups = 0;

/**
 * One of several.
 * @template Value
 * @param {string} legend
 * @param {{value: Value, label: string, picture?: Child}[]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} onchange
 */
export function choice(legend, options, chosen, onchange, className = "") {
  const name = `choice-${groups++}`;
  const labels = options.map(({ value, label, picture }) =>
    h(
      "label",
      { class: "option" },
      h("input", {
        type: "radio",
        name,
        value: `${value}`,
        checked: value === chosen,
        onchange: () => onchange(value),
      }),
      picture,
      h("span", {}, label),
    ),
  );
  return h("fieldset", { class: `choice ${className}` }, h("legend", {}, legend), h("div", {}, ...labels));
}

/**
 * On or off.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onchange
 */
export function toggle(label, checked, onchange) {
  const input = h("input", { type: "checkbox", checked, onchange: ({ target }) => onchange(target.checked) });
  return h("label", { class: "toggle" }, input, h("span", {}, label));
}

/**
 * A player's name, which nobody has to give.
 * @param {string} label
 * @param {string} value
 * @param {string} placeholder
 * @param {(name: string) => void} oninput
 */
export function nameField(label, value, placeholder, oninput) {
  const attributes = {
    type: "text",
    class: "name-field",
    maxlength: LONGEST_NAME,
    dir: "auto",
    autocomplete: "off",
  };
  return h("input", {
    ...attributes,
    "aria-label": label,
    value,
    placeholder,
    oninput: ({ target }) => oninput(target.value),
  });
}

/**
 * A whole number. One that is out of range is explained, and the field goes back to what it held.
 * @param {string} label
 * @param {number | null} value
 * @param {{min?: number, max?: number, optional: boolean}} limits An optional one is null while it is empty.
 * @param {(value: number | null) => void} onchange
 */
export function numberField(label, value, { min, max, optional }, onchange) {
  const input = h("input", { type: "number", class: "name-field", min, max, value, required: !optional });
  input.addEventListener("change", () => {
    if (input.validity.valid) {
      value = input.value === "" ? null : input.valueAsNumber;
      return onchange(value);
    }
    toast(input.validationMessage);
    input.value = `${value ?? ""}`;
  });
  return repeatable(h("label", { class: "number-field" }, h("span", {}, label), input));
}
