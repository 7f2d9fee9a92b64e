/** One puzzle, by itself or as an exercise of the course. The backend judges each action and answers it. */

/** @import {Screen} from "../../../app/types.js" */
/** @import {Moment} from "../../../backend/types.js" */

import { showWayBack } from "../../../app/frame.js";
import { withQuery } from "../../../app/links.js";
import { backend } from "../../../backend/backend.js";
import { _ } from "../../../kit/i18n.js";
import { h } from "../../../kit/view.js";
import { choosePuzzle } from "./progress.js";
import { solve } from "./solving.js";
import { GOALS, THEMES } from "./themes.js";

/**
 * @typedef {{id: string, moves: number, solution: string[], goal: string, preset: string, themes: string[],
 *   rating: number, number: number}} Puzzle
 * @typedef {{chapter: string, title: string, number: number, count: number, next_chapter: string | null}} Place
 */

/** @type {string[]} Those that have been on show since the page was loaded, so that skipping never goes back. */
const seen = [];

/** @type {(puzzle: Puzzle, side: number, made: number) => string} */
function promptFor({ goal, moves: all }, side, made) {
  const moves = all - made;
  if (goal === "hold") return _("Do not lose! Moves to hold out for: {moves}.", { moves });
  if (goal === "defend" && made) return _("Good! Again, only one move holds.");
  if (goal === "defend")
    return [_("Only one move saves the pigs. Find it."), _("Only one move saves the frogs. Find it.")][side];
  if (goal === "gain" && made) return _("Good! Now go on, and win the piece.");
  if (goal === "gain")
    return [_("Find the pigs' best move, and win a frog."), _("Find the frogs' best move, and win a pig.")][
      side
    ];
  if (made)
    return moves === 1 ? _("Good! Now win with one move.") : _("Good! Now win in {moves} moves.", { moves });
  if (moves === 1) return [_("Win for the pigs with one move."), _("Win for the frogs with one move.")][side];
  return [
    _("Win for the pigs in {moves} moves.", { moves }),
    _("Win for the frogs in {moves} moves.", { moves }),
  ][side];
}

/** @type {Record<string, string>} */
const WHY_NOT = {
  win: _("That does not win in time."),
  defend: _("That loses."),
  hold: _("That loses."),
  gain: _("There is something better."),
};

/** @param {Place} place */
function afterExercise({ chapter, number, count, next_chapter: next }) {
  if (number < count)
    return { nextWords: _("Next position"), next: () => `/course/${chapter}/${number + 1}` };
  return {
    nextWords: next ? _("Next chapter") : _("All chapters"),
    next: () => (next ? `/course/${next}` : "/course"),
  };
}

/** @type {(puzzle: Puzzle, address: string) => {nextWords: string, next: () => Promise<string>}} */
function afterPuzzle({ preset }, address) {
  const asked = new URLSearchParams(address.split(/[?#]/)[1]).get("theme") ?? "";
  const theme = Object.hasOwn({ ...GOALS, ...THEMES }, asked) ? asked : null;
  return {
    nextWords: _("Next puzzle"),
    next: async () =>
      withQuery(`/puzzles/${(await choosePuzzle(preset, theme, seen)).next}`, theme ? { theme } : {}),
  };
}

/** @param {Screen<{puzzle: Puzzle, options: Record<string, any>, start: Moment, course?: Place}>} screen */
export function open(screen) {
  const { puzzle, options, start, course } = screen.data;
  const { id, goal, number, rating, themes } = puzzle;
  // Its themes would give a puzzle away.
  const about = (/** @type {boolean} */ isSolved) =>
    [_("Rating {rating}", { rating }), ...(isSolved ? themes.map((name) => THEMES[name]) : [])].join(" · ");
  if (!seen.includes(id)) seen.push(id);
  if (course) showWayBack("/course", _("All chapters"));
  solve(
    {
      id,
      options,
      start,
      hint: puzzle.solution[0],
      isRated: !course,
      title: (isSolved) =>
        course
          ? [
              _("Position {number} of {count}", { number: course.number, count: course.count }),
              h("small", { class: "day" }, " ", course.title),
            ]
          : [_("Puzzle {number}", { number }), h("small", { class: "day" }, " ", about(isSolved))],
      prompt: (made) => promptFor(puzzle, start.to_move ?? 0, made),
      attempt: async (actions) => ({
        ...(await backend.attemptPuzzle(id, actions, screen.signal)),
        why: WHY_NOT[goal],
      }),
      ...(course ? afterExercise(course) : afterPuzzle(puzzle, screen.address)),
    },
    screen,
  );
}
