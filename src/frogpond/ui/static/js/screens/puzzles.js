/** Every puzzle, grouped by length. */

/** @import {Screen} from "../app/types.js" */
/** @import {Listed} from "../pifrog/puzzle_progress.js" */

import { backend } from "../backend/backend.js";
import { art, byId, fill, h, icon, range } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { link } from "../lib/links.js";
import { wireBar } from "../lib/settings.js";
import { nextUnsolved, progress, puzzleOfTheDay } from "../pifrog/puzzle_progress.js";

/**
 * @param {Listed} puzzle
 * @param {number} number
 * @param {string | undefined} mark
 */
function tile(puzzle, number, mark) {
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
 */
function group(puzzles, moves) {
  const solved = progress();
  const some = puzzles.filter((puzzle) => puzzle[1] === moves);
  const count = some.filter(([id]) => solved[id]).length;
  const tiles = h("div", { class: "tiles" });
  const summary = h(
    "summary",
    {},
    h("span", { class: "steps" }, ...range(moves).map(() => art("frogiz", "lilypad"))),
    h("strong", {}, _("Win in {moves}", { moves })),
    h("span", { dir: "ltr" }, `${count} / ${some.length}`),
  );
  const ontoggle = () =>
    fill(tiles, ...some.map((puzzle) => tile(puzzle, puzzles.indexOf(puzzle) + 1, solved[puzzle[0]])));
  return h("details", { class: "puzzle-group panel", ontoggle }, summary, tiles);
}

/** @param {Screen<{puzzles: Listed[]}>} screen */
export function open({ data: { puzzles } }) {
  const daily = puzzleOfTheDay(puzzles);
  const lengths = new Set(puzzles.map((puzzle) => puzzle[1]));
  wireBar();
  byId("daily").setAttribute("href", backend.href(`/puzzles/${daily}`));
  byId("daily").classList.toggle("solved", daily in progress());
  byId("next").setAttribute("href", backend.href(`/puzzles/${nextUnsolved(puzzles)}`));
  fill(byId("groups"), ...[...lengths].map((moves) => group(puzzles, moves)));
}
