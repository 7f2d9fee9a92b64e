/** Finding a number's slot, as an exercise: it notes how that went, counts along, and offers another step. */

/** @import {Stage} from "../../../features/stage/stage.js" */
/** @import {Child} from "../../../kit/view.js" */
/** @import {Snapshot} from "../types.js" */

import { tellTeacher } from "../../../features/gathering/lesson_tries.js";
import { faceOf, nameOf } from "../../../features/players/characters.js";
import { playerAt } from "../../../features/players/sitters.js";
import { noticeFirsts } from "../../../features/pond/at_table.js";
import { icon } from "../../../kit/art.js";
import { roundButton, tile } from "../../../kit/buttons.js";
import { byId, make } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { later } from "../../../kit/lifetime.js";
import { closing, openSheet } from "../../../kit/sheet.js";
import { fill, h } from "../../../kit/view.js";
import { speak } from "../../../kit/voice.js";
import { recall, remember, roster } from "../../../storage/device.js";
import { judgeTap, STEPS, stepToOffer, withCard } from "../counting.js";
import { LEVEL_NAMES, levelAt, levelPicture, searches, setLevel } from "../help_levels.js";
import { part as pond } from "../parts/pond.js";
import { isNumber } from "./cards.js";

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
  #offers = make("span", { class: "step-offers" });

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
          seat,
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
    const { number, step, seat, player, card } = exercise;
    const { lit = false, counted: already } = notesOn(card);
    const { outcome, well } = judgeTap(step, lit, slot === number);
    const { id: table, gathering, seats, actions } = this.stage.snapshot;
    note(card, { counted: true });
    if (gathering && seats[seat].lesson && !already)
      tellTeacher(gathering, { table, seat, actions, topic: `${number}`, outcome });
    if (player && !already) {
      roster.count(player, [`${outcome}:${number}`]);
      remember("streak", withCard(recall("streak", null, player), step, well), player);
      if (outcome === "found") noticeFirsts(this.stage, player, [`step:${step}`], pond);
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
    slots[done].append(make("span", { class: "count-mark", "aria-hidden": "true" }, `${done + 1}`));
    speak(`${done + 1}`);
    this.#timer = later(() => this.#count(slots, done + 1, counted), COUNT_MS);
  }

  /** @param {Snapshot} snapshot An offer waits as a button, and only between cards, so it never interrupts. */
  showOffers(snapshot) {
    const offers = snapshot.seats.flatMap(({ yours, lesson }, seat) => {
      const player = yours && !lesson && playerAt(snapshot, seat);
      const step = levelAt(snapshot, seat);
      const offered = player && stepToOffer(recall("streak", null, player), step);
      const inTurn = snapshot.outcome || snapshot.view.advanced || snapshot.to_move === seat;
      return player && offered && inTurn && !snapshot.view.hand ? [{ seat, player, step, offered }] : [];
    });
    const [offer] = offers;
    const label = offer && _("Another way to play for {name}", { name: nameOf(snapshot.seats, offer.seat) });
    const pictures = offer && [faceOf(snapshot.seats, offer.seat), icon("ladder")];
    fill(this.#offers, offer && roundButton(pictures, label, () => this.#ask(offer), "go step-offer"));
  }

  /** @param {{seat: number, player: string, step: string, offered: string}} offer */
  #ask({ seat, player, step, offered }) {
    const { stage } = this;
    const up = STEPS.indexOf(offered) > STEPS.indexOf(step);
    const question = up
      ? _("You are good at this! Shall we try it a new way?")
      : _("Would you like a little more help?");
    /** @type {(level: string, picture: string, words: string) => Child} */
    const answer = (level, picture, words) => {
      const take = closing(() => {
        setLevel(player, level);
        stage.push(stage.present);
      });
      return tile(
        [levelPicture(level), icon(picture)],
        words,
        take,
        { "data-level": level },
        h("small", {}, LEVEL_NAMES[level]),
      );
    };
    const tiles = [answer(offered, "check", _("Yes")), answer(step, "close", _("Not now"))];
    openSheet(
      [faceOf(stage.snapshot.seats, seat), question],
      h("div", { class: "tiles step-choice" }, tiles),
    );
    speak(question);
  }
}
