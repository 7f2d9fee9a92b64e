/** Building elements. Text is only ever added as text nodes, so a player's name cannot become markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

import { fingerprint } from "./same.js";

const ART = new URL("../../art/", import.meta.url).pathname;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] A function under `onclick` and the like becomes a listener.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Element[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * A picture from one of the sprite sheets.
 * @param {string} sheet `faces`, `icons`, or a game's name.
 * @param {string} name
 */
export function art(sheet, name, className = "art") {
  const use = svg("use", { href: `${ART}${sheet}.svg#${name}` });
  return svg("svg", { class: className, "aria-hidden": "true" }, use);
}

/** @param {string} name */
export const icon = (name) => art("icons", name, `icon icon-${name}`);

/**
 * A button whose handler returns a promise ignores taps until that has settled.
 * @param {(event: MouseEvent) => unknown} onclick
 */
function oneAtATime(onclick) {
  let waiting = false;
  return async (/** @type {MouseEvent} */ event) => {
    const answer = waiting || onclick(event);
    if (!(answer instanceof Promise)) return;
    waiting = true;
    try {
      await answer;
    } finally {
      waiting = false;
    }
  };
}

/**
 * Let a control, or all those in an element, count both halves of a double tap: a step, a + or a −.
 * @template {Element} Control
 * @param {Control} control
 */
export function repeatable(control) {
  control.setAttribute("data-repeats", "");
  return control;
}

/**
 * A button with a picture and its words.
 * @param {string} picture
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function button(picture, label, onclick, className = "") {
  return h(
    "button",
    { type: "button", class: `button ${className}`, onclick: oneAtATime(onclick) },
    icon(picture),
    h("span", {}, label),
  );
}

/**
 * A round button whose words are for screen readers and the tooltip.
 * @param {string} picture
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function roundButton(picture, label, onclick, className = "") {
  const attributes = {
    type: "button",
    class: `button round ${className}`,
    "aria-label": label,
    title: label,
  };
  return h("button", { ...attributes, onclick: oneAtATime(onclick) }, icon(picture));
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * Data that came with the page.
 * @param {string} id
 * @returns {any}
 */
export const embedded = (id) => JSON.parse(byId(id).textContent ?? "null");

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_unused, index) => index);

/**
 * Refill an element only when what it shows has changed, so that its animations and focus carry on.
 * @param {HTMLElement} element
 * @param {unknown} key
 * @param {() => Child[]} children
 */
export function refill(element, key, children) {
  const text = fingerprint(key);
  if (element.dataset.shows === text) return;
  element.dataset.shows = text;
  fill(element, ...children());
}

/**
 * Set an attribute only if it differs, since setting it at all has the browser look at its styles again.
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
export function update(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
