/** The board: squares that can be tapped or walked with the arrow keys, and the pieces on them. */

/** @import {Child} from "../../../kit/view.js" */
/** @import {Event, Pieces} from "../types.js" */

import { art, icon } from "../../../kit/art.js";
import { make, update } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { animate } from "../../../kit/motion.js";
import { sound } from "../../../kit/sound.js";
import { fill, h, range } from "../../../kit/view.js";
import { CREATURES, coordinates, degrees, describePiece, HOME_ART, SIZE, squareAt } from "../notation.js";

/** @type {Record<string, number[]>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Board {
  flipped = false;
  /** @type {boolean | undefined} Which way round the squares were last laid out. */
  #laidFlipped;
  /** @type {Map<string, HTMLButtonElement>} */
  squares = new Map();
  /** @type {Map<string, HTMLElement>} */
  pieces = new Map();
  #pieceLayer = make("div", { class: "piece-layer" });
  element = make("div", {
    class: "board",
    role: "group",
    dir: "ltr",
    "aria-label": _("Board. The arrow keys move between squares."),
  });

  /** @param {(square: string) => void} onTap */
  constructor(onTap) {
    for (const rank of range(SIZE).reverse()) {
      for (const file of range(SIZE)) {
        const square = /** @type {string} */ (squareAt(file, rank));
        const className = `square${(file + rank) % 2 ? "" : " dark"}`;
        const attributes = { type: "button", class: className, "data-square": square, tabindex: -1 };
        this.squares.set(
          square,
          make("button", {
            ...attributes,
            onclick: () => onTap(square),
            onfocus: () => this.#enterAt(square),
          }),
        );
      }
    }
    this.element.append(...this.squares.values(), this.#pieceLayer);
    this.element.addEventListener("keydown", (event) => this.#walk(event));
    this.#enterAt("d4");
  }

  /** @param {string} square */
  at(square) {
    return /** @type {HTMLButtonElement} */ (this.squares.get(square));
  }

  /**
   * @param {Pieces[]} pieces
   * @param {string[][]} homes
   * @param {(side: number, square: string) => boolean} [faint] Whether a piece is yet to be set up.
   */
  show(pieces, homes, faint = () => false) {
    for (const [square, element] of this.squares) {
      const home = homes.findIndex((squares) => squares.includes(square));
      const side = pieces.findIndex((own) => square in own);
      const [column, line] = this.cell(square);
      element.classList.toggle("occupied", side >= 0);
      const contents =
        side < 0 ? _("{square}: empty", { square }) : describePiece(side, square, pieces[side][square]);
      const label = home < 0 ? contents : `${contents}, ${[_("puddle"), _("waterlily")][home]}`;
      update(element, "data-label", label);
      update(element, "aria-label", label);
      if (this.#laidFlipped !== this.flipped) element.style.gridArea = `${line + 1} / ${column + 1}`;
      fill(element, [
        home >= 0 && art("pifrog", HOME_ART[home], "home"),
        column === 0 && h("span", { class: "coordinate rank", "data-text": square[1] }),
        line === SIZE - 1 && h("span", { class: "coordinate file", "data-text": square[0] }),
      ]);
      if (side < 0) this.#remove(square);
      else this.#put(square, side, pieces[side][square]).classList.toggle("faint", faint(side, square));
    }
    this.#laidFlipped = this.flipped;
  }

  /** @param {Event[]} events The last action's. */
  markLast(events) {
    const touched = events.flatMap((event) => ("square" in event ? [] : [event.from, event.to]));
    const turned = events.find((event) => event.type === "rotate")?.square;
    for (const [square, element] of this.squares)
      element.classList.toggle("last", touched.includes(square) || square === turned);
    for (const mark of this.#pieceLayer.querySelectorAll(".last-mark")) mark.remove();
    if (turned) this.#decorate(turned, "last-mark turned", icon("again"));
    for (const event of events) {
      if (event.type === "jump") this.#decorate(event.captured, "last-mark gone", art("pifrog", "splash"));
    }
  }

  /** @param {Event} event */
  async act(event) {
    if ("square" in event) {
      const piece = this.pieces.get(event.square);
      piece?.classList.remove("faint");
      if (event.type === "rotate") sound("turn");
      return piece && this.turn(piece, event.facing, event.type === "place" ? 0.3 : 1);
    }
    const piece = this.pieces.get(event.from);
    if (!piece) return;
    const from = this.#offset(event.from);
    this.#locate(piece, event.to);
    const translate = [from, this.#offset(event.to)];
    piece.classList.add("moving");
    if (event.type === "jump") sound("hop");
    const height = { step: 1.08, crush: 1.5, jump: 1.6 }[event.type];
    await Promise.all([animate(piece, { translate }), animate(piece.children[0], { scale: [1, height, 1] })]);
    piece.classList.remove("moving");
    sound(/** @type {const} */ ({ step: "plop", crush: "squelch", jump: "splash" })[event.type]);
    if (event.type !== "step")
      await this.#capture(event.captured, event.type === "crush" ? "splat" : "splash");
    this.pieces.delete(event.from);
    this.pieces.set(event.to, piece);
  }

  /**
   * Turn a piece the short way round.
   * @param {HTMLElement} piece
   * @param {string} facing
   */
  async turn(piece, facing, beats = 1) {
    const from = this.angle(piece.dataset.facing ?? facing);
    const by = ((this.angle(facing) - from + 540) % 360) - 180;
    this.#face(piece, facing);
    piece.classList.add("moving");
    await animate(
      piece.children[0],
      { rotate: [`${from}deg`, `${from + by}deg`], scale: [1, 1.15, 1] },
      beats,
    );
    piece.classList.remove("moving");
  }

  /**
   * A facing's angle on the screen, clockwise from up.
   * @param {string} facing
   */
  angle(facing) {
    return (degrees(facing) + (this.flipped ? 180 : 0)) % 360;
  }

  /**
   * @param {string} square
   * @param {string} picture
   */
  async #capture(square, picture) {
    const prey = this.pieces.get(square);
    const mess = this.#decorate(square, "mess", art("pifrog", picture));
    await Promise.all([
      animate(mess, { scale: [0.4, 1.5, 1.7], opacity: [1, 1, 0] }, 1.2),
      prey && animate(prey.children[0], { scale: [1, 1.25, 0], opacity: [1, 1, 0] }, 1.2),
    ]);
    mess.remove();
    this.#remove(square);
  }

  /**
   * @param {string} square
   * @param {string} className
   * @param {Child} [picture]
   */
  #decorate(square, className, picture) {
    const element = make("span", { class: `on-square ${className}` }, picture);
    this.#locate(element, square);
    this.#pieceLayer.append(element);
    return element;
  }

  /**
   * @param {string} square
   * @param {number} side
   * @param {string} facing
   */
  #put(square, side, facing) {
    const piece = this.pieces.get(square) ?? this.#decorate(square, "piece");
    this.pieces.set(square, piece);
    // Chromium turns and scales a span off the main thread, and an SVG on it.
    fill(piece, h("span", { class: "figure" }, art("pifrog", CREATURES[side])));
    this.#locate(piece, square);
    this.#face(piece, facing);
    return piece;
  }

  /** @param {string} square */
  #remove(square) {
    this.pieces.get(square)?.remove();
    this.pieces.delete(square);
  }

  /**
   * @param {HTMLElement} piece
   * @param {string} facing
   */
  #face(piece, facing) {
    update(piece, "data-facing", facing);
    // Not through a custom property, which every shape of the picture would inherit and be restyled for.
    /** @type {HTMLElement} */ (piece.children[0]).style.rotate = `${this.angle(facing)}deg`;
  }

  /**
   * @param {HTMLElement} element
   * @param {string} square
   */
  #locate(element, square) {
    element.style.translate = this.#offset(square);
  }

  /** @param {string} square */
  #offset(square) {
    return this.cell(square)
      .map((index) => `${index * 100}%`)
      .join(" ");
  }

  /**
   * Column and line on the screen, from the top left.
   * @param {string} square
   */
  cell(square) {
    const [file, rank] = coordinates(square);
    return this.flipped ? [SIZE - 1 - file, rank] : [file, SIZE - 1 - rank];
  }

  /**
   * The whole board is one stop for the Tab key.
   * @param {string} entry
   */
  #enterAt(entry) {
    for (const [square, element] of this.squares) update(element, "tabindex", square === entry ? "0" : "-1");
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const square = /** @type {HTMLElement} */ (event.target).dataset.square;
    if (!square || !(event.key in ARROW_KEYS)) return;
    event.preventDefault();
    const [file, rank] = coordinates(square);
    const [across, up] = ARROW_KEYS[event.key].map((step) => (this.flipped ? -step : step));
    this.at(squareAt(file + across, rank + up) ?? square).focus();
  }
}
