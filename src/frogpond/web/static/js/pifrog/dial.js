/**
 * The enlarged ring of directions. It stands beside its piece and never over a square that the piece can
 * go to, so turning cannot be mistaken for stepping.
 */

/** @import {Board} from "./board.js" */

import { art, h, icon, range, refill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { CREATURES, FACINGS } from "./notation.js";

const MARGIN_PX = 3;
const BEARINGS = 24;

export class Dial {
  element = h("div", {
    class: "dial",
    role: "group",
    dir: "ltr",
    "aria-label": _("Turn the piece"),
  });
  #tail = h("span", { class: "dial-tail" });
  #centre = h("button", { type: "button", class: "dial-centre", "aria-label": _("Put the piece down") });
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
      this.#arrows.set(way, h("button", attributes, icon("arrow")));
    }
    this.#centre.addEventListener("click", onClose);
    this.element.append(this.#tail, ...this.#arrows.values(), this.#centre);
  }

  /** @param {{square: string, side: number, facing: string, allowed: string[], keepClear: string[]}} piece */
  open({ square, side, facing, allowed, keepClear }) {
    for (const [way, arrow] of this.#arrows) {
      const angle = this.board.angle(way);
      arrow.classList.toggle("current", way === facing);
      arrow.classList.toggle("unavailable", !allowed.includes(way));
      arrow.setAttribute("aria-current", `${way === facing}`);
      arrow.style.left = `${50 + 35.5 * Math.sin((angle * Math.PI) / 180)}%`;
      arrow.style.top = `${50 - 35.5 * Math.cos((angle * Math.PI) / 180)}%`;
      arrow.style.setProperty("--angle", `${angle}deg`);
    }
    refill(this.#centre, side, () => [art("pifrog", CREATURES[side])]);
    this.#facing = facing;
    this.#preview(facing);
    this.element.dataset.side = CREATURES[side];
    this.element.classList.add("open");
    this.#place(square, keepClear);
  }

  close() {
    this.element.classList.remove("open");
  }

  /** @param {string} facing */
  arrow(facing) {
    return this.#arrows.get(facing) ?? null;
  }

  /** @param {string} way */
  #preview(way) {
    this.#centre.style.setProperty("--angle", `${this.board.angle(way)}deg`);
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
    const [x, y] = [own.x + own.width / 2, own.y + own.height / 2];
    const controls = document.querySelectorAll(".bar .button, #tools .button, #prompt");
    const obstacles = [
      ...[square, ...keepClear].map((name) => ({ box: board.at(name).getBoundingClientRect(), cost: 1e4 })),
      ...[...board.pieces.values()].map((piece) => ({ box: piece.getBoundingClientRect(), cost: 1 })),
      ...[...controls].map((control) => ({
        box: control.getBoundingClientRect(),
        cost: control.matches(".ready") ? 1e3 : 1.5,
      })),
    ].filter(({ box }) => box.width > 0);
    /** @type {(value: number, length: number) => number} */
    const onScreen = (value, length) =>
      Math.min(Math.max(value, radius + MARGIN_PX), length - radius - MARGIN_PX);

    const places = range(3 * BEARINGS).map((index) => {
      const distance = radius + own.width * (0.72 + Math.floor(index / BEARINGS) * 0.5);
      const bearing = (index * 2 * Math.PI) / BEARINGS;
      const left = onScreen(x + distance * Math.sin(bearing), innerWidth);
      const top = onScreen(y - distance * Math.cos(bearing), innerHeight);
      let cost = (Math.hypot(left - x, top - y) / own.width) * 2;
      for (const { box, cost: weight } of obstacles) {
        const gap = Math.hypot(
          Math.max(box.left - left, 0, left - box.right),
          Math.max(box.top - top, 0, top - box.bottom),
        );
        cost += weight * Math.min(1, Math.max(0, radius - gap) / own.width);
      }
      return { left, top, cost };
    });
    const { left, top } = places.reduce((best, place) => (place.cost < best.cost ? place : best));
    const { style } = this.element;
    style.left = `${left - radius}px`;
    style.top = `${top - radius}px`;
    this.#tail.style.rotate = `${Math.atan2(y - top, x - left)}rad`;
    this.#tail.style.width = `${Math.hypot(left - x, top - y) - own.width * 0.42}px`;
  }
}
