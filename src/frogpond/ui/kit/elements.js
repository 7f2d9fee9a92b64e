/** Real elements, for boards and their animations, which are changed in place. */

/** @import {Attributes, Child, Shown} from "./view.js" */

import { fill, h } from "./view.js";

/**
 * @param {Shown} shown
 * @returns {HTMLButtonElement} Or whichever element it is.
 */
export function built(shown) {
  const box = document.createElement("div");
  fill(box, shown);
  return /** @type {HTMLButtonElement} */ (box.removeChild(box.children[0]));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | Child)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = /** @type {HTMLElementTagNameMap[Tag]} */ (built(h(tag, attributes)));
  element.append(...children.flatMap(nodesOf));
  return element;
}

/** @type {(child: Node | Child) => (Node | string)[]} */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return child ? [typeof child === "string" || child instanceof Node ? child : built(child)] : [];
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

/**
 * Set an attribute only if it differs, since setting it at all has the browser look at its styles again.
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
export function update(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
