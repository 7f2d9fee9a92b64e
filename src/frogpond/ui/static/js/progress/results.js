/** A player's finished games, counted by game. */

/** @typedef {{played: number, won: number, drawn: number}} Results */

/** @param {unknown} value Anything but a count is damaged, and counts nothing. */
export const asCount = (value) => (Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : 0);

/**
 * @param {any} stored
 * @param {string} game
 * @returns {Results}
 */
export function resultsIn(stored, game) {
  const { played, won, drawn } = stored?.games?.[game] ?? {};
  return { played: asCount(played), won: asCount(won), drawn: asCount(drawn) };
}

/**
 * @param {any} stored
 * @param {string} game
 * @param {number[]} winners
 * @param {number} seat
 */
export function withResult(stored, game, winners, seat) {
  const { played, won, drawn } = resultsIn(stored, game);
  const results = {
    played: played + 1,
    won: won + Number(winners.includes(seat)),
    drawn: drawn + Number(winners.length === 0),
  };
  const others = typeof stored?.games === "object" && stored.games;
  return { count: asCount(stored?.count) + 1, games: { ...others, [game]: results } };
}
