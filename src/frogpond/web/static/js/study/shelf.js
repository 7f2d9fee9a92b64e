/** The puzzles, and which of them this device has solved. */

import { recall, remember } from "../lib/memory.js";

/** @typedef {[id: string, moves: number, side: number]} Listed */

const DAY_MS = 86_400_000;
// A prime, so that the days go through every puzzle before one comes again.
const STRIDE = 7919;

/** @returns {Record<string, "alone" | "helped">} */
export const progress = () => recall("puzzles", {});

/**
 * @param {string} id
 * @param {boolean} alone With no hint and no wrong try. A puzzle keeps its better mark.
 */
export function markSolved(id, alone) {
  const solved = progress();
  remember("puzzles", { ...solved, [id]: alone ? "alone" : (solved[id] ?? "helped") });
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
