/** One challenge. The backend plays each action, and the stars stay on this device. */

/** @import {Screen} from "../../app/types.js" */
/** @import {Moment} from "../../backend/types.js" */
/** @import {Challenge, ChallengesPart, ListedChallenge} from "./types.js" */

import { linkButton } from "../../app/links.js";
import { keepAddress } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { art } from "../../kit/art.js";
import { button, roundButton } from "../../kit/buttons.js";
import { built, byId, make } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { pause, pointAt } from "../../kit/motion.js";
import { Refusal, reasonOf } from "../../kit/refusal.js";
import { sound } from "../../kit/sound.js";
import { fill, h, range } from "../../kit/view.js";
import { speak, speakOrExplain } from "../../kit/voice.js";
import { roster } from "../../storage/device.js";
import { asSnapshot } from "../stage/as_snapshot.js";
import { celebrate } from "../stage/confetti.js";
import { Stage } from "../stage/stage.js";
import { MOST_STARS, starRow, starsEarned } from "./stars.js";

/** In the address, among the actions so far. */
const HINTED = "hint";
/** For the action, the capture that answers it, and a look at what has happened. */
const SETBACK_BEATS = 6;

/** @param {Screen<{challenge: Challenge, challenges: ListedChallenge[]}, ChallengesPart>} screen */
export async function open({ data: { challenge, challenges }, address, game, parts: [part], signal }) {
  const { id, fewest, words } = challenge;
  const [page, place = ""] = address.split("#");
  const index = challenges.findIndex(([each]) => each === id);
  const seats = part.seats(challenge.seat);
  const shown = (/** @type {Moment} */ moment, /** @type {number} */ count) =>
    asSnapshot(game.name, moment, count, seats);
  const attempt = (/** @type {string[]} */ tried) => backend.attemptChallenge(game.name, id, tried);

  let hinted = place.split(",").includes(HINTED);
  let actions = place.split(",").filter((each) => each && each !== HINTED);
  const resumed = actions.length ? await attempt(actions).catch((error) => void reasonOf(error)) : undefined;
  const first = resumed?.stands && !resumed.moments[0].outcome ? resumed.moments[0] : challenge.start;
  if (first === challenge.start) actions = [];

  function keepPlace() {
    const kept = [...actions, ...(hinted ? [HINTED] : [])];
    keepAddress(kept.length ? `${page}#${kept}` : page);
  }

  /** @param {string} action */
  async function play(action) {
    const tried = [...actions, action];
    const { moments, stands } = await attempt(tried);
    const last = moments[moments.length - 1];
    if (!stands) {
      for (const [step, moment] of moments.slice(0, -1).entries())
        stage.push(shown(moment, tried.length + step));
      await pause(SETBACK_BEATS);
      sound("oops");
      stage.push(shown(last, actions.length));
      throw new Refusal("caught", _("Oops, caught! Try another way."));
    }
    actions = tried;
    if (last.outcome) {
      roster.improve(roster.current, "challenges", { [id]: starsEarned(actions.length, fewest, hinted) });
      keepAddress(page);
    } else keepPlace();
    stage.push(shown(last, actions.length));
  }

  const stage = new Stage(part.scene(challenge), shown(first, actions.length), {
    play,
    why: (action) => attempt([...actions, action]).then(() => null, reasonOf),
    title: () => [_("Challenge {number}", { number: index + 1 })],
    /** @returns {string | undefined} */
    prompt({ outcome }) {
      if (outcome) return _("Solved!");
      if (stage.scene.hasPicked) return undefined;
      return actions.length ? words[0] : words.join(" ");
    },
    stepped: true,
  });

  function startAgain() {
    if (stage.busy) return;
    const hadEnded = !byId("ending").hidden;
    [actions, hinted] = [[], false];
    keepPlace();
    byId("ending").hidden = true;
    stage.skipTo(shown(challenge.start, 0));
    if (hadEnded) byId("status").focus({ preventScroll: true });
  }

  async function giveHint() {
    const asked = stage.snapshot;
    if (stage.busy || asked.outcome) return;
    try {
      const { action } = await backend.challengeHint(game.name, id, actions, signal);
      if (stage.busy || stage.snapshot !== asked) return;
      if (action === null) {
        stage.say(_("It is easier from the start."), true);
        return pointAt(againButton);
      }
      hinted = true;
      keepPlace();
      stage.scene.suggest(action);
    } catch (error) {
      stage.say(reasonOf(error), true);
    }
  }

  /** One dot for each action of the shortest way, which leads to the star. */
  function drawTrail() {
    const count = Math.min(stage.snapshot.actions, actions.length);
    trail.setAttribute("aria-label", _("Moves: {count}. The shortest way: {fewest}.", { count, fewest }));
    fill(
      trail,
      ...range(fewest).map((step) => h("span", { class: step < count ? "dot taken" : "dot" })),
      count > fewest ? h("bdi", { dir: "ltr" }, `+${count - fewest}`) : art("icons", "star"),
    );
  }

  function finish() {
    const stars = starsEarned(actions.length, fewest, hinted);
    const isBest = stars === MOST_STARS;
    const advice = actions.length > fewest ? _("There is a shorter way.") : _("Now try it without a hint.");
    const remark = isBest ? _("That is the shortest way!") : advice;
    const [next] = challenges[index + 1] ?? [];
    const panel = byId("ending");
    fill(
      panel,
      h("div", {}, starRow(stars), h("h2", { id: "ending-title" }, _("Solved!")), h("p", {}, remark)),
      h(
        "div",
        { class: "ending-next" },
        next
          ? linkButton("play", _("Next challenge"), `/challenges/${game.name}/${next}`, "go")
          : linkButton("play", _("Play"), `/new/${game.name}`, "go"),
        button("again", _("Once more"), startAgain),
      ),
    );
    panel.hidden = false;
    panel.focus();
    sound(isBest ? "fanfare" : "chime");
    speak(`${_("Solved!")} ${remark}`);
    if (isBest) celebrate();
  }

  const trail = make("div", { class: "trail", role: "img" });
  const againButton = built(roundButton("again", _("Once more"), startAgain));
  byId("talk").before(
    make("div", { class: "challenge-goal" }, part.picture(challenge.goal, challenge.seat), trail),
    make(
      "div",
      { class: "challenge-tools" },
      againButton,
      roundButton("bulb", _("Hint"), giveHint),
      // Browsers stay silent until the first tap, so the words can be asked for again.
      roundButton("sound", _("Say it again"), () => speakOrExplain(words.join(" "))),
    ),
  );
  stage.root.classList.add("challenge");
  stage.onShow(drawTrail, signal);
  stage.onRest(({ outcome }) => {
    if (outcome) finish();
    // In the very first one, the hand shows how to begin.
    else if (index === 0) stage.scene.nudge();
  });
  keepPlace();
  stage.start();
}
