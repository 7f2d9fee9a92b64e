/** What a player has done for the first time. It is kept as a time for each, and only ever added to. */

/** @import {Values} from "./roster.js" */

/** @type {(value: any) => any[]} */
const valuesOf = (value) => (typeof value === "object" && value !== null ? Object.values(value) : []);

const MANY_CHALLENGES = 10;

/**
 * @param {any} stored
 * @returns {Record<string, number>}
 */
export const asFirsts = (stored) =>
  Object.fromEntries(Object.entries(stored ?? {}).filter(([_deed, time]) => Number.isFinite(time)));

/**
 * @param {any} stored
 * @param {string[]} deeds
 * @param {number} now
 */
export function withDeeds(stored, deeds, now) {
  const before = asFirsts(stored);
  const fresh = [...new Set(deeds)].filter((deed) => !(deed in before));
  return { fresh, firsts: { ...before, ...Object.fromEntries(fresh.map((deed) => [deed, now])) } };
}

/**
 * What a seat has just done at a table. Giving up at once is no finished game.
 * @param {{game: string, events: any[], score: any, outcome: {winners: number[], reason: string} | null}} snapshot
 * @param {number} seat
 */
export function deedsAt({ game, events, score, outcome }, seat) {
  const own = events.filter((event) => event.seat === seat);
  const cutShort = ["unfinished", "agreement", ...(outcome?.winners.includes(seat) ? [] : ["resignation"])];
  return [
    outcome && !cutShort.includes(outcome.reason) && `finished:${game}`,
    own.some((event) => event.freed_frog) && "freed-frog",
    own.some((event) => event.type === "row_complete") && "full-row",
    own.some((event) => event.captured) && "capture",
    score?.true_pifrog === seat && "true-pifrog",
  ].filter((deed) => typeof deed === "string");
}

/** @param {Values} values Those deeds that follow from a player's other progress. */
export function deedsIn({ puzzles, challenges }) {
  const solved = valuesOf(challenges).filter((stars) => stars >= 1).length;
  return [
    valuesOf(puzzles).some((mark) => mark === "alone" || mark === "helped") && "puzzle",
    solved > 0 && "challenge",
    solved >= MANY_CHALLENGES && "challenges",
  ].filter((deed) => typeof deed === "string");
}
