/** Every puzzle, grouped by length. */

/** @import {Screen} from "../../../app/types.js" */
/** @import {Child} from "../../../kit/view.js" */
/** @import {Listed} from "./puzzle_progress.js" */

import { showScreen } from "../../../app/frame.js";
import { link } from "../../../app/links.js";
import { art, icon } from "../../../kit/art.js";
import { stack } from "../../../kit/buttons.js";
import { _ } from "../../../kit/i18n.js";
import { h, range } from "../../../kit/view.js";
import { nextUnsolved, progress, puzzleOfTheDay } from "./puzzle_progress.js";

/**
 * @param {Listed} puzzle
 * @param {number} number
 * @param {string | undefined} mark
 */
function puzzleTile(puzzle, number, mark) {
  const [id, , side] = puzzle;
  const solved =
    mark === "alone"
      ? _("Puzzle {number}, solved with a star", { number })
      : _("Puzzle {number}, solved", { number });
  const label = mark ? solved : _("Puzzle {number}", { number });
  const picture =
    mark === "alone" ? art("icons", "star") : mark ? icon("check") : art("faces", ["pig", "frog"][side]);
  return link(
    `/puzzles/${id}`,
    { class: `tile${mark ? " solved" : ""}`, "aria-label": label },
    picture,
    `${number}`,
  );
}

/**
 * @param {Listed[]} puzzles
 * @param {number} moves
 * @param {Set<number>} opened There are hundreds, so a group's tiles are drawn only once it has been opened.
 */
function group(puzzles, moves, opened) {
  const solved = progress();
  const some = puzzles.filter((puzzle) => puzzle[1] === moves);
  const summary = h(
    "summary",
    {},
    h(
      "span",
      { class: "steps" },
      range(moves).map(() => art("frogiz", "lilypad")),
    ),
    h("strong", {}, _("Win in {moves}", { moves })),
    h("span", { dir: "ltr" }, `${some.filter(([id]) => solved[id]).length} / ${some.length}`),
  );
  const tiles =
    opened.has(moves) &&
    some.map((puzzle) => puzzleTile(puzzle, puzzles.indexOf(puzzle) + 1, solved[puzzle[0]]));
  const ontoggle = () => opened.add(moves);
  return h(
    "details",
    { class: "puzzle-group panel", ontoggle },
    summary,
    h("div", { class: "tiles" }, tiles),
  );
}

/** @param {Screen<{puzzles: Listed[]}>} screen */
export function open({ data: { puzzles } }) {
  const daily = puzzleOfTheDay(puzzles);
  const [lengths, opened] = [[...new Set(puzzles.map((puzzle) => puzzle[1]))], new Set()];
  /** @type {(creature: string, picture: string) => Child} */
  const pair = (creature, picture) => h("span", { class: "pair" }, art("faces", creature), icon(picture));
  showScreen(() => [
    h(
      "div",
      { class: "tiles ways" },
      link(
        `/puzzles/${daily}`,
        { id: "daily", class: daily in progress() ? "tile solved" : "tile" },
        pair("frog", "sun"),
        _("Puzzle of the day"),
      ),
      link(
        `/puzzles/${nextUnsolved(puzzles)}`,
        { key: "next", id: "next", class: "tile" },
        pair("pig", "play"),
        _("Next puzzle"),
      ),
    ),
    stack(lengths.map((moves) => group(puzzles, moves, opened))),
  ]);
}
