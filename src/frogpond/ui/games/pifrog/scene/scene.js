/** The PiFroG table: picking a piece up, and what a tap means then. */

/** @import {Stage} from "../../../features/stage/stage.js" */
/** @import {Snapshot} from "../types.js" */

import { nameOf } from "../../../features/players/characters.js";
import { clockFaces } from "../../../features/table/clocks.js";
import { art } from "../../../kit/art.js";
import { button } from "../../../kit/buttons.js";
import { built, byId, make, update } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { screenSignal } from "../../../kit/lifetime.js";
import { pause, pointAt } from "../../../kit/motion.js";
import { sound } from "../../../kit/sound.js";
import { draggable } from "../../../kit/taps.js";
import { CREATURES, describeEvent, parseAction, squaresAhead } from "../notation.js";
import { howToWin } from "../targets.js";
import { Board } from "./board.js";
import { Dial } from "./dial.js";
import { faceToFace, nearSide, sharesDevice } from "./orientation.js";
import { meantAction, nearingDraw, promptFor } from "./prompts.js";
import {
  adviceForDraft,
  forgetDraft,
  freeHomes,
  moveInDraft,
  piecesOf,
  placements,
  turnInDraft,
} from "./setup_draft.js";
import { SidePanel } from "./side_panel.js";

export class PifrogScene {
  board = new Board((square) => this.#tap(square));
  #dial = new Dial(
    this.board,
    (way, arrow) => this.#selected && this.#turn(this.#selected, way, arrow),
    () => this.#select(null),
  );
  #panels = [new SidePanel(0), new SidePanel(1)];
  #ready = built(button("check", _("Ready"), () => this.#finishSetup(), "go ready"));
  #warning = make("p", { class: "warning", role: "status" });
  /** @type {string | null} */
  #selected = null;
  #position = "";
  /** @type {Set<number>} The sides that have heard their targets. */
  #told = new Set();

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    const { board } = this;
    byId("talk").before(
      ...this.#panels.map((panel) => panel.element),
      make("div", { class: "board-space" }, board.element),
      this.#dial.tail,
      this.#dial.element,
    );
    for (const [side, face] of clockFaces(stage).entries()) this.#panels[side].addClock(face);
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
    addEventListener("resize", () => this.#select(this.#selected), { signal: screenSignal() });
  }

