/** The engine's best lines for the position on the analysis board. */

/** @import {Line, Snapshot, Suggestion} from "../../../backend/types.js" */
/** @import {Board} from "../scene/board.js" */

import { backend } from "../../../backend/backend.js";
import { art } from "../../../kit/art.js";
import { make } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { later, screenController } from "../../../kit/lifetime.js";
import { reasonOf } from "../../../kit/refusal.js";
import { fill, h } from "../../../kit/view.js";
import { fingerprint } from "../../../storage/same.js";
import { CREATURES } from "../notation.js";
import { drawArrows } from "./arrows.js";
import { odds } from "./chances.js";

// Someone who is stepping quickly through a game needs no search at each step.
const SETTLE_MS = 200;

export class BestLines {
  element = make("div", { class: "evaluation lines", role: "group", "aria-label": _("Best moves") });
  #wanted = "";
  #timer = 0;
  /** @type {AbortController | undefined} */
  #searching;
  /** @type {Suggestion[]} */
  #found = [];

  /**
   * @param {Board} board
   * @param {(action: string) => void} play
   * @param {boolean} ready Whether the engine is compiled.
   */
  constructor(board, play, ready) {
    this.board = board;
    this.play = play;
    this.ready = ready;
  }

  clear() {
    clearTimeout(this.#timer);
    this.#searching?.abort();
    this.#wanted = "";
    this.#found = [];
    this.#draw();
    fill(this.element);
  }

  /**
   * @param {Line} line
   * @param {Snapshot} snapshot The position after it.
   */
  show(line, { to_move: turn, view }) {
    const key = fingerprint(line);
    if (key === this.#wanted) return this.#draw();
    this.clear();
    if (turn === null || view.setup) return;
    this.#wanted = key;
    const words = this.ready
      ? _("Thinking…")
      : _("The owl who gives hints is waking up. The first time takes a minute.");
    fill(this.element, h("p", {}, art("faces", "level7"), words));
    this.#timer = later(() => this.#search(line, turn), SETTLE_MS);
  }

  /**
   * @param {Line} line
   * @param {number} turn
   */
  async #search(line, turn) {
    this.#searching = screenController();
    const { signal } = this.#searching;
    try {
      const found = await backend.bestLines(line, signal);
      this.ready = true;
      if (signal.aborted) return;
      this.#found = found;
      fill(this.element, ...this.#found.map((suggestion) => this.#card(suggestion, turn)));
      this.#draw();
    } catch (error) {
      if (!signal.aborted) fill(this.element, h("p", {}, reasonOf(error)));
    }
  }

  #draw() {
    drawArrows(
      this.board,
      this.#found.map(({ actions }, rank) => ({ action: actions[0], kind: rank ? "other" : "best" })),
    );
  }

  /**
   * @param {Suggestion} suggestion
   * @param {number} turn
   */
  #card({ actions: [first, ...rest], win_in: winIn, chances }, turn) {
    const winner = winIn && winIn > 0 ? turn : 1 - turn;
    const count = Math.abs(winIn ?? 0);
    const label = [_("The pigs win in {count}", { count }), _("The frogs win in {count}", { count })][winner];
    const verdict = winIn
      ? h(
          "span",
          { class: "odds", role: "img", "aria-label": label, title: label },
          h("span", {}, art("faces", CREATURES[winner]), art("icons", "trophy"), `${count}`),
        )
      : odds(chances);
    return h(
      "button",
      { key: first, type: "button", class: "line", dir: "ltr", onclick: () => this.play(first) },
      h("strong", {}, first),
      verdict,
      h("small", {}, rest.join(" ")),
    );
  }
}
