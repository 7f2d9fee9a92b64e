/** Setting up any position, on a board of its own in place of the game's. */

/** @import {Moment} from "../../../backend/types.js" */
/** @import {Pieces, View} from "../types.js" */

import { art, icon } from "../../../kit/art.js";
import { roundButton } from "../../../kit/buttons.js";
import { byId, make } from "../../../kit/elements.js";
import { choice } from "../../../kit/fields.js";
import { _ } from "../../../kit/i18n.js";
import { wiggle } from "../../../kit/motion.js";
import { toast, toastReason } from "../../../kit/sheet.js";
import { sound } from "../../../kit/sound.js";
import { h } from "../../../kit/view.js";
import { CREATURES, FACINGS, FORWARD, SIDE_NAMES } from "../notation.js";
import { Board } from "../scene/board.js";

const ERASER = 2;

/** @param {View} view */
const copied = (view) => view.pieces.map((own) => ({ ...own }));

/**
 * @param {View} view
 * @param {number} turn
 * @param {boolean} flipped
 * @param {() => Promise<Moment>} opening The starting position under the same rules.
 * @param {(position: string) => Promise<boolean>} done It answers whether the position was taken.
 */
export function openEditor(view, turn, flipped, opening, done) {
  const stage = byId("stage");
  const opener = document.activeElement;
  let pieces = copied(view);
  let tool = 0;
  const board = new Board((square) => {
    if (use(tool, pieces, square, view.options.pieces)) sound("turn");
    else {
      wiggle(board.at(square));
      toast(_("This side has at most {count} pieces.", { count: view.options.pieces[tool] }));
    }
    draw();
  });
  const draw = () => board.show(pieces, view.homes);
  /** @param {Pieces[]} others */
  const reset = (others) => {
    pieces = others;
    draw();
  };
  const close = () => {
    editor.remove();
    stage.classList.remove("editing");
    if (opener instanceof HTMLElement) opener.focus();
  };
  const finish = async () => {
    const lists = pieces.map((own) =>
      Object.entries(own)
        .map((piece) => piece.join(""))
        .sort(),
    );
    if (await done(`${lists.join("/")}/${CREATURES[turn]}s/0`)) close();
  };
  const start = () =>
    opening().then((moment) => reset(copied(/** @type {View} */ (moment.view))), toastReason);
  const teams = SIDE_NAMES.map((label, value) => ({ value, label }));
  const tools = [
    ...teams.map((team) => ({ ...team, picture: art("pifrog", CREATURES[team.value]) })),
    { value: ERASER, label: _("Take off"), picture: icon("minus") },
  ];
  const editor = make(
    "div",
    { class: "editor" },
    make("div", { class: "board-space", "data-repeats": true }, board.element),
    h(
      "div",
      { class: "palette panel" },
      choice(_("Tap a square. Tap again to turn."), tools, tool, (chosen) => {
        tool = chosen;
      }),
      choice(
        _("To move"),
        teams,
        turn,
        (chosen) => {
          turn = chosen;
        },
        "inline",
      ),
      h(
        "div",
        { class: "tools" },
        roundButton("close", _("Cancel"), close),
        roundButton("trash", _("Empty the board"), () => reset([{}, {}])),
        roundButton("again", _("Starting position"), start),
        roundButton("check", _("Done"), finish, "go"),
      ),
    ),
  );
  board.flipped = flipped;
  draw();
  stage.classList.add("editing");
  stage.append(editor);
  board.at("d4").focus({ preventScroll: true });
}

/**
 * Put a piece on a square, turn the one that is there, or take it off.
 * @param {number} tool A side, or the eraser.
 * @param {Pieces[]} pieces
 * @param {string} square
 * @param {number[]} most For each side.
 * @returns {boolean} False if the side has no piece to spare.
 */
function use(tool, pieces, square, most) {
  const facing = pieces[tool]?.[square];
  if (tool !== ERASER && !facing && Object.keys(pieces[tool]).length >= most[tool]) return false;
  for (const own of pieces) delete own[square];
  const ways = Object.keys(FACINGS);
  if (tool !== ERASER)
    pieces[tool][square] = facing ? ways[(ways.indexOf(facing) + 1) % ways.length] : FORWARD[tool];
  return true;
}
