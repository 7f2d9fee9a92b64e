/** The analysis board's address, which holds its whole game. */

/** @import {Line} from "../backend/types.js" */

import { withQuery } from "../lib/query.js";

/**
 * @param {Line} line
 * @param {number} [at] How many of its actions are on the board.
 * @param {Record<string, unknown>} [usual] Options with these values are left out.
 */
export function analysisAddress({ options, actions }, at = actions.length, usual = {}) {
  const needed = Object.entries(options).filter(
    ([name, value]) => `${value}` !== `${usual[name]}` && !(name === "setup" && "position" in options),
  );
  if (actions.length) needed.push(["moves", actions.join(" ")]);
  return withQuery("/analysis", Object.fromEntries(needed)) + (at < actions.length ? `#${at}` : "");
}
