/** An experiment's histogram, and its intervals on the scale of the guess. */

/** @import {Child} from "../../../kit/view.js" */
/** @import {Question} from "./questions.js" */
/** @import {Estimate, Measure} from "./sample.js" */

import { _, percent } from "../../../kit/i18n.js";
import { h, range } from "../../../kit/view.js";
import { total } from "./sample.js";

export const SCALES = { points: { most: 1, step: 0.01 }, turns: { most: 200, step: 1 } };
const TURNS_A_BAR = 5;
const TICKS = 4;

/** @type {(measure: Measure, value: number, digits?: number) => string} */
export function figure(measure, value, digits = 0) {
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return measure === "points"
    ? percent(value, exactly)
    : value.toLocaleString(document.documentElement.lang, exactly);
}

/** @param {number} games */
export const grouped = (games) => games.toLocaleString(document.documentElement.lang);

/** @type {(measure: Measure, value: number) => string} */
const along = (measure, value) => `${100 * Math.min(1, Math.max(0, value / SCALES[measure].most))}%`;

/** @type {(kind: number, kinds: unknown[]) => string} */
const shade = (kind, kinds) => `interval${kind < kinds.length - 1 ? " other" : ""}`;

/** @type {(labels: string[], className: string) => Child} */
const axis = (labels, className) =>
  h(
    "div",
    { class: `axis ${className}`, "aria-hidden": "true" },
    labels.map((words) => h("span", {}, words)),
  );

/** @param {Measure} measure */
const ticks = (measure) =>
  axis(
    range(TICKS + 1).map((tick) => figure(measure, (tick * SCALES[measure].most) / TICKS)),
    "ticks",
  );

/** @type {(question: Question, counts: number[][]) => Child} `counts` are by kind of game. */
export function histogram({ measure }, counts) {
  const barCount = measure === "points" ? 3 : SCALES.turns.most / TURNS_A_BAR;
  const barOf = (/** @type {number} */ value) =>
    measure === "points" ? value : Math.min(barCount - 1, Math.floor(value / TURNS_A_BAR));
  const bars = counts.map((own) =>
    range(barCount).map((bar) => total(own, (value) => +(barOf(value) === bar))),
  );
  const tallest = Math.max(4, ...bars.flat());
  const layers = bars.map((own, kind) =>
    h(
      "div",
      { class: `bars ${measure}${kind < bars.length - 1 ? " other" : ""}` },
      own.map((games) =>
        h(
          "span",
          { style: { height: `${(88 * games) / tallest}%` } },
          measure === "points" && h("b", {}, grouped(games)),
        ),
      ),
    ),
  );
  return h(
    "div",
    { class: "chart", dir: "ltr" },
    h("div", { class: "histogram", role: "img", "aria-label": _("Histogram of the games so far") }, layers),
    measure === "points" ? axis([_("Lost"), _("Tied"), _("Won")], "results") : ticks(measure),
  );
}

/** @type {(question: Question, stages: Estimate[][], guess: number) => Child} Each stage has an estimate for each kind. */
export function intervals({ measure, kinds }, stages, guess) {
  const rows = stages.map((estimates) => {
    const sentences = estimates.map(({ value, low, high }, kind) => {
      const digits = high - low < SCALES[measure].step * 4 ? 1 : 0;
      const [middle, from, to] = [value, low, high].map((each) => figure(measure, each, digits));
      return _("{name}: {middle}, likely between {from} and {to}", {
        name: kinds[kind].name,
        middle,
        from,
        to,
      });
    });
    const spans = estimates.map(({ low, high }, kind) =>
      h("span", {
        class: shade(kind, estimates),
        style: { left: along(measure, low), right: `calc(100% - ${along(measure, high)})` },
      }),
    );
    return h(
      "li",
      {},
      h(
        "p",
        {},
        h("strong", {}, _("Games: {games}", { games: grouped(estimates[0].games) })),
        sentences.map((words, kind) => h("span", {}, h("i", { class: shade(kind, estimates) }), words)),
      ),
      h(
        "div",
        { class: "track", dir: "ltr" },
        spans,
        h("span", { class: "guess", style: { left: along(measure, guess) } }),
      ),
    );
  });
  return (
    rows.length > 0 &&
    h("div", { class: "intervals" }, h("ol", {}, rows), h("div", { dir: "ltr" }, ticks(measure)))
  );
}
