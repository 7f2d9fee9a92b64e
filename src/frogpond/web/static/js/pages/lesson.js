/** A lesson: scripted snapshots on the real table, with a hand that points at the one thing to tap. */

/** @import {Snapshot} from "../lib/types.js" */

import { faceOf } from "../lib/cast.js";
import { art, byId, embedded, fill, h, linkButton, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { remember } from "../lib/memory.js";
import { pause } from "../lib/motion.js";
import { me } from "../lib/player.js";
import { wireBar } from "../lib/settings.js";
import { sound } from "../lib/sound.js";
import { speak } from "../lib/voice.js";
import { celebrate } from "../table/confetti.js";
import { Stage, sceneFor } from "../table/stage.js";

// Long enough to hear a short sentence, by its length.
const BEATS_A_LETTER = 0.16;

/** @type {{frames: {snapshot: Snapshot, words: string, once_picked: string, marks: string[]}[]}} */
const { frames } = embedded();
const { game } = frames[0].snapshot;
for (const seat of frames.flatMap(({ snapshot }) => snapshot.seats)) {
  if (seat.yours) Object.assign(seat, { ...me(), help: "show" });
}

const stage = new Stage(await sceneFor(game), frames[0].snapshot, {
  play: async () => advance(),
  why: async () => null,
  prompt({ version }) {
    const { words, once_picked: oncePicked } = frames[version];
    return (stage.root.querySelector(".square[aria-pressed=true]") && oncePicked) || words || undefined;
  },
  title({ version }) {
    const attributes = { max: frames.length - 1, value: version, "aria-hidden": "true" };
    return [h("span", { class: "unseen" }, _("Learn to play")), h("progress", attributes)];
  },
});

function advance() {
  const next = frames[stage.snapshot.version + 1];
  if (next) stage.push(next.snapshot);
  else finish();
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
      h("div", { class: "winners" }, h("span", { class: "winner" }, art("icons", "crown", "crown"), learner)),
      h("h2", { id: "ending-title" }, praise),
    ),
    h(
      "div",
      { class: "ending-next" },
      linkButton("play", _("Play"), `/new/${game}`, "go"),
      linkButton("again", _("Once more"), location.pathname),
    ),
  );
  panel.hidden = false;
  panel.focus();
  remember(`learned:${game}`, true);
  sound("fanfare");
  speak(praise);
  celebrate();
}

stage.onRest(async ({ version, legal_actions: legal }) => {
  const { words, marks } = frames[version];
  for (const mark of stage.root.querySelectorAll(".noted")) mark.remove();
  for (const square of marks) {
    stage.root.querySelector(`[data-square="${square}"]`)?.append(art("faces", "react-heart", "noted"));
  }
  if (legal.length) return stage.scene.nudge();
  if (words) speak(words);
  await pause(words ? 2 + words.length * BEATS_A_LETTER : 0.3);
  advance();
});
// Once a piece is picked up or put down, the hand moves on to the next tap.
stage.root.addEventListener("click", () => stage.busy || stage.scene.nudge());

// Browsers stay silent until the first tap, so the words can be asked for again.
byId("tools").append(roundButton("sound", _("Say it again"), () => speak(byId("prompt").textContent ?? "")));
wireBar();
stage.start();
