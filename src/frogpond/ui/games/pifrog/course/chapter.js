/** A chapter's idea, shown on the board a page at a time. Its last page leads to its positions. */

/** @import {Screen} from "../../../app/types.js" */
/** @import {Moment} from "../../../backend/types.js" */
/** @import {PifrogScene} from "../scene/scene.js" */

import { linkButton } from "../../../app/links.js";
import { keepAddress } from "../../../app/router.js";
import { asSnapshot } from "../../../features/stage/as_snapshot.js";
import { Stage } from "../../../features/stage/stage.js";
import { placeIn, Stepper } from "../../../features/stage/stepper.js";
import { built, byId } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { pause } from "../../../kit/motion.js";
import { h } from "../../../kit/view.js";
import { drawArrows } from "../analysis/arrows.js";
import { sides } from "../analysis/positions.js";

/**
 * @typedef {object} Page
 * @property {Moment[]} moments Those that lead to it from the page before. The last is its own.
 * @property {number} actions How many come before that last one.
 * @property {string} words
 * @property {string[]} arrows
 */

/** @param {Screen<{id: string, title: string, side: number, pages: Page[]}>} screen */
export function open({ data: { id, title, side, pages }, address, game, signal }) {
  const last = pages.length - 1;
  let shown = placeIn(address, last) ?? 0;
  let turns = 0;

  const snapshotsOf = (/** @type {Page} */ { moments, actions }) =>
    moments.map((moment, index) =>
      asSnapshot(game.name, moment, actions - moments.length + index + 1, sides(side)),
    );

  /** @param {number} at */
  async function turnTo(at) {
    const [turn, all] = [++turns, snapshotsOf(pages[at])];
    const [first, ...rest] = at === shown + 1 ? all : [{ ...all[all.length - 1], events: [] }];
    shown = at;
    keepAddress(`/course/${id}#${at}`);
    stage.say(pages[at].words);
    stage.skipTo(first);
    for (const snapshot of rest) {
      await stage.caughtUp();
      await pause(1);
      if (turn === turns) stage.push(snapshot);
    }
  }

  const stepper = new Stepper(turnTo, false, signal);
  const stage = new Stage(game.Scene, snapshotsOf(pages[shown]).reverse()[0], {
    play: async () => {},
    why: async () => null,
    title: () => [_("Strategy"), h("small", { class: "day" }, " ", title)],
    prompt: () => pages[shown].words,
    stepped: true,
    silent: true,
  });
  const practise = built(linkButton("play", _("Try it"), `/course/${id}/1`, "go"));
  stage.root.classList.add("stepped", "with-analysis", "chapter");
  byId("talk").after(stepper.element);
  stepper.element.append(practise);
  stepper.set(shown, last);
  stage.onRest(({ actions }) => {
    const arrows = actions === pages[shown].actions ? pages[shown].arrows : [];
    drawArrows(
      /** @type {PifrogScene} */ (stage.scene).board,
      arrows.map((action) => ({ action, kind: "best" })),
    );
    practise.classList.toggle("go", shown === last);
    stepper.element.classList.toggle("has-more", shown < last);
  });
  stage.start();
}
