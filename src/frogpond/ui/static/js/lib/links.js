/** Links to the app's addresses. They are real links, so that they can be opened in a new tab. */

/** @import {Attributes, Child} from "./dom.js" */

import { backend } from "../backend/backend.js";
import { h, icon } from "./dom.js";

/**
 * @param {string} address
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function link(address, attributes, ...children) {
  return h("a", { ...attributes, href: backend.href(address) }, ...children);
}

/**
 * A link that looks like a button.
 * @param {string} picture
 * @param {string} label
 * @param {string} address
 */
export function linkButton(picture, label, address, className = "") {
  return link(address, { class: `button ${className}` }, icon(picture), h("span", {}, label));
}
