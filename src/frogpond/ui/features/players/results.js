/** A player's finished games, counted by game. */

/**
 * The counts that a finished game adds one to.
 * @param {string} game
 * @param {number[]} winners
 * @param {number} seat
 */
export function resultCounts(game, winners, seat) {
  const result = winners.includes(seat) ? ["won"] : winners.length ? [] : ["drawn"];
  return ["played", ...result].map((name) => `${name}:${game}`);
}

/**
 * @param {Record<string, number>} totals A player's.
 * @param {string} game
 */
export function resultsIn(totals, game) {
  const [played, won, drawn] = ["played", "won", "drawn"].map((name) => totals[`${name}:${game}`] ?? 0);
  return { played, won, drawn };
}
