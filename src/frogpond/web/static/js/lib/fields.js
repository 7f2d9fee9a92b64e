/** Form controls that show their choices as pictures. */

/** @import {Child} from "./dom.js" */

import { h } from "./dom.js";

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
  const attributes = { type: "text", class: "name-field", maxlength: 24, dir: "auto", autocomplete: "off" };
  return h("input", {
    ...attributes,
    "aria-label": label,
    value,
    placeholder,
    oninput: ({ target }) => oninput(target.value),
  });
}
