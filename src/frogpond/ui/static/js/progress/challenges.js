/** The stars that a player has earned in challenges, by id. It needs no browser. */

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

/**
 * @param {any} stored
 * @param {string} id
 * @returns {number} None, if it is unsolved or damaged.
 */
export const starsIn = (stored, id) => ([1, 2, 3].includes(stored?.[id]) ? stored[id] : 0);

/**
 * A worse attempt takes nothing away.
 * @param {any} stored
 * @param {string} id
 * @param {number} stars
 * @returns {Record<string, number>}
 */
export function withStars(stored, id, stars) {
  const known = typeof stored === "object" && !Array.isArray(stored) ? Object.keys(stored ?? {}) : [];
  const sound = known.filter((each) => starsIn(stored, each)).map((each) => [each, stored[each]]);
  return { ...Object.fromEntries(sound), [id]: Math.max(stars, starsIn(stored, id)) };
}

/**
 * The first that is unsolved, or else the first with a star still to earn.
 * @param {unknown} stored
 * @param {string[]} ids
 */
export const firstOpen = (stored, ids) =>
  ids.find((id) => !starsIn(stored, id)) ?? ids.find((id) => starsIn(stored, id) < MOST_STARS);
