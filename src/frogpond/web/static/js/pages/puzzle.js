/** One puzzle. The server judges each action and defends. */

/** @import {Moment} from "../study/moments.js" */
/** @import {Listed} from "../study/shelf.js" */

import { Refusal, request, SEARCH_TIMEOUT_MS } from "../lib/api.js";
import { button, byId, embedded, h, linkButton, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { pause } from "../lib/motion.js";
import { openSettings, wireBar } from "../lib/settings.js";
import { openSheet } from "../lib/sheet.js";
import { sound } from "../lib/sound.js";
import { PifrogScene } from "../pifrog/scene.js";
import { addressOf } from "../study/address.js";
import { dress, sides, whyNot } from "../study/moments.js";
import { markSolved, nextUnsolved } from "../study/shelf.js";
import { celebrate } from "../table/confetti.js";
import { Stage } from "../table/stage.js";

/** @type {{puzzle: {id: string, position: string, moves: number, solution: string[]}, start: Moment, puzzles: Listed[]}} */
const { puzzle, start, puzzles } = embedded();
const side = start.to_move ?? 0;
const seats = sides(side);
const options = { position: puzzle.position };
/** @type {string[]} */
let actions = [];
let hint = puzzle.solution[0];
let alone = true;

/** @param {string} action */
async function play(action) {
  const before = stage.snapshot;
  const tried = [...actions, action];
  /** @type {{right: boolean, reply: string | null, hint: string, moments: Moment[]}} */
  const answer = await request("POST", `/api/puzzles/${puzzle.id}`, { actions: tried }, SEARCH_TIMEOUT_MS);
  const [mine, theirs] = answer.moments;
  stage.push(dress({ ...mine, legal_actions: [] }, tried.length, seats));
  if (!answer.right) {
    alone = false;
    await pause(2.5);
    sound("oops");
    stage.push(before);
    throw new Refusal(422, "wrong", _("That does not win in time. Try another move."));
  }
  actions = answer.reply ? [...tried, answer.reply] : tried;
  hint = answer.hint;
  if (theirs) stage.push(dress(theirs, actions.length, seats));
  else markSolved(puzzle.id, alone);
}

const stage = new Stage(PifrogScene, dress(start, 0, seats), {
  play,
  why: (action) => whyNot({ options, actions: [...actions, action] }),
  title: () => [_("Puzzle {number}", { number: puzzles.findIndex(([id]) => id === puzzle.id) + 1 })],
  prompt({ outcome }) {
    const moves = puzzle.moves - actions.length / 2;
    if (outcome) return _("Solved!");
    if (actions.length)
      return moves === 1
        ? _("Good! Now win with one move.")
        : _("Good! Now win in {moves} moves.", { moves });
    if (moves === 1)
      return [_("Win for the pigs with one move."), _("Win for the frogs with one move.")][side];
    return [
      _("Win for the pigs in {moves} moves.", { moves }),
      _("Win for the frogs in {moves} moves.", { moves }),
    ][side];
  },
  stepped: true,
});

const hintButton = roundButton("bulb", _("Hint"), () => {
  if (stage.busy) return;
  alone = false;
  stage.scene.suggest(hint);
});
const nextButton = linkButton("play", _("Next puzzle"), `/puzzles/${nextUnsolved(puzzles, puzzle.id)}`, "go");
byId("tools").append(hintButton, nextButton);

stage.onRest(({ outcome }) => {
  hintButton.hidden = outcome !== null;
  nextButton.hidden = outcome === null;
  if (!outcome) return;
  nextButton.focus();
  sound("fanfare");
  celebrate();
});
wireBar(() =>
  openSheet(
    _("Menu"),
    h(
      "div",
      { class: "menu" },
      linkButton("again", _("Once more"), location.pathname),
      linkButton("forward", _("Next puzzle"), nextButton.href),
      linkButton("board", _("Analysis board"), addressOf({ options, actions })),
      button("sliders", _("Settings"), openSettings),
    ),
  ),
);
stage.start();
