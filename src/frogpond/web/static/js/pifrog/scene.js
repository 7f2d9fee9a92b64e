/** The PiFroG table: picking a piece up, and what a tap means then. */

/** @import {Stage} from "../table/stage.js" */
/** @import {Snapshot} from "./types.js" */

import { nameOf } from "../lib/cast.js";
import { art, button, byId, h, update } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { pause, pointAt } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { draggable } from "../lib/taps.js";
import { Board } from "./board.js";
import { Dial } from "./dial.js";
import { forgetDraft, piecesOf, placements, turnInDraft } from "./draft.js";
import { CREATURES, coordinates, describeEvent, parseAction, squareAt } from "./notation.js";
import { nearingDraw, promptFor } from "./prompts.js";
import { faceToFace, nearSide, sharesDevice } from "./seating.js";
import { SidePanel } from "./side.js";

export class PifrogScene {
  board = new Board((square) => this.#tap(square));
  #dial = new Dial(
    this.board,
    (way, arrow) => this.#selected && this.#turn(this.#selected, way, arrow),
    () => this.#select(null),
  );
  #panels = [new SidePanel(0), new SidePanel(1)];
  #ready = button("check", _("Ready"), () => this.#finishSetup(), "go ready");
  #warning = h("p", { class: "warning", role: "status" });
  /** @type {string | null} */
  #selected = null;
  #position = "";

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    const { board } = this;
    byId("talk").before(
      ...this.#panels.map((panel) => panel.element),
      h("div", { class: "board-space" }, board.element),
      this.#dial.element,
    );
    byId("tools").append(this.#ready);
    byId("talk").append(this.#warning);
    for (const [square, element] of board.squares) {
      draggable(
        element,
        () => this.#lift(square),
        () => this.#select(square),
      );
    }
    stage.root.addEventListener("keydown", (event) => event.key === "Escape" && this.#select(null));
    stage.root.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.isConnected && !target.closest("button")) this.#select(null);
    });
    addEventListener("resize", () => this.#select(this.#selected));
  }

  /** @returns {Snapshot} */
  get #snapshot() {
    return this.stage.snapshot;
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    const { view, legal_actions: legal, to_move: turn } = snapshot;
    const { board, stage } = this;
    const near = nearSide(snapshot);
    board.flipped = near === 1;
    const drafting = (/** @type {number} */ side) => side === turn && legal.length > 0;
    board.show(
      piecesOf(snapshot),
      view.homes,
      (side, square) => !(square in view.pieces[side]) && !drafting(side),
    );
    board.markLast(snapshot.events);
    for (const panel of this.#panels) {
      panel.show(snapshot);
      panel.element.classList.toggle("far", panel.side !== near);
    }
    stage.root.classList.toggle("face-to-face", sharesDevice(snapshot) && faceToFace());
    stage.root.classList.toggle("far-to-move", turn !== null && turn !== near);
    this.#ready.hidden = !view.setup || !legal.length;
    if (!view.setup) forgetDraft(snapshot);
    const warning = snapshot.outcome ? "" : nearingDraw(view);
    if (this.#warning.textContent !== warning) this.#warning.textContent = warning;

    // News that leaves the position as it was must not knock the piece out of the player's hand.
    this.#select(view.position === this.#position && legal.length ? this.#selected : null);
    this.#position = view.position;
  }

  /**
   * @param {Snapshot} before
   * @param {Snapshot} after
   */
  async animate(before, after) {
    this.#select(null);
    // A reply that came at once would run into the player's own move.
    if (!before.legal_actions.length && !before.view.setup && !this.stage.source.stepped) await pause(0.6);
    this.board.markLast([]);
    for (const event of after.events) {
      this.stage.announce(describeEvent(event, nameOf(after.seats, event.seat)));
      await this.board.act(event);
    }
  }

  /** @param {Snapshot} snapshot */
  prompt(snapshot) {
    return promptFor(snapshot, this.#selected ? this.#moves(this.#selected) : null);
  }

  /** @param {Snapshot} snapshot */
  title({ score }) {
    return [score ? _("Game {game} of 2", { game: score.game }) : "PiFroG"];
  }

  /** @param {string} action */
  suggest(action) {
    const { from, to, facing } = parseAction(action);
    this.#select(from);
    const target = to ? this.board.at(to) : this.#dial.arrow(facing ?? "");
    pointAt(target);
    target?.focus({ preventScroll: true });
  }

  nudge() {
    const { legal_actions: legal, view } = this.#snapshot;
    if (!legal.length) return;
    const [move] = this.#moves(this.#selected);
    if (move) pointAt(this.board.at(move.to));
    else if (this.#selected) pointAt(this.#dial.element.querySelector(".dial-arrow:not(.unavailable)"));
    else if (view.setup) pointAt(this.#ready);
    else pointAt(this.board.at(parseAction(legal.find((action) => parseAction(action).to) ?? legal[0]).from));
  }

  /**
   * The steps and captures of the piece on a square.
   * @param {string | null} square
   */
  #moves(square) {
    const actions = square ? this.#snapshot.legal_actions.filter((action) => action.startsWith(square)) : [];
    return actions.flatMap((action) => {
      const { to, captures } = parseAction(action);
      return to ? [{ action, to, captures }] : [];
    });
  }

  /** @param {string} square */
  #canPick(square) {
    return !this.stage.busy && this.#snapshot.legal_actions.some((action) => action.startsWith(square));
  }

  /**
   * The piece that a drag from `square` carries, with the squares where it can be dropped made known.
   * @param {string} square
   */
  #lift(square) {
    const moves = this.#canPick(square) ? this.#moves(square) : [];
    for (const [name, element] of this.board.squares)
      element.toggleAttribute(
        "data-drop",
        moves.some(({ to }) => to === name),
      );
    return moves.length ? (this.board.pieces.get(square) ?? null) : null;
  }

