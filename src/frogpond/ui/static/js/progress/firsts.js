/** What a player has done for the first time. It is kept as a time for each, and only ever added to. */

const MANY_CHALLENGES = 10;

/**
 * @param {Record<string, number>} before
 * @param {string[]} deeds
 * @param {number} now
 */
export function withDeeds(before, deeds, now) {
  const fresh = [...new Set(deeds)].filter((deed) => !(deed in before));
  return { fresh, firsts: { ...before, ...Object.fromEntries(fresh.map((deed) => [deed, now])) } };
}

/**
 * What a seat has just done at a table. Giving up at once is no finished game.
 * @param {{game: string, events: any[], score: any, outcome: {winners: number[], reason: string} | null}} snapshot
 * @param {number} seat
 * @param {boolean} decided Whether the game has ended in a win or a draw.
 */
export function deedsAt({ game, events, score, outcome }, seat, decided) {
  const own = events.filter((event) => event.seat === seat);
  const cutShort = ["agreement", ...(outcome?.winners.includes(seat) ? [] : ["resignation", "withdrawal"])];
  return [
    decided && !cutShort.includes(`${outcome?.reason}`) && `finished:${game}`,
    own.some((event) => event.freed_frog) && "freed-frog",
    own.some((event) => event.type === "row_complete") && "full-row",
    own.some((event) => event.captured) && "capture",
    score?.true_pifrog === seat && "true-pifrog",
  ].filter((deed) => typeof deed === "string");
}

/**
 * Those deeds that follow from a player's other progress.
 * @param {object} puzzles Their marks, by id.
 * @param {object} challenges Their stars, by id.
 */
export function deedsIn(puzzles, challenges) {
  const solved = Object.keys(challenges).length;
  return [
    Object.keys(puzzles).length > 0 && "puzzle",
    solved > 0 && "challenge",
    solved >= MANY_CHALLENGES && "challenges",
  ].filter((deed) => typeof deed === "string");
}
