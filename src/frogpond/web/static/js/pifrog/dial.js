/**
 * The enlarged ring of directions. It stands beside its piece and never over a square that the piece can
 * go to, so turning cannot be mistaken for stepping.
 */

/** @import {Board} from "./board.js" */

import { art, h, icon, range } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { CREATURES, FACINGS } from "./notation.js";

const MARGIN_PX = 3;
const BEARINGS = 24;

export class Dial {
  element = h("div", {
    class: "dial",
    role: "group",
    dir: "ltr",
    hidden: true,
    "aria-label": _("Turn the piece"),
  });

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /**
   * @param {{square: string, side: number, facing: string, allowed: string[], keepClear: string[]}} piece
   * @param {(facing: string, button: HTMLElement) => void} onTurn
   * @param {() => void} onClose
   */
  open({ square, side, facing, allowed, keepClear }, onTurn, onClose) {
    const centre = h(
      "button",
      { type: "button", class: "dial-centre", "aria-label": _("Put the piece down"), onclick: onClose },
      art("pifrog", CREATURES[side]),
    );
    const preview = (/** @type {string} */ way) =>
      centre.style.setProperty("--angle", `${this.board.angle(way)}deg`);
    const arrows = Object.entries(FACINGS).map(([way, words]) => {
      const arrow = h(
        "button",
        {
          type: "button",
          class: `dial-arrow${way === facing ? " current" : ""}${allowed.includes(way) ? "" : " unavailable"}`,
          "data-facing": way,
          "aria-label": _("Face {facing}", { facing: words }),
          "aria-current": way === facing && "true",
          onclick: ({ currentTarget }) => onTurn(way, currentTarget),
          onpointerenter: () => preview(way),
          onfocus: () => preview(way),
          onpointerleave: () => preview(facing),
        },
        icon("arrow"),
      );
      const radians = (this.board.angle(way) * Math.PI) / 180;
      arrow.style.left = `${50 + 35.5 * Math.sin(radians)}%`;
      arrow.style.top = `${50 - 35.5 * Math.cos(radians)}%`;
      arrow.style.setProperty("--angle", `${this.board.angle(way)}deg`);
      return arrow;
    });
    preview(facing);
    this.element.replaceChildren(h("span", { class: "dial-tail" }), ...arrows, centre);
    this.element.dataset.side = CREATURES[side];
    this.element.hidden = false;
    this.#place(square, keepClear);
  }

  close() {
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  /** @param {string} facing */
  arrow(facing) {
    return /** @type {HTMLElement | null} */ (this.element.querySelector(`[data-facing="${facing}"]`));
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
    style.setProperty("--tail-angle", `${Math.atan2(y - top, x - left)}rad`);
    style.setProperty("--tail-length", `${Math.hypot(left - x, top - y) - own.width * 0.42}px`);
  }
}