  /** @param {string | null} square */
  #select(square) {
    const { board } = this;
    const snapshot = this.#snapshot;
    const side = snapshot.to_move ?? 0;
    const moves = this.#moves(square);
    if (this.#selected && this.#dial.element.contains(document.activeElement))
      board.at(this.#selected).focus();
    if (square !== this.#selected) {
      this.#selected = square;
      pointAt(null);
      if (!this.stage.busy) this.stage.prompt();
    }
    for (const marker of board.element.querySelectorAll(".destination")) marker.remove();
    for (const [name, element] of board.squares) {
      const move = moves.find(({ to }) => to === name);
      const label = element.dataset.label ?? name;
      update(element, "aria-pressed", `${name === square}`);
      element.classList.toggle("pickable", square === null && this.#canPick(name));
      element.classList.toggle("glow", move !== undefined);
      element.classList.toggle("capture", move?.captures ?? false);
      update(
        element,
        "aria-label",
        move ? `${label}. ${move.captures ? _("Capture here") : _("Step here")}` : label,
      );
    }
    if (square === null) return this.#dial.close();

    const facing = piecesOf(snapshot)[side][square];
    for (const { to } of moves) {
      const ghost = art("pifrog", CREATURES[side], "destination");
      ghost.style.rotate = `${board.angle(facing)}deg`;
      board.at(to).append(ghost);
    }
    const allowed = snapshot.legal_actions.flatMap((action) =>
      action.startsWith(`${square}=`) ? [action.slice(3)] : [],
    );
    const keepClear = moves.flatMap(({ to }) => [to, this.#between(square, to)]);
    this.#dial.open({ square, side, facing, allowed, keepClear });
  }

  /**
   * The square just before `to`, coming from `from`.
   * @param {string} from
   * @param {string} to
   */
  #between(from, to) {
    return this.#along(from, to, -1) ?? from;
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {number} steps How far past `to`, on the line from `from`.
   */
  #along(from, to, steps) {
    const [start, end] = [coordinates(from), coordinates(to)];
    const [file, rank] = end.map((value, axis) => value + steps * Math.sign(value - start[axis]));
    return squareAt(file, rank);
  }

  /** @param {string} square */
  #tap(square) {
    const { stage, board } = this;
    const from = this.#selected;
    if (stage.busy) return;
    const move = this.#moves(from).find(({ to }) => to === square);
    if (move) return this.#play(move.action);
    if (square === from) return this.#select(null);
    if (this.#canPick(square)) {
      sound("turn");
      return this.#select(square);
    }
    const wiggled = board.pieces.get(square)?.children[0] ?? board.at(square);
    if (from === null || this.#snapshot.view.setup) return stage.refuse(wiggled, `${square}=n`);
    if (board.pieces.has(square)) {
      // A frog's capture is written with its landing square, not with the pig's.
      const landing = this.#snapshot.to_move === 1 ? this.#along(from, square, 1) : null;
      const mine = square in this.#snapshot.view.pieces[this.#snapshot.to_move ?? 0];
      return stage.refuse(
        wiggled,
        mine ? null : `${from}x${landing ?? square}`,
        mine ? undefined : _("Tap the square where the frog lands."),
      );
    }
    if (this.#between(from, square) === from) return stage.refuse(wiggled, `${from}-${square}`);
    this.#select(null);
  }

  /**
   * @param {string} square
   * @param {string} facing
   * @param {HTMLElement} arrow
   */
  #turn(square, facing, arrow) {
    const action = `${square}=${facing}`;
    const snapshot = this.#snapshot;
    if (!snapshot.legal_actions.includes(action)) return this.stage.refuse(arrow, action);
    if (!snapshot.view.setup) return this.#play(action);
    const piece = this.board.pieces.get(square);
    sound("turn");
    if (piece) this.board.turn(piece, facing);
    turnInDraft(snapshot, square, facing);
    this.#select(null);
    this.show(snapshot);
  }

  #finishSetup() {
    if (document.activeElement === this.#ready) this.board.at("d4").focus({ preventScroll: true });
    this.#play(...placements(this.#snapshot));
  }

  /** @param {string[]} actions */
  #play(...actions) {
    this.stage.play(...actions);
    this.#select(null);
  }
}
