/** The Frogiz table: who sits where, what glows, and what a tap means. */

/** @import {Stage} from "../../../features/stage/stage.js" */
/** @import {Snapshot, Turned, View} from "../types.js" */

import { byId, make } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { later } from "../../../kit/lifetime.js";
import { animate, beat, bounce, covered, pointAt } from "../../../kit/motion.js";
import { draggable } from "../../../kit/taps.js";
import { h } from "../../../kit/view.js";
import { countsThings, levelAt, searches } from "../help_levels.js";
import { CountingCoach } from "./counting_coach.js";
import { EventAnimation } from "./event_animation.js";
import { Piles } from "./piles.js";
import { promptFor } from "./prompts.js";
import { SeatArea } from "./seat.js";

/** @type {Record<string, number>} How long a player may look before the slot glows. Counting takes longer. */
const LOOK_MS = { look: 5000, things: 12_000, blank: 18_000 };
const LOOK_CHECK_MS = 1000;
const SHEET_CHECK_MS = 300;

export class FrogizScene {
  piles = new Piles();
  #others = make("div", { class: "others" });
  #nearest = make("div", { class: "nearest" });
  #near = -1;
  #timer = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.coach = new CountingCoach(stage);
    /** @type {Snapshot} */
    const { seats } = stage.snapshot;
    this.areas = seats.map(
      (_seat, seat) => new SeatArea(seat, (slot, element) => this.#tapSlot(seat, slot, element)),
    );
    stage.root.dataset.players = `${seats.length}`;
    byId("talk").before(this.#others, this.piles.element, this.#nearest);
    stage.root.append(make("div", { id: "airspace", class: "airspace" }));

    const { draw, hand, garbage } = this.piles;
    draw.addEventListener("click", () => this.#tap(draw, stage.snapshot.view.advanced ? "deal" : "draw"));
    garbage.addEventListener("click", () =>
      this.#tap(garbage, stage.snapshot.view.hand ? "discard" : "take"),
    );
    hand.addEventListener("click", () => stage.busy || this.nudge());
    draggable(hand, () =>
      stage.busy || !stage.snapshot.legal_actions.length ? null : hand.querySelector(".card"),
    );
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    if (!snapshot.view.hand || !snapshot.legal_actions.length) this.coach.stop();
    this.#seat(snapshot);
    /** @type {Turned[][]} */
    const turned = [];
    for (const event of snapshot.events) if (event.type === "last_chance") turned[event.seat] = event.cards;
    this.paint(snapshot, snapshot.view, turned);
    this.#help(snapshot);
    this.coach.showOffers(snapshot);
  }

  /** @param {Snapshot} snapshot */
  title({ view: { round, round_winner: winner, advanced, options } }) {
    if (winner !== null && advanced === null) return [h("span", { class: "urgent" }, _("Last turns!"))];
    return [options.climb_to ? _("Climb, round {round}", { round }) : _("Round {round}", { round })];
  }

  /**
   * @param {Snapshot} snapshot
   * @param {View} view
   * @param {Turned[][]} [turned] By seat, the cards that last chance has turned over.
   */
  paint(snapshot, view, turned = []) {
    for (const area of this.areas)
      area.show(snapshot, view, area.seat === this.#near, turned[area.seat] ?? []);
    this.piles.show(view, snapshot.to_move, countsThings(snapshot));
  }

  /**
   * @param {Snapshot} before
   * @param {Snapshot} after
   */
  animate(before, after) {
    this.#glow([]);
    this.coach.stop();
    return new EventAnimation(this, before, after).run();
  }

  /** @param {Snapshot} snapshot */
  prompt(snapshot) {
    return promptFor(snapshot, levelAt(snapshot, snapshot.to_move ?? 0));
  }

  /** @param {string} action */
  suggest(action) {
    this.#glow([action]);
    pointAt(this.#target(action));
    this.#target(action).focus({ preventScroll: true });
  }

  nudge() {
    // Someone who is looking for a slot is pointed to the row. Only time, a hint or counting along shows the slot.
    if (this.coach.search === "looking") bounce(this.areas[this.#near].element, 0.5, 1.04);
    else this.#pointOut();
  }

  #pointOut() {
    const legal = this.stage.snapshot.legal_actions;
    if (!legal.length) return;
    this.#glow(legal);
    pointAt(this.#target(legal.includes("take") ? "take" : legal[0]));
  }

  /** @param {number | null} seat The row to set apart from the others, if any. */
  spotlight(seat) {
    for (const area of this.areas) area.element.classList.toggle("spotlit", area.seat === seat);
  }

  /** @param {Snapshot} snapshot The nearest row is that of whoever on this device played last, or plays now. */
  #seat({ seats, to_move: turn }) {
    let near = turn !== null && seats[turn].yours ? turn : this.#near;
    if (near < 0 || !seats[near].yours)
      near = Math.max(
        0,
        seats.findIndex((seat) => seat.yours),
      );
    if (near === this.#near) return;
    const changing = this.#near >= 0;
    const focused = this.#nearest.contains(document.activeElement);
    this.#near = near;
    this.#nearest.replaceChildren(this.areas[near].element);
    this.#others.replaceChildren(
      ...[...this.areas.slice(near + 1), ...this.areas.slice(0, near)].map((area) => area.element),
    );
    if (focused) this.piles.draw.focus();
    if (!changing) return;
    animate(this.#nearest, { translate: ["0 -35%", "0 0"], scale: [0.7, 1], opacity: [0, 1] });
    animate(this.#others, { translate: ["0 35%", "0 0"], opacity: [0, 1] });
  }

  /** @param {Snapshot} snapshot */
  #help(snapshot) {
    const { stage } = this;
    const { legal_actions: legal, to_move: turn, view } = snapshot;
    if (stage.busy || turn === null || !legal.length) return this.#glow([]);
    const help = levelAt(snapshot, turn);
    const looking = searches(help) && this.coach.search !== "lit";
    this.#glow(looking ? legal.filter((action) => action === "draw" || action === "deal") : legal);
    if (looking) this.#glowLater(legal, LOOK_MS[help]);
    // The exposed rows between rounds are worth a look, so dealing always waits for a tap.
    if (help === "quick" && legal.length === 1 && !view.advanced && !stage.root.hasAttribute("data-failed")) {
      this.#playSoon(legal[0]);
    }
  }

  /**
   * @param {string[]} actions
   * @param {number} left In milliseconds. Only the time for which the table is in sight counts.
   */
  #glowLater(actions, left) {
    if (left <= 0) return void (this.coach.counting || this.#glow(actions));
    const passed = () => (covered() || document.hidden ? 0 : LOOK_CHECK_MS);
    this.#timer = later(() => this.#glowLater(actions, left - passed()), LOOK_CHECK_MS);
  }

  /** @param {string} action It waits while a sheet hides the table. */
  #playSoon(action) {
    const wasCovered = covered();
    this.#timer = later(
      () => (wasCovered || covered() ? this.#playSoon(action) : this.stage.play(action)),
      wasCovered ? SHEET_CHECK_MS : beat() * 0.7,
    );
  }

  /** @param {string[]} actions */
  #glow(actions) {
    clearTimeout(this.#timer);
    for (const element of this.stage.root.querySelectorAll(".glow")) element.classList.remove("glow");
    for (const action of actions) this.#target(action).classList.add("glow");
    if (actions.some((action) => action.startsWith("place:"))) this.coach.shown();
  }

  /** @param {string} action */
  #target(action) {
    const [kind, slot] = action.split(":");
    if (kind === "place") return this.areas[this.#near].slots[Number(slot) - 1];
    return kind === "draw" || kind === "deal" ? this.piles.draw : this.piles.garbage;
  }

  /**
   * @param {number} seat
   * @param {number} slot
   * @param {HTMLElement} element
   */
  #tapSlot(seat, slot, element) {
    const { stage } = this;
    const { legal_actions: legal, view } = stage.snapshot;
    if (seat === this.#near && !stage.busy)
      this.coach.tapped(slot, this.areas[seat].slots, () => this.#pointOut());
    // Out of turn or between rounds, whose row it is makes no difference.
    if (seat === this.#near || !legal.length || view.advanced) this.#tap(element, `place:${slot}`);
    else if (!stage.busy) stage.refuse(element, null, _("That is someone else's row."));
  }

  /**
   * @param {HTMLElement} element
   * @param {string} action
   */
  #tap(element, action) {
    const { stage } = this;
    if (stage.busy) return;
    if (!stage.snapshot.legal_actions.includes(action)) return stage.refuse(element, action);
    this.#glow([]);
    stage.play(action);
  }
}
