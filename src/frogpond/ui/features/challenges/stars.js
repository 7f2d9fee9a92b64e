/** The stars that a player has earned in challenges, by id. */

import { art } from "../../kit/art.js";
import { _ } from "../../kit/i18n.js";
import { h, range } from "../../kit/view.js";

export const MOST_STARS = 3;
/** One wrong turn and one wrong step still earn the second star. */
const SPARE_ACTIONS = 2;

/**
 * @param {number} actions
 * @param {number} fewest
 * @param {boolean} hinted The third star is for finding the shortest way oneself.
 */
export function starsEarned(actions, fewest, hinted) {
  if (actions <= fewest && !hinted) return MOST_STARS;
  return actions <= fewest + SPARE_ACTIONS ? 2 : 1;
}

/** @type {(stored: Record<string, number>, id: string) => number} */
export const starsIn = (stored, id) => stored[id] ?? 0;

/**
 * The first that is unsolved, or else the first with a star still to earn.
 * @param {Record<string, number>} stored
 * @param {string[]} ids
 */
export const firstOpen = (stored, ids) =>
  ids.find((id) => !starsIn(stored, id)) ?? ids.find((id) => starsIn(stored, id) < MOST_STARS);

/** @param {number} count Those that are not yet earned are small and pale. */
export const starRow = (count) =>
  h(
    "span",
    { class: "earned", role: "img", "aria-label": _("Stars: {count} of 3", { count }) },
    ...range(MOST_STARS).map((index) => art("icons", "star", index < count ? "art" : "art unearned")),
  );