  /** @returns {Snapshot} */
  get #snapshot() {
    return this.stage.snapshot;
  }

  get hasPicked() {
    return this.#selected !== null;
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

    // A snapshot with the same position, as after an offer, keeps the piece selected.
    this.#select(view.position === this.#position && legal.length ? this.#selected : null);
    this.#position = view.position;
  }

  /**
   * @param {Snapshot} before
   * @param {Snapshot} after
   */
  async animate(before, after) {
    this.#select(null);
    // A pause sets the opponent's reply apart from the player's own move, unless the player's clock pays for it.
    const isReply = !before.legal_actions.length && !before.view.setup && !this.stage.source.stepped;
    if (isReply && !after.clock) await pause(0.6);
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

  /** @param {Snapshot} snapshot The panels show the targets, and each side hears its own before it first moves. */
  aside({ view: { setup, options }, to_move: turn }) {
    if (setup || turn === null || this.#told.has(turn)) return "";
    this.#told.add(turn);
    return howToWin(options.captures_to_win[turn], options.home_to_win[turn]);
  }

  /** @param {Snapshot} snapshot */
  title({ score }) {
    return [score ? _("Game {game} of 2", { game: score.game }) : "PiFroG"];
  }

  /** @param {string} action */
  suggest(action) {
    const advice = this.#snapshot.view.setup ? adviceForDraft(this.#snapshot, action) : action;
    if (advice === null) {
      this.#select(null);
      this.stage.say(_("When you like the way they face, press Ready."), true);
      pointAt(this.#ready);
      return this.#ready.focus({ preventScroll: true });
    }
    const { from, to, facing } = parseAction(advice);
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
   * The steps and captures of the piece on a square. During set-up, the other home squares that it can stand on.
   * @param {string | null} square
   */
  #moves(square) {
    if (square && this.#snapshot.view.setup)
      return freeHomes(this.#snapshot).map((to) => ({ action: "", to, captures: false }));
    const actions = square ? this.#snapshot.legal_actions.filter((action) => action.startsWith(square)) : [];
    return actions.flatMap((action) => {
      const { to, captures } = parseAction(action);
      return to ? [{ action, to, captures }] : [];
    });
  }

  /** @param {string} square */
  #canPick(square) {
    const playable = this.#snapshot.legal_actions.some((action) => action.startsWith(square));
    return playable && !this.stage.busy && this.board.pieces.has(square);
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
    // First, while nothing has changed, so that measuring the page does not lay it out an extra time.
    if (square === null) this.#dial.close();
    else this.#openDial(square, moves);
    if (square !== this.#selected) {
      this.#selected = square;
      pointAt(null);
      if (!this.stage.busy) this.stage.prompt();
    }
    for (const marker of board.element.querySelectorAll(".destination")) marker.remove();
    const origins = square === null && !this.stage.busy ? snapshot.legal_actions : [];
    const pickable = new Set(origins.map((action) => action.slice(0, 2)));
    for (const [name, element] of board.squares) {
      const move = moves.find(({ to }) => to === name);
      const label = element.dataset.label ?? name;
      update(element, "aria-pressed", `${name === square}`);
      element.classList.toggle("pickable", pickable.has(name) && board.pieces.has(name));
      element.classList.toggle("glow", move !== undefined);
      element.classList.toggle("capture", move?.captures ?? false);
      update(
        element,
        "aria-label",
        move ? `${label}. ${move.captures ? _("Capture here") : _("Step here")}` : label,
      );
    }
    if (square === null) return;

    const facing = piecesOf(snapshot)[side][square];
    for (const { to } of moves) {
      board
        .at(to)
        .append(
          built(art("pifrog", CREATURES[side], "destination", { rotate: `${board.angle(facing)}deg` })),
        );
    }
  }

  /**
   * @param {string} square
   * @param {{to: string}[]} moves The piece's steps and captures.
   */
  #openDial(square, moves) {
    const snapshot = this.#snapshot;
    const side = snapshot.to_move ?? 0;
    const facing = piecesOf(snapshot)[side][square];
    const allowed = snapshot.legal_actions.flatMap((action) =>
      action.startsWith(`${square}=`) ? [action.slice(3)] : [],
    );
    // Even a piece that cannot move shows what stops it: the next square, and the one behind that.
    const ahead = squaresAhead(square, facing);
    const reach = Math.max(2, ...moves.map(({ to }) => ahead.indexOf(to) + 1));
    const keepClear = [...ahead.slice(0, reach), ...(snapshot.view.setup ? moves.map(({ to }) => to) : [])];
    this.#dial.open({ square, side, facing, allowed, keepClear });
  }

  /** @param {string} square */
  #tap(square) {
    const from = this.#selected;
    if (this.stage.busy) return;
    const move = this.#moves(from).find(({ to }) => to === square);
    if (move && from && this.#snapshot.view.setup) return this.#moveInDraft(from, square);
    if (move) return this.#play(move.action);
    if (square === from) return this.#select(null);
    if (this.#canPick(square)) {
      sound("turn");
      return this.#select(square);
    }
    this.#refuse(square);
  }

  /** @param {string} target A square whose tap neither picks a piece up nor moves one. */
  #refuse(target) {
    const { stage, board } = this;
    const square = this.#selected;
    const { view, to_move: turn } = this.#snapshot;
    const side = turn ?? 0;
    const wiggled = board.pieces.get(target)?.children[0] ?? board.at(target);
    const free = view.setup ? freeHomes(this.#snapshot) : [];
    if (free.includes(target))
      return stage.refuse(wiggled, null, _("First tap the piece that is to stand here."));
    if (square === null || free.length || (view.setup && board.pieces.has(target)))
      return stage.refuse(wiggled, `${target}=n`);
    if (view.setup) return stage.refuse(wiggled, `${square}-${target}`);
    const captures = this.#moves(square).filter((move) => move.captures).length;
    const piece = { square, side, facing: view.pieces[side][square], captures };
    const action = meantAction(piece, target, view.pieces[1 - side]);
    stage.refuse(wiggled, action, action ? undefined : _("Tap the square where the frog lands."));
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

  /**
   * @param {string} from
   * @param {string} to
   */
  #moveInDraft(from, to) {
    sound("plop");
    moveInDraft(this.#snapshot, from, to);
    this.#select(null);
    this.show(this.#snapshot);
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
