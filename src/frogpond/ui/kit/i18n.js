import { embedded } from "./elements.js";

/** @type {Record<string, string>} */
const messages = embedded("messages");

/** @param {Record<string, string>} more Those of scripts that are about to be loaded. */
export const addMessages = (more) => Object.assign(messages, more);

/**
 * Translate a message, and fill in its `{placeholders}`.
 * @param {string} text
 * @param {Record<string, string | number>} [params]
 */
export function _(text, params = {}) {
  return (messages[text] ?? text).replace(/\{(\w+)\}/g, (whole, name) => `${params[name] ?? whole}`);
}

/**
 * "A, B and C", in the page's language.
 * @param {string[]} items
 */
export const listOf = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

/** @type {(share: number, options?: Intl.NumberFormatOptions) => string} */
export const percent = (share, options) =>
  new Intl.NumberFormat(document.documentElement.lang, { style: "percent", ...options }).format(share);

/**
 * The service writes reasons as clauses, to be set inside other messages. A square's name stays in lower case.
 * @param {string} clause
 */
export const sentence = (clause) =>
  `${clause.replace(/^.(?!\d)/, (first) => first.toUpperCase())}${clause.endsWith("?") ? "" : "."}`;

/** @param {number} points A whole number of quarters. */
export const pointsText = (points) =>
  `${points >= 1 || points === 0 ? Math.floor(points) : ""}${["", "¼", "½", "¾"][(points * 4) % 4]}`;
