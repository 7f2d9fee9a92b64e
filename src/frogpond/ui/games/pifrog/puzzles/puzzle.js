/** One puzzle. The backend judges each action and defends. */

/** @import {Screen} from "../../../app/types.js" */
/** @import {Moment} from "../../../backend/types.js" */
/** @import {Listed} from "./puzzle_progress.js" */

import { onMenu } from "../../../app/frame.js";
import { linkButton, withWayBack } from "../../../app/links.js";
import { backend } from "../../../backend/backend.js";
import { openSettings } from "../../../features/settings/settings.js";
import { asSnapshot } from "../../../features/stage/as_snapshot.js";
import { celebrate } from "../../../features/stage/confetti.js";
import { Stage } from "../../../features/stage/stage.js";
import { button, roundButton } from "../../../kit/buttons.js";
import { built, byId } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { pause } from "../../../kit/motion.js";
import { Refusal } from "../../../kit/refusal.js";
import { openSheet } from "../../../kit/sheet.js";
import { sound } from "../../../kit/sound.js";
import { h } from "../../../kit/view.js";
import { sides, whyNot } from "../analysis/positions.js";
import { analysisAddress } from "../notation.js";
import { markHelped, markSolved, nextUnsolved } from "./puzzle_progress.js";

/** @typedef {{id: string, position: string, moves: number, solution: string[]}} Puzzle */

/** @param {Screen<{puzzle: Puzzle, start: Moment, puzzles: Listed[]}>} screen */
export function open({ data: { puzzle, start, puzzles }, address, game, signal }) {
  const side = start.to_move ?? 0;
  const seats = sides(side);
  const options = { position: puzzle.position };
  /** @type {string[]} */
  let actions = [];
  let hint = puzzle.solution[0];

  /** @param {string} action */
  async function play(action) {
    const before = stage.snapshot;
    const tried = [...actions, action];
    const answer = await backend.attemptPuzzle(puzzle.id, tried, signal);
    const [mine, theirs] = answer.moments;
    stage.push(asSnapshot(game.name, { ...mine, legal_actions: [] }, tried.length, seats));
    if (!answer.right) {
      markHelped(puzzle.id);
      await pause(2.5);
      sound("oops");
      stage.push(before);
      throw new Refusal("wrong", _("That does not win in time. Try another move."));
    }
    actions = answer.reply ? [...tried, answer.reply] : tried;
    hint = answer.hint ?? "";
    if (theirs) stage.push(asSnapshot(game.name, theirs, actions.length, seats));
    else markSolved(puzzle.id);
  }

  const stage = new Stage(game.Scene, asSnapshot(game.name, start, 0, seats), {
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

  const hintButton = built(
    roundButton("bulb", _("Hint"), () => {
      if (stage.busy) return;
      markHelped(puzzle.id);
      stage.scene.suggest(hint);
    }),
  );
  const nextPuzzle = `/puzzles/${nextUnsolved(puzzles, puzzle.id)}`;
  const nextButton = built(linkButton("play", _("Next puzzle"), nextPuzzle, "go"));
  byId("tools").append(hintButton, nextButton);

  stage.onRest(({ outcome }) => {
    hintButton.hidden = outcome !== null;
    nextButton.hidden = outcome === null;
    if (!outcome) return;
    nextButton.focus();
    sound("fanfare");
    celebrate();
  });

  /** The board shows the winning line, so opening it is help, in this tab or in another. */
  function analysisLink() {
    const board = withWayBack(analysisAddress({ options, actions }), address);
    const helped = () => markHelped(puzzle.id);
    const openings = { onclick: helped, onauxclick: helped, oncontextmenu: helped };
    return linkButton("board", _("Analysis board"), board, "", openings);
  }

  onMenu(() =>
    openSheet(
      _("Menu"),
      h(
        "div",
        { class: "menu" },
        linkButton("again", _("Once more"), address),
        linkButton("forward", _("Next puzzle"), nextPuzzle),
        analysisLink(),
        button("sliders", _("Settings"), openSettings),
      ),
    ),
  );
  stage.start();
}
