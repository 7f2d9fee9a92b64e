/** The move list at a live table, in which a player steps back through the game while it goes on. */

/** @import {Snapshot} from "../../backend/types.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {LiveTable} from "../table/live_table.js" */
/** @import {LabelOf} from "./move_rows.js" */
/** @import {Step} from "./step_keys.js" */

import { button, repeatable, roundButton } from "../../kit/buttons.js";
import { built, byId, make, update } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { screenController } from "../../kit/lifetime.js";
import { toastReason } from "../../kit/sheet.js";
import { KnownMoments, MOMENTS_A_REQUEST } from "./known_moments.js";
import { MoveRows } from "./move_rows.js";
import { listenForSteps } from "./step_keys.js";

export class MoveList {
  /** @type {number | null} The moment that the player has asked for, or null for the present. */
  #wanted = null;
  /** @type {number | null} The one that the stage has been given. It differs while the other is loaded. */
  #shown = null;
  /** Whether the moves around it are to be loaded, should any be lacking. */
  #incomplete = true;
  #loading = false;
  #labelOf;
  #life = screenController();
  #known;
  #rows;
  #element;
  #buttons = {
    first: built(roundButton("first", _("To the start"), () => this.#step("first"))),
    back: built(repeatable(roundButton("back", _("One move back"), () => this.#step("back")))),
    forward: built(repeatable(roundButton("forward", _("One move on"), () => this.#step("forward")))),
    last: built(roundButton("last", _("To the latest move"), () => this.#step("last"))),
  };
  #slider = make("input", { type: "range", min: 0, "aria-label": _("Place in the game") });
  #wayBack = built(button("last", _("Back to the game"), () => this.#step("last"), "go"));
  #pastTools = make("div", { class: "past-tools" }, this.#slider, this.#wayBack);

  /**
   * @param {Stage} stage
   * @param {LiveTable} table
   * @param {LabelOf} labelOf
   */
  constructor(stage, table, labelOf) {
    this.#labelOf = labelOf;
    this.stage = stage;
    this.table = table;
    const { signal } = this.#life;
    this.#known = new KnownMoments(table);
    this.#rows = new MoveRows(this.#known, (at) => this.#go(at));
    this.#element = make(
      "section",
      { class: "history", "aria-label": _("Move list") },
      this.#rows.element,
      ...Object.values(this.#buttons),
    );
    byId("talk").after(this.#element);
    byId("tools").after(this.#pastTools);
    stage.root.classList.add("with-history");
    // A drag across a long game loads only the moment at which it ends.
    this.#slider.addEventListener("input", () => {
      if (this.#known.get(this.#slider.valueAsNumber)) this.#go(this.#slider.valueAsNumber);
    });
    this.#slider.addEventListener("change", () => this.#go(this.#slider.valueAsNumber));
    stage.onShow(() => this.#draw(), signal);
    listenForSteps(stage.scene, (step) => this.#step(step), signal);
    this.#load();
  }

  close() {
    this.#life.abort();
    this.#element.remove();
    this.#pastTools.remove();
    this.stage.root.classList.remove("with-history");
    this.#go(Infinity);
  }

  /** @param {Snapshot} snapshot The table's newest, before the stage is given it. */
  follow(snapshot) {
    const { present, lookingBack } = this.stage;
    const complete = this.#known.follow(snapshot);
    const ended = snapshot.outcome !== null && present.outcome === null;
    const furthest = Math.max(this.#wanted ?? -1, this.#shown ?? -1);
    if (furthest >= 0 && (ended || furthest >= snapshot.actions)) this.#go(Infinity);
    // The stage animates nothing behind the past, and so tells a screen reader nothing.
    else if (lookingBack && snapshot.actions > present.actions) this.#announce(snapshot.actions);
    if (complete) return;
    this.#incomplete = true;
    this.#load();
  }

  /** The present as the stage shows it, so that the list never gives a move away before its animation. */
  get #last() {
    return Math.min(this.stage.present.actions, this.table.latest.actions);
  }

  /**
   * Undefined for the start, and for a moment that is yet to be loaded.
   * @param {number} at
   */
  #label(at) {
    const moment = this.#known.get(at);
    const { opening } = this.#known;
    return at && moment && opening ? this.#labelOf(moment, at, opening, this.table.latest.seats) : undefined;
  }

  /** @param {number} at */
  #announce(at) {
    const words = at ? this.#label(at)?.words : _("Starting position");
    if (words) this.stage.announce(words);
  }

  /** @param {Step} step */
  #step(step) {
    if (step === "first" || step === "last") return this.#go(step === "first" ? 0 : Infinity);
    const way = step === "back" ? -1 : 1;
    let at = (this.#wanted ?? this.#last) + way;
    while (this.#label(at) === null) at += way;
    this.#go(Math.max(0, at));
  }

  /** @param {number} at */
  #go(at) {
    // The last move of a game is left to play out, since the result is about to cover the board.
    const ending = this.stage.busy && this.table.latest.outcome !== null;
    this.#wanted = at < this.#last && !ending ? at : null;
    this.#incomplete ||= !this.#known.opening || !this.#known.get(Math.min(at, this.#last));
    this.#showWanted();
    this.#load();
  }

  #showWanted() {
    const at = this.#wanted;
    const moment = at === null ? null : this.#known.get(at);
    if (moment === undefined || moment === this.stage.past) return;
    const focused = document.activeElement;
    // The result would cover the board.
    if (moment && !byId("ending").hidden) byId("ending").querySelector("button")?.click();
    this.#shown = at;
    this.stage.lookBack(moment, this.#wayBack);
    if (at !== null) this.#announce(at);
    this.#draw();
    // The table's tools and the way back take each other's place, and the focus must not vanish with either.
    if (focused?.closest(moment ? ".tools, .ending, .move-rows" : ".past-tools")) this.#rows.focus();
    else if (focused instanceof HTMLElement && focused.matches(".history > *")) focused.focus();
  }

  /** One request at a time, for wherever the player has got to. After a failure, the next step tries again. */
  async #load() {
    if (this.#loading) return;
    this.#loading = true;
    try {
      while (this.#incomplete && !this.#life.signal.aborted) {
        this.#incomplete = false;
        const start = this.#startToLoad();
        if (start === null) break;
        this.#element.setAttribute("aria-busy", "true");
        await this.#known.load(start);
        this.#showWanted();
      }
    } catch (error) {
      if (!this.#life.signal.aborted) toastReason(error);
      this.#incomplete = false;
      this.#wanted = this.#shown;
    } finally {
      this.#loading = false;
      this.#element.removeAttribute("aria-busy");
    }
    this.#draw();
  }

  /** Where the next request should begin, or null if the moments that it would bring are known. */
  #startToLoad() {
    const known = this.#known;
    const at = this.#wanted ?? this.table.latest.actions;
    const earliest = Math.max(0, at - MOMENTS_A_REQUEST + 1);
    if (this.#wanted === null) {
      for (let each = earliest; each <= at; each++) if (!known.get(each)) return earliest;
      return null;
    }
    if (known.get(at)) return null;
    if (known.get(at + 1)) return earliest;
    return known.get(at - 1) ? at : Math.max(0, at - MOMENTS_A_REQUEST / 2);
  }

  #draw() {
    const last = this.#last;
    const at = Math.min(this.#shown ?? last, last);
    const { first, back, forward, last: latest } = this.#buttons;
    if (!this.#loading) this.#rows.show(at, last, this.table.latest.seats, this.#labelOf);
    // Not `disabled`, which would drop the keyboard's focus.
    for (const each of [first, back]) update(each, "aria-disabled", `${at === 0}`);
    for (const each of [forward, latest]) update(each, "aria-disabled", `${at === last}`);
    latest.classList.toggle("go", at < last);
    this.#slider.hidden = last <= MOMENTS_A_REQUEST;
    this.#slider.max = `${last - 1}`;
    if (!this.#slider.matches(":active")) this.#slider.value = `${this.#wanted ?? at}`;
  }
}
