/** Finding a number's slot, as an exercise: it notes how that went, counts along, and offers another step. */

/** @import {Stage} from "../table/stage.js" */
/** @import {Snapshot} from "./types.js" */

import { later } from "../app/lifetime.js";
import { faceOf, nameOf } from "../lib/characters.js";
import { byId, h, icon, refill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { recall, remember, roster } from "../lib/storage.js";
import { speak } from "../lib/voice.js";
import { noticeFirsts } from "../pond/at_table.js";
import { judgeTap, STEPS, stepToOffer, withCard } from "../progress/counting.js";
import { playerAt } from "../table/sitters.js";
import { isNumber } from "./cards.js";
import { LEVEL_NAMES, levelAt, levelPicture, searches, setLevel } from "./help_levels.js";

/** Slow enough to say each number with a child. */
const COUNT_MS = 800;
/** Time to hear why the tap was wrong. */
const BEFORE_COUNT_MS = 2200;

const MOST_CARDS_NOTED = 20;

/** @typedef {{card: string, lit?: true, counted?: true}} Notes They are stored, so that a reload changes nothing. */

/** @returns {Notes[]} */
const noted = () => recall("cards", []);

/** @param {string} card */
const notesOn = (card) => noted().find((each) => each.card === card) ?? { card };

/**
 * @param {string} card
 * @param {Partial<Notes>} news
 */
function note(card, news) {
  const others = noted().filter((each) => each.card !== card);
  remember("cards", [{ ...notesOn(card), ...news }, ...others].slice(0, MOST_CARDS_NOTED));
}

export class CountingCoach {
  #timer = 0;
  #offers = h("span", { class: "step-offers" });

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    byId("tools").prepend(this.#offers);
  }

  get counting() {
    return this.#timer !== 0;
  }

  /** The number in hand, if its slot is what the player to move is practising to find. */
  get #exercise() {
    /** @type {Snapshot} */
    const snapshot = this.stage.snapshot;
    const { legal_actions: legal, view, to_move: seat } = snapshot;
    const placeable = view.hand && isNumber(view.hand) && legal.includes(`place:${view.hand}`);
    if (!placeable || seat === null) return null;
    const step = levelAt(snapshot, seat);
    return STEPS.includes(step)
      ? {
          number: Number(view.hand),
          step,
          player: playerAt(snapshot, seat),
          card: `${snapshot.id}:${snapshot.actions}`,
        }
      : null;
  }

  /** @returns {"looking" | "lit" | null} Null unless the player is meant to find a number's slot alone. */
  get search() {
    const exercise = this.#exercise;
    if (!exercise || !searches(exercise.step)) return null;
    return notesOn(exercise.card).lit ? "lit" : "looking";
  }

  /** The slot of the number in hand has begun to glow. */
  shown() {
    if (this.search === "looking" && this.#exercise) note(this.#exercise.card, { lit: true });
  }

  /**
   * The player to move has tapped a slot of their own row.
   * @param {number} slot
   * @param {HTMLElement[]} slots
   * @param {() => void} counted Called once a wrong tap has been counted out.
   */
  tapped(slot, slots, counted) {
    const exercise = this.#exercise;
    if (!exercise) return;
    const { number, step, player, card } = exercise;
    const { lit = false, counted: already } = notesOn(card);
    if (player && !already) {
      const { outcome, well } = judgeTap(step, lit, slot === number);
      note(card, { counted: true });
      roster.count(player, [`${outcome}:${number}`]);
      remember("streak", withCard(recall("streak", null, player), step, well), player);
      if (outcome === "found") noticeFirsts(this.stage, player, [`step:${step}`]);
    }
    this.stop();
    if (slot !== number)
      this.#timer = later(() => this.#count(slots.slice(0, number), 0, counted), BEFORE_COUNT_MS);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const mark of this.stage.root.querySelectorAll(".count-mark")) mark.remove();
  }

  /**
   * Each number is shown as it is said, for those who play with no sound.
   * @param {HTMLElement[]} slots
   * @param {number} done
   * @param {() => void} counted
   */
  #count(slots, done, counted) {
    if (done === slots.length) {
      this.#timer = 0;
      return counted();
    }
    slots[done].append(h("span", { class: "count-mark", "aria-hidden": "true" }, `${done + 1}`));
    speak(`${done + 1}`);
    this.#timer = later(() => this.#count(slots, done + 1, counted), COUNT_MS);
  }

  /** @param {Snapshot} snapshot An offer waits as a button, and only between cards, so it never interrupts. */
  showOffers(snapshot) {
    const offers = snapshot.seats.flatMap(({ yours }, seat) => {
      const player = yours && playerAt(snapshot, seat);
      const step = levelAt(snapshot, seat);
      const offered = player && stepToOffer(recall("streak", null, player), step);
      const inTurn = snapshot.outcome || snapshot.view.advanced || snapshot.to_move === seat;
      return player && offered && inTurn && !snapshot.view.hand ? [{ seat, player, step, offered }] : [];
    });
    refill(this.#offers, offers[0] ?? null, () => {
      if (!offers.length) return [];
      const label = _("Another way to play for {name}", { name: nameOf(snapshot.seats, offers[0].seat) });
      const onclick = () => this.#ask(offers[0]);
      const attributes = {
        type: "button",
        class: "button round go step-offer",
        "aria-label": label,
        title: label,
        onclick,
      };
      return [h("button", attributes, faceOf(snapshot.seats, offers[0].seat), icon("ladder"))];
    });
  }

  /** @param {{seat: number, player: string, step: string, offered: string}} offer */
  #ask({ seat, player, step, offered }) {
    const { stage } = this;
    const up = STEPS.indexOf(offered) > STEPS.indexOf(step);
    const question = up
      ? _("You are good at this! Shall we try it a new way?")
      : _("Would you like a little more help?");
    /** @type {(level: string, picture: string, words: string) => HTMLElement} */
    const tile = (level, picture, words) => {
      const onclick = () => {
        closeSheet();
        setLevel(player, level);
        stage.push(stage.present);
      };
      const contents = [levelPicture(level), icon(picture), words, h("small", {}, LEVEL_NAMES[level])];
      return h("button", { type: "button", class: "tile", "data-level": level, onclick }, ...contents);
    };
    const tiles = [tile(offered, "check", _("Yes")), tile(step, "close", _("Not now"))];
    const sheet = openSheet(question, h("div", { class: "tiles step-choice" }, ...tiles));
    sheet.querySelector("h2")?.before(faceOf(stage.snapshot.seats, seat));
    speak(question);
  }
}
