/** The puzzles, and which of them this device has solved. */

import { recall, remember } from "../../../storage/device.js";

/** @typedef {[id: string, moves: number, side: number]} Listed */

const DAY_MS = 86_400_000;
// A prime, so that the days go through every puzzle before one comes again.
const STRIDE = 7919;

/** @returns {Record<string, "alone" | "helped">} */
export const progress = () => recall("puzzles", {});

/**
 * Help counts for a day. So a reload does not wipe it out, and one slip does not cost the star for ever.
 * @returns {Record<string, number>} When each puzzle last had help.
 */
function recentHelp() {
  const times = Object.entries(recall("puzzleHelp", {}));
  return Object.fromEntries(times.filter(([_id, time]) => Date.now() - time < DAY_MS));
}

/** @param {string} id The puzzle that has had a hint, a wrong try, or a look at the analysis board. */
export const markHelped = (id) => remember("puzzleHelp", { ...recentHelp(), [id]: Date.now() });

/** @param {string} id A puzzle keeps its better mark. */
export function markSolved(id) {
  const solved = progress();
  remember("puzzles", { ...solved, [id]: id in recentHelp() ? (solved[id] ?? "helped") : "alone" });
}

/**
 * The first unsolved puzzle after this one, going round.
 * @param {Listed[]} puzzles
 * @param {string} [after]
 */
export function nextUnsolved(puzzles, after) {
  const ids = puzzles.map(([id]) => id);
  const from = ids.indexOf(after ?? "") + 1;
  const ahead = [...ids.slice(from), ...ids.slice(0, from)];
  const solved = progress();
  return ahead.find((id) => !solved[id]) ?? ahead[0];
}

/**
 * The same for everyone on the same date.
 * @param {Listed[]} puzzles
 */
export function puzzleOfTheDay(puzzles) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  const pool = puzzles.filter(([_id, moves]) => moves === 2 || moves === 3);
  return pool[(day * STRIDE) % pool.length][0];
}
