/**
 * The enlarged ring of directions. It stands clear of its piece, of the eight squares around it and of its
 * way ahead, so that the neighbours stay in sight and turning cannot be mistaken for stepping.
 */

/** @import {Board} from "./board.js" */

import { art, icon } from "../../../kit/art.js";
import { make, update } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { range } from "../../../kit/view.js";
import { CREATURES, FACINGS } from "../notation.js";

const MARGIN_PX = 3;
// The words change once the ring is open, and a refusal may take more lines.
const PROMPT_GROWS_PX = 20;
const BEARINGS = 24;
// From the piece's middle to the ring's edge, in squares.
const GAPS = [1.55, 1.85, 2.15, 2.55, 3.1, 3.6, 4.4, 5.2];
// What it costs to cover each thing, against 1 for each square further from the piece.
const COSTS = { keptClear: 1e9, ready: 1e7, prompt: 1e5, piece: 14, control: 1 };

export class Dial {
  element = make("div", {
    class: "dial",
    role: "group",
    dir: "ltr",
    "aria-label": _("Turn the piece"),
  });
  /** It points from the ring to the piece, and passes under other pieces. */
  tail = make("span", { class: "dial-tail" });
  #figure = make("span", {}, ...CREATURES.map((creature) => art("pifrog", creature, `art ${creature}`)));
  #centre = make(
    "button",
    { type: "button", class: "dial-centre", "aria-label": _("Put the piece down") },
    this.#figure,
  );
  /** @type {Map<string, HTMLElement>} */
  #arrows = new Map();
  #facing = "";

  /**
   * @param {Board} board
   * @param {(facing: string, button: HTMLElement) => void} onTurn
   * @param {() => void} onClose
   */
  constructor(board, onTurn, onClose) {
    this.board = board;
    for (const [way, words] of Object.entries(FACINGS)) {
      const attributes = {
        type: "button",
        class: "dial-arrow",
        "data-facing": way,
        "aria-label": _("Face {facing}", { facing: words }),
        onclick: (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) =>
          onTurn(way, currentTarget),
        onpointerenter: () => this.#preview(way),
        onfocus: () => this.#preview(way),
        onpointerleave: () => this.#preview(this.#facing),
      };
      this.#arrows.set(way, make("button", attributes, icon("arrow")));
    }
    this.#centre.addEventListener("click", onClose);
    this.element.append(...this.#arrows.values(), this.#centre);
    this.close();
  }

  /** @param {{square: string, side: number, facing: string, allowed: string[], keepClear: string[]}} piece */
  open({ square, side, facing, allowed, keepClear }) {
    this.#place(square, keepClear);
    for (const [way, arrow] of this.#arrows) {
      const angle = this.board.angle(way);
      arrow.classList.toggle("current", way === facing);
      arrow.classList.toggle("unavailable", !allowed.includes(way));
      update(arrow, "aria-current", `${way === facing}`);
      arrow.style.left = `${50 + 35.5 * Math.sin((angle * Math.PI) / 180)}%`;
      arrow.style.top = `${50 - 35.5 * Math.cos((angle * Math.PI) / 180)}%`;
      arrow.querySelector("svg")?.style.setProperty("rotate", `${angle}deg`);
    }
    this.#facing = facing;
    this.#preview(facing);
    update(this.element, "data-side", CREATURES[side]);
    this.#reveal(true);
  }

  close() {
    this.#reveal(false);
  }

  /** @param {boolean} open Closed, it has no size. Hiding it would have all its pictures styled and painted anew. */
  #reveal(open) {
    for (const part of [this.element, this.tail]) part.classList.toggle("open", open);
    update(this.element, "aria-hidden", `${!open}`);
    for (const button of this.element.children) update(button, "tabindex", open ? "0" : "-1");
  }

  /** @param {string} facing */
  arrow(facing) {
    return this.#arrows.get(facing) ?? null;
  }

  /** @param {string} way */
  #preview(way) {
    this.#figure.style.rotate = `${this.board.angle(way)}deg`;
  }

  /**
   * Of the places around the piece that are wholly on the screen, take the one that hides least.
   * @param {string} square
   * @param {string[]} keepClear
   */
  #place(square, keepClear) {
    const { board } = this;
    const radius = this.element.offsetWidth / 2;
    const own = board.at(square).getBoundingClientRect();
    const cell = own.width;
    const screen = [innerWidth, innerHeight];
    const [x, y] = [own.x + cell / 2, own.y + own.height / 2];
    /** @type {(name: string, reach?: number) => DOMRect} */
    const boxAround = (name, reach = 0) => {
      const [across, down] = board.cell(name).map((index, axis) => index - board.cell(square)[axis] - reach);
      const side = cell * (1 + 2 * reach);
      return new DOMRect(own.x + across * cell, own.y + down * cell, side, side);
    };
    /** @type {(selector: string, cost: number, spare?: number) => {box: DOMRect, cost: number}[]} */
    const onPage = (selector, cost, spare = 0) =>
      [...document.querySelectorAll(selector)].map((element) => {
        const { x: left, y: top, width, height } = element.getBoundingClientRect();
        return { box: new DOMRect(left, top - spare, width, height + 2 * spare), cost };
      });
    const obstacles = [
      { box: boxAround(square, 1), cost: COSTS.keptClear },
      ...keepClear.map((name) => ({ box: boxAround(name), cost: COSTS.keptClear })),
      ...[...board.pieces.keys()].map((name) => ({ box: boxAround(name), cost: COSTS.piece })),
      ...onPage(".bar .button, #tools .button", COSTS.control),
      ...onPage("#prompt", COSTS.prompt, PROMPT_GROWS_PX),
      ...onPage(".clock", COSTS.prompt),
      ...onPage(".ready", COSTS.ready),
    ]
      .filter(({ box }) => box.width > 0)
      .map(({ box: { left, right, top, bottom }, cost }) => ({ box: { left, right, top, bottom }, cost }));
    /** @type {(value: number, length: number) => number} */
    const onScreen = (value, length) =>
      Math.min(Math.max(value, radius + MARGIN_PX), length - radius - MARGIN_PX);

    let best = { left: x, top: y, cost: Infinity };
    for (const index of range(GAPS.length * BEARINGS)) {
      const distance = radius + cell * GAPS[Math.floor(index / BEARINGS)];
      const bearing = (index * 2 * Math.PI) / BEARINGS;
      const left = onScreen(x + distance * Math.sin(bearing), screen[0]);
      const top = onScreen(y - distance * Math.cos(bearing), screen[1]);
      let cost = Math.hypot(left - x, top - y) / cell;
      for (const { box, cost: weight } of obstacles) {
        if (cost >= best.cost) break;
        const gap = Math.hypot(
          Math.max(box.left - left, 0, left - box.right),
          Math.max(box.top - top, 0, top - box.bottom),
        );
        cost += weight * Math.min(1, Math.max(0, radius - gap) / cell);
      }
      if (cost < best.cost) best = { left, top, cost };
    }
    const { left, top } = best;
    this.element.style.translate = `${left - radius}px ${top - radius}px`;
    const length = (Math.hypot(left - x, top - y) - cell * 0.45) / (2 * radius);
    const bearing = Math.atan2(y - top, x - left);
    this.tail.style.transform = `translate(${left}px, ${top}px) rotate(${bearing}rad) scaleX(${length})`;
  }
}
