/** A player's puzzles: which they have solved, how their first tries went, and those made of their mistakes. */

import { backend } from "../../../backend/backend.js";
import { recall, remember } from "../../../storage/device.js";
import { MISTAKES_KEPT, PUZZLE_RESULTS_KEPT } from "../../../storage/keys.js";
import { randomId } from "../../../storage/roster.js";
import { isSame } from "../../../storage/same.js";

/** @typedef {{id: string, options: Record<string, any>, played: string, better: string, at: number}} Mistake */

const DAY_MS = 86_400_000;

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

/** @returns {{id: string, right: boolean, at: number}[]} Oldest first. */
const results = () => recall("puzzleResults", []);

/**
 * Only a first attempt counts for the rating. Call this before marking the puzzle.
 * @param {string} id
 * @param {boolean} right
 */
export function noteResult(id, right) {
  const known = results();
  if (id in progress() || id in recentHelp() || known.some((each) => each.id === id)) return;
  remember("puzzleResults", [...known, { id, right, at: Date.now() }].slice(-PUZZLE_RESULTS_KEPT));
}

/**
 * @param {string} preset
 * @param {string | null} theme
 * @param {string[]} passed Puzzles that are not to come next, though they are unsolved.
 */
export function choosePuzzle(preset, theme, passed = []) {
  const now = new Date();
  return backend.choosePuzzle({
    preset,
    theme,
    results: results().map(({ id, right }) => ({ id, right })),
    solved: [...Object.keys(progress()), ...passed],
    day: Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS,
  });
}

/** @type {(player?: string) => Mistake[]} Oldest first. */
export const mistakes = (player) => recall("mistakes", [], player);

/** Those of the latest review come first. */
export function openMistakes() {
  const solved = progress();
  return mistakes()
    .filter(({ id }) => !(id in solved))
    .sort((one, other) => other.at - one.at);
}

/**
 * @param {Omit<Mistake, "id" | "at">[]} found
 * @param {string} [player] The usual one is whoever is playing now.
 * @returns {string[]} Their ids.
 */
export function keepMistakes(found, player) {
  const [kept, at] = [mistakes(player), Date.now()];
  const all = found.map(
    (each) => kept.find(({ options }) => isSame(options, each.options)) ?? { ...each, id: randomId(), at },
  );
  const fresh = all.filter((each) => !kept.includes(each));
  if (fresh.length) remember("mistakes", [...kept, ...fresh].slice(-MISTAKES_KEPT), player);
  return all.map(({ id }) => id);
}
