/** Pick a question, guess, and watch more and more real games answer it. */

/** @import {Screen} from "../../../app/types.js" */
/** @import {Estimate} from "./sample.js" */

import { showScreen } from "../../../app/frame.js";
import { keepAddress } from "../../../app/router.js";
import { backend } from "../../../backend/backend.js";
import { button } from "../../../kit/buttons.js";
import { choice } from "../../../kit/fields.js";
import { _ } from "../../../kit/i18n.js";
import { pause } from "../../../kit/motion.js";
import { toastReason } from "../../../kit/sheet.js";
import { h, redraw } from "../../../kit/view.js";
import { figure, grouped, histogram, intervals, SCALES } from "./charts.js";
import { QUESTIONS } from "./questions.js";
import { added, estimate, total } from "./sample.js";

const STAGES = [10, 100, 10_000];
/** Each stage comes in this many helpings, so that the histogram can be seen to fill. */
const HELPINGS = 5;

/** @param {string} name */
function begin(name) {
  const question = QUESTIONS[name];
  return {
    name,
    question,
    guess: SCALES[question.measure].most / 4,
    counts: question.kinds.map(() => /** @type {number[]} */ ([])),
    stages: /** @type {Estimate[][]} */ ([]),
    done: 0,
    isPlaying: false,
  };
}

/** @param {Screen<{most_games: number}>} screen */
export function open({ data: { most_games: most }, address }) {
  const asked = address.split("#")[1] ?? "";
  let now = begin(Object.hasOwn(QUESTIONS, asked) ? asked : Object.keys(QUESTIONS)[0]);

  /** @param {string} name */
  function ask(name) {
    now = begin(name);
    keepAddress(`/experiment#${name}`);
  }

  async function play() {
    const own = now;
    const { measure, kinds } = own.question;
    const wanted = STAGES[own.done];
    const left = () => wanted - total(own.counts[0]);
    const helping = Math.min(most, Math.ceil(left() / HELPINGS));
    own.isPlaying = true;
    try {
      while (left() > 0 && own === now) {
        const games = Math.min(helping, left());
        const playing = kinds.map(({ options, bots }) =>
          backend.experiment("frogiz", { options, bots, games, seed: Math.floor(Math.random() * 2 ** 48) }),
        );
        const [trials] = await Promise.all([Promise.all(playing), pause(0.5)]);
        own.counts = own.counts.map((counts, kind) => added(counts, trials[kind][measure]));
        own.stages[own.done] = own.counts.map((counts) => estimate(measure, counts));
        redraw();
      }
      own.done++;
    } catch (error) {
      toastReason(error);
    }
    own.isPlaying = false;
  }

  showScreen(() => {
    const { name, question, guess, counts, stages, done, isPlaying } = now;
    const { measure } = question;
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      (now.guess = target.valueAsNumber);
    const { most: max, step } = SCALES[measure];
    const slider = { type: "range", min: 0, max, step, value: guess, disabled: stages.length > 0, oninput };
    const questions = Object.entries(QUESTIONS).map(([value, { title }]) => ({ value, label: title }));
    const next =
      done < STAGES.length
        ? button("play", _("Play {games} games", { games: grouped(STAGES[done]) }), play, "go", {
            key: "next",
            "aria-busy": isPlaying,
          })
        : button("again", _("Once more"), () => ask(name), "", { key: "next" });
    return [
      h(
        "section",
        { class: "panel stack asking" },
        choice(_("Pick a question"), questions, name, ask, "wrapping"),
        h("p", {}, question.guess),
        h(
          "label",
          { key: name },
          h("strong", {}, _("Your guess: {guess}", { guess: figure(measure, guess) })),
          h("input", { ...slider, dir: "ltr" }),
        ),
        next,
      ),
      h(
        "section",
        { class: "panel stack", "aria-live": "polite", "aria-busy": isPlaying },
        histogram(question, counts),
        intervals(question, stages, guess),
        h(
          "small",
          {},
          _(
            "The computer plays real games between two players. Each bar below the chart holds the true answer 19 times in 20, and the line is your guess.",
          ),
        ),
      ),
    ];
  });
}
