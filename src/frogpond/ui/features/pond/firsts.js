/** What a player has done for the first time. It is kept as a time for each, and only ever added to. */

/** @import {Snapshot} from "../../backend/types.js" */

/**
 * @typedef {{picture: string, x: number, y: number, story: string}} Creature `x` and `y` are hundredths of the pond.
 * @typedef {object} PondPart
 * @property {Record<string, Creature>} creatures By the deed that brings each.
 * @property {(events: any[], snapshot: Snapshot, seat: number) => (string | false)[]} deeds From that seat's events.
 */

const MANY_CHALLENGES = 10;

/**
 * @param {Record<string, number>} before
 * @param {(string | false)[]} deeds
 * @param {number} now
 */
export function withDeeds(before, deeds, now) {
  const fresh = [...new Set(deeds)].flatMap((deed) => (deed && !(deed in before) ? deed : []));
  return { fresh, firsts: { ...before, ...Object.fromEntries(fresh.map((deed) => [deed, now])) } };
}

/**
 * Giving up at once is no finished game.
 * @param {Pick<Snapshot, "game" | "outcome">} snapshot
 * @param {number} seat
 * @param {boolean} decided Whether the game has ended in a win or a draw.
 */
export function deedsAt({ game, outcome }, seat, decided) {
  const cutShort = ["agreement", ...(outcome?.winners.includes(seat) ? [] : ["resignation", "withdrawal"])];
  return decided && !cutShort.includes(`${outcome?.reason}`) ? [`finished:${game}`] : [];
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
  ];
}
