/** Each side's chance of winning, through a whole game. */

/** @import {Chances, Judgement} from "../../../backend/types.js" */

import { make } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { fill, h } from "../../../kit/view.js";
import { odds } from "../analysis/chances.js";

export class Graph {
  #cursor = make("span", { class: "graph-cursor" });
  #odds = make("div", { class: "graph-odds" });

  /**
   * @param {Judgement[]} judgements
   * @param {number} total The game's actions, of which the last may not be judged yet.
   * @param {(at: number) => void} go
   */
  constructor(judgements, total, go) {
    const all = [judgements[0].before, ...judgements.map(({ after }) => after)];
    // The set-up has no chances, and is left out.
    this.start = Math.max(0, all.findIndex(Boolean));
    this.points = all.slice(this.start).map((each) => each ?? { pigs: 0, frogs: 0 });
    this.length = Math.max(1, total - this.start);
    const marks = judgements.flatMap(({ fault }, at) => (fault ? [{ at, kind: fault.kind }] : []));
    const plot = make(
      "div",
      { class: "graph-plot", role: "img", "aria-label": _("Graph of the chances of winning") },
      h(
        "svg",
        { viewBox: `0 0 ${this.length} 1`, preserveAspectRatio: "none" },
        this.#area("frogs", 0, ({ frogs }) => frogs),
        this.#area("pigs", 1, ({ pigs }) => 1 - pigs),
      ),
      this.#cursor,
      ...marks.map(({ at, kind }) => this.#mark(at, kind)),
    );
    plot.addEventListener("click", ({ clientX }) => {
      const { x, width } = plot.getBoundingClientRect();
      const pixels = (/** @type {number} */ at) => Math.abs(x + this.#share(at) * width - clientX);
      const near = marks.filter(({ at }) => pixels(at) < 10).sort((a, b) => pixels(a.at) - pixels(b.at));
      go(near[0]?.at ?? this.start + Math.round(((clientX - x) / width) * this.length));
    });
    this.element = make("div", { class: "graph", dir: "ltr" }, this.#odds, plot);
  }

  /** @param {number} at */
  show(at) {
    this.#cursor.style.left = `${100 * this.#share(at)}%`;
    const chances = this.points[Math.max(0, at - this.start)];
    fill(this.#odds, chances ? odds(chances) : null);
  }

  /** @param {number} at */
  #share = (at) => Math.max(0, at - this.start) / this.length;

  /**
   * @param {string} name
   * @param {number} edge Where the area starts: the top or the bottom.
   * @param {(chances: Chances) => number} height
   */
  #area(name, edge, height) {
    const line = this.points.map((chances, index) => `L${index} ${height(chances)}`).join("");
    const beyond = this.points.length > this.length ? "h9" : "";
    return h("path", { class: name, d: `M-9 ${edge}V${height(this.points[0])}${line}${beyond}V${edge}z` });
  }

  /**
   * @param {number} at
   * @param {string} kind
   */
  #mark(at, kind) {
    const { pigs, frogs } = this.points[at - this.start];
    const top = `clamp(8px, ${50 * (1 + frogs - pigs)}%, 100% - 8px)`;
    return h("span", { class: `fault-mark ${kind}`, style: { left: `${100 * this.#share(at)}%`, top } });
  }
}
