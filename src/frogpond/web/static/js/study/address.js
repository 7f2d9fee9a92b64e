/** The analysis board's address, which holds its whole game. */

/** @import {Line} from "./moments.js" */

/**
 * @param {Line} line
 * @param {number} [at] How many of its actions are on the board.
 * @param {Record<string, unknown>} [usual] Options with these values are left out.
 */
export function addressOf({ options, actions }, at = actions.length, usual = {}) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(options)) {
    if (value !== usual[name] && !(name === "setup" && "position" in options)) query.set(name, `${value}`);
  }
  if (actions.length) query.set("moves", actions.join(" "));
  const readable = `${query}`.replace(/%2C|%2F|%3D/g, decodeURIComponent);
  return `/analysis?${readable}${at < actions.length ? `#${at}` : ""}`;
}

/**
 * The number after the # in this page's address.
 * @param {number} last
 * @param {number} otherwise
 */
export function cursorInAddress(last, otherwise) {
  return /^#\d+$/.test(location.hash) ? Math.min(Number(location.hash.slice(1)), last) : otherwise;
}

let timer = 0;

/**
 * Safari refuses more than a few changes of address a second.
 * @param {string} address
 */
export function keepAddress(address) {
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", address), 120);
}
