/** A lesson: scripted snapshots on the real table, with a hand that points at the one thing to tap. */

/** @import {Screen} from "../../app/types.js" */
/** @import {Snapshot} from "../../backend/types.js" */

import { showWayBack } from "../../app/frame.js";
import { backButton, linkButton, wayBack } from "../../app/links.js";
import { keepAddress } from "../../app/router.js";
import { art } from "../../kit/art.js";
import { roundButton } from "../../kit/buttons.js";
import { built, byId } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { later } from "../../kit/lifetime.js";
import { pause } from "../../kit/motion.js";
import { sound } from "../../kit/sound.js";
import { fill, h } from "../../kit/view.js";
import { speak, speakOrExplain } from "../../kit/voice.js";
import { remember } from "../../storage/device.js";
import { faceOf } from "../players/characters.js";
import { me } from "../players/player.js";
import { celebrate } from "../stage/confetti.js";
import { Stage } from "../stage/stage.js";
import { placeIn } from "../stage/stepper.js";

// Long enough to hear a short sentence, by its length. The speed setting is for movement, not for words.
const MS_A_SENTENCE = 800;
const MS_A_LETTER = 64;

/**
 * What `frames` in service/learning/lessons.py gives.
 * @typedef {object} Frame
 * @property {Snapshot} snapshot
 * @property {string[]} allowed
 * @property {Record<string, number>} next
 * @property {string} words
 * @property {string} once_picked
 * @property {string[]} marks
 */

/** @param {Screen<{frames: Frame[]}>} screen */
export function open({ data: { frames }, address, game }) {
  const [page] = address.split("#");
  const from = wayBack(address);
  const snapshots = frames.map(({ snapshot }) => snapshot);
  const lastVersion = Math.max(...snapshots.map(({ version }) => version));
  const frameOf = (/** @type {Snapshot} */ snapshot) => frames[snapshots.indexOf(snapshot)];
  for (const seat of snapshots.flatMap(({ seats }) => seats)) {
    if (seat.yours) Object.assign(seat, { ...me(), help: "show" });
  }

  const stage = new Stage(game.Scene, snapshots[placeIn(address, frames.length - 1) ?? 0], {
    async play(action) {
      // The words were about the board as it was, and the next ones wait until it is at rest.
      stage.say(_("That's it!"));
      advance(action);
    },
    async why(action) {
      const words = wordsFor(stage.snapshot) ?? null;
      const isAllowed = frameOf(stage.snapshot).allowed.includes(action);
      return isAllowed ? _("You may do that in a game. For now, follow the hand.") : words;
    },
    prompt: wordsFor,
    title({ version }) {
      const attributes = { max: lastVersion, value: version, "aria-hidden": "true" };
      return [h("span", { class: "unseen" }, _("Learn to play")), h("progress", attributes)];
    },
  });

  /**
   * @param {Snapshot} snapshot
   * @returns {string | undefined}
   */
  function wordsFor(snapshot) {
    const { words, once_picked: oncePicked } = frameOf(snapshot);
    return (stage.scene.hasPicked && oncePicked) || words || undefined;
  }

  /** @param {string} [action] The learner's, if it is their turn. */
  function advance(action) {
    const { next } = frameOf(stage.snapshot);
    const index = action ? next[action] : Object.values(next)[0];
    for (const mark of stage.root.querySelectorAll(".noted")) mark.remove();
    if (index === undefined) return finish();
    keepAddress(`${page}#${index}`);
    stage.push(snapshots[index]);
  }

  function finish() {
    const { seats } = stage.snapshot;
    const learner = faceOf(
      seats,
      seats.findIndex((seat) => seat.yours),
    );
    const praise = _("You can play now!");
    const panel = byId("ending");
    fill(
      panel,
      h(
        "div",
        {},
        h(
          "div",
          { class: "winners" },
          h("span", { class: "winner" }, art("icons", "crown", "crown"), learner),
        ),
        h("h2", { id: "ending-title" }, praise),
      ),
      h(
        "div",
        { class: "ending-next" },
        from ? backButton(from) : linkButton("play", _("Play"), `/new/${game.name}`, "go"),
        game.hasChallenges &&
          linkButton(art("icons", "star", "icon"), _("Challenges"), `/challenges/${game.name}`),
        linkButton("again", _("Once more"), page),
      ),
    );
    panel.hidden = false;
    panel.focus();
    remember(`learned:${game.name}`, true);
    sound("fanfare");
    speak(praise);
    celebrate();
  }

  stage.onRest(async (snapshot) => {
    const { words, marks } = frameOf(snapshot);
    for (const square of marks) {
      stage.root
        .querySelector(`[data-square="${square}"]`)
        ?.append(built(art("faces", "react-heart", "noted")));
    }
    if (snapshot.legal_actions.length) return stage.scene.nudge();
    if (words) {
      speak(words);
      later(advance, MS_A_SENTENCE + words.length * MS_A_LETTER);
    } else {
      await pause(0.3);
      advance();
    }
  });
  // Once a piece is picked up or put down, the hand moves on to the next tap.
  for (const input of ["click", "keyup"])
    stage.root.addEventListener(input, () => stage.busy || stage.scene.nudge());

  // Browsers stay silent until the first tap, so the words can be asked for again.
  byId("tools").append(
    built(roundButton("sound", _("Say it again"), () => speakOrExplain(byId("prompt").textContent ?? ""))),
  );
  showWayBack(from);
  stage.start();
}
