/** Every puzzle, on one shelf for each length. */

/** @import {Listed} from "../study/shelf.js" */

import { art, byId, embedded, fill, h, icon, range } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { wireBar } from "../lib/settings.js";
import { nextUnsolved, progress, puzzleOfTheDay } from "../study/shelf.js";

/** @type {{puzzles: Listed[]}} */
const { puzzles } = embedded();

/**
 * @param {Listed} puzzle
 * @param {string | undefined} mark
 */
function tile(puzzle, mark) {
  const [id, , side] = puzzle;
  const number = puzzles.indexOf(puzzle) + 1;
  const label = mark ? _("Puzzle {number}, solved", { number }) : _("Puzzle {number}", { number });
  const picture =
    mark === "alone" ? art("icons", "star") : mark ? icon("check") : art("faces", ["pig", "frog"][side]);
  return h(
    "a",
    { class: `tile${mark ? " solved" : ""}`, href: `/puzzles/${id}`, "aria-label": label },
    picture,
    `${number}`,
  );
}

/** @param {number} moves */
function shelf(moves) {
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
  const ontoggle = () => fill(tiles, ...some.map((puzzle) => tile(puzzle, solved[puzzle[0]])));
  return h("details", { class: "shelf panel", ontoggle }, summary, tiles);
}

function show() {
  const daily = puzzleOfTheDay(puzzles);
  byId("daily").setAttribute("href", `/puzzles/${daily}`);
  byId("daily").classList.toggle("solved", daily in progress());
  byId("next").setAttribute("href", `/puzzles/${nextUnsolved(puzzles)}`);
  fill(byId("shelves"), ...[...new Set(puzzles.map((puzzle) => puzzle[1]))].map(shelf));
}

wireBar();
show();
addEventListener("pageshow", (event) => event.persisted && show());
