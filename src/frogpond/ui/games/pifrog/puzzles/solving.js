/** Solving a position on the board: a puzzle, an exercise of the course, or a mistake of one's own. */

/** @import {Screen} from "../../../app/types.js" */
/** @import {Moment, PuzzleAnswer} from "../../../backend/types.js" */
/** @import {Child} from "../../../kit/view.js" */

import { onMenu } from "../../../app/frame.js";
import { linkButton, withWayBack } from "../../../app/links.js";
import { go } from "../../../app/router.js";
import { openSettings } from "../../../features/settings/settings.js";
import { asSnapshot } from "../../../features/stage/as_snapshot.js";
import { celebrate } from "../../../features/stage/confetti.js";
import { Stage } from "../../../features/stage/stage.js";
import { button, roundButton } from "../../../kit/buttons.js";
import { built, byId } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { Refusal } from "../../../kit/refusal.js";
import { openSheet, toastReason } from "../../../kit/sheet.js";
import { sound } from "../../../kit/sound.js";
import { h } from "../../../kit/view.js";
import { actOut, sides, whyNot } from "../analysis/positions.js";
import { analysisAddress } from "../notation.js";
import { markHelped, markSolved, noteResult } from "./progress.js";

/**
 * @typedef {object} Task
 * @property {string} id
 * @property {Record<string, any>} options With the position.
 * @property {Moment} start
 * @property {string} hint For the first move.
 * @property {boolean} isRated
 * @property {(isSolved: boolean) => Child[]} title
 * @property {(moves: number) => string} prompt After this many of the solver's moves.
 * @property {(actions: string[]) => Promise<PuzzleAnswer & {why?: string}>} attempt
 * @property {string} nextWords
 * @property {() => Promise<string> | string} next Its address.
 */

/**
 * @param {Task} task
 * @param {Pick<Screen<unknown>, "address" | "game" | "signal">} screen
 */
export function solve(task, { address, game, signal }) {
  const { id, options, start } = task;
  const seats = sides(start.to_move ?? 0);
  /** @type {string[]} */
  let actions = [];
  let { hint } = task;
  let isSolved = false;

  function helped() {
    if (isSolved) return;
    if (task.isRated) noteResult(id, false);
    markHelped(id);
  }

  /** @param {string} action */
  async function play(action) {
    const before = stage.snapshot;
    const tried = [...actions, action];
    const { right, reply, moments, refutation, ...answer } = await task.attempt(tried);
    if (!right) {
      helped();
      sound("oops");
      stage.say(refutation.length ? _("Not quite. Watch what happens.") : _("Not quite."));
      await actOut(stage, { options, actions: [...tried, ...refutation] }, actions.length, signal);
      stage.push(before);
      throw new Refusal("wrong", [answer.why, _("Try another move.")].filter(Boolean).join(" "));
    }
    actions = reply ? [...tried, reply] : tried;
    hint = answer.hint ?? "";
    if (!reply) finish();
    stage.push(asSnapshot(game.name, { ...moments[0], legal_actions: [] }, tried.length, seats));
    if (reply) stage.push(asSnapshot(game.name, moments[1], actions.length, seats));
  }

  function finish() {
    if (task.isRated) noteResult(id, true);
    markSolved(id);
    isSolved = true;
  }

  const stage = new Stage(game.Scene, asSnapshot(game.name, start, 0, seats), {
    play,
    why: async (action) => (isSolved ? null : whyNot({ options, actions: [...actions, action] })),
    title: () => task.title(isSolved),
    prompt: () => (isSolved ? _("Solved!") : task.prompt(actions.length / 2)),
    stepped: true,
  });

  const hintButton = built(
    roundButton("bulb", _("Hint"), () => {
      if (stage.busy) return;
      helped();
      stage.scene.suggest(hint);
    }),
  );
  const goOn = () => Promise.resolve(task.next()).then(go).catch(toastReason);
  const nextButton = built(button("play", task.nextWords, goOn, "go"));
  byId("tools").append(hintButton, nextButton);

  stage.onRest(() => {
    const isNews = isSolved && nextButton.hidden;
    hintButton.hidden = isSolved;
    nextButton.hidden = !isSolved;
    if (!isNews) return;
    nextButton.focus();
    sound("fanfare");
    celebrate();
  });

  /** The board shows the winning line, so opening it is help, in this tab or in another. */
  function analysisLink() {
    const board = withWayBack(analysisAddress({ options, actions }), address);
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
        button("forward", task.nextWords, goOn),
        analysisLink(),
        button("sliders", _("Settings"), openSettings),
      ),
    ),
  );
  stage.start();
}
