/** Links to the app's addresses. They are real links, so that they can be opened in a new tab. */

/** @import {Attributes, Child, Shown} from "../kit/view.js" */

import { backend } from "../backend/backend.js";
import { pictureOf } from "../kit/buttons.js";
import { _ } from "../kit/i18n.js";
import { h } from "../kit/view.js";

/** @type {(address: string, attributes: Attributes, ...children: Child[]) => Shown} */
export const link = (address, attributes, ...children) =>
  h("a", { key: address, ...attributes, href: backend.href(address) }, ...children);

/** @type {(picture: string | Child, label: string, address: string, className?: string, more?: Attributes) => Shown} */
export const linkButton = (picture, label, address, className = "", more = {}) =>
  link(address, { class: `button ${className}`, ...more }, pictureOf(picture), h("span", {}, label));

/**
 * Commas, slashes and equals signs are left as they are, so that squares and moves can still be read.
 * @param {string} path
 * @param {Record<string, unknown>} values A list is joined with commas.
 */
export function withQuery(path, values) {
  const query = new URLSearchParams(Object.entries(values).map(([name, value]) => [name, `${value}`]));
  const readable = `${query}`.replace(/%2C|%2F|%3D/g, decodeURIComponent);
  return readable ? `${path}?${readable}` : path;
}

// Anyone can write an address, so only the app's own screens are accepted.
const ORIGINS = /^\/([tg]\/\w+|(puzzles|course)\/[\w-]+|new\/\w+|analysis)([/?#]|$)/;

/**
 * A side trip, such as to the rules, carries in its address the way back to where it began.
 * @param {string} address
 * @param {string | null} from
 */
export function withWayBack(address, from) {
  if (from === null) return address;
  const [page, place] = address.split("#");
  const [path, query] = page.split("?");
  return `${path}?${query ? `${query}&` : ""}from=${encodeURIComponent(from)}${place ? `#${place}` : ""}`;
}

/** @param {string} address */
export function wayBack(address) {
  const from = new URLSearchParams(address.split("#")[0].split("?")[1]).get("from");
  return from !== null && ORIGINS.test(from) ? from : null;
}

/** @param {string} from */
export const wayBackWords = (from) => (from.startsWith("/t/") ? _("Back to the game") : _("Back"));

/** @param {string} from */
export const backButton = (from) => linkButton("back", wayBackWords(from), from, "go");
