/**
 * A timed table's clocks. The service keeps the time: this only counts down from its newest snapshot, which
 * it follows at once, however far behind the stage's animations are.
 */

/** @import {Stage} from "../stage/stage.js" */

import { art } from "../../kit/art.js";
import { make, update } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { screenSignal } from "../../kit/lifetime.js";
import { sound } from "../../kit/sound.js";
import { speak } from "../../kit/voice.js";
import { nameOf } from "../players/characters.js";
import { LiveTable } from "./live_table.js";

const DRAW_EVERY_MS = 100;
const TENTHS_BELOW = 10;
const TICKS_BELOW = 5;

/** @param {number} start An eighth of it, but from 10 seconds to a minute. */
const lowTime = (start) => Math.min(60, Math.max(10, start / 8));

/**
 * A face for each seat, which keeps itself up to date. There are none but at a live table with a clock.
 * @param {Stage} stage
 */
export function clockFaces(stage) {
  const table = stage.source;
  if (!(table instanceof LiveTable) || !table.latest.time_control) return [];
  const low = lowTime(table.latest.time_control.seconds);
  const faces = table.latest.seats.map((_seat, seat) => new Face(stage, seat, low));
  const draw = () => {
    for (const face of faces) face.show(table);
  };
  table.onNews(draw);
  const timer = setInterval(() => table.latest.outcome === null && draw(), DRAW_EVERY_MS);
  screenSignal().addEventListener("abort", () => clearInterval(timer));
  draw();
  return faces.map((face) => face.element);
}

class Face {
  #digits = make("span", { class: "clock-digits", dir: "ltr" });
  #free = make("small", { class: "clock-free", title: _("Seconds until the clock starts") });
  element = make(
    "div",
    { class: "clock", role: "timer" },
    art("clock", "running", "icon clock-running"),
    art("clock", "low", "icon clock-low"),
    this.#digits,
    this.#free,
  );
  #warned = false;
  #ticked = -1;

  /**
   * @param {Stage} stage
   * @param {number} seat
   * @param {number} low Fewer seconds than this are low time.
   */
  constructor(stage, seat, low) {
    this.stage = stage;
    this.seat = seat;
    this.low = low;
  }

  /** @param {LiveTable} table */
  show(table) {
    const { seat, element } = this;
    const clock = table.clockOf(seat);
    if (!clock) return;
    const { seats } = table.latest;
    const { left: seconds, free, running } = clock;
    const wait = `${Math.ceil(free)}`;
    this.#free.hidden = !free;
    if (this.#free.textContent !== wait) this.#free.textContent = wait;
    const text = clockText(seconds);
    if (this.#digits.textContent !== text) this.#digits.textContent = text;
    element.classList.toggle("running", running);
    element.classList.toggle("low", seconds < this.low);
    update(element, "aria-label", _("Time left for {name}", { name: nameOf(seats, seat) }));
    // An increment that lifts the clock just over the line does not earn a warning at every move.
    if (seconds > 1.5 * this.low) this.#warned = false;
    if (running && seats[seat].yours && seconds < this.low) this.#warn(seconds);
  }

  /** @param {number} seconds */
  #warn(seconds) {
    const whole = Math.floor(seconds);
    if (!this.#warned) {
      const words = _("Time is running out!");
      sound("hurry");
      speak(words);
      this.stage.announce(words);
    } else if (whole < TICKS_BELOW && whole !== this.#ticked) sound("tick");
    this.#warned = true;
    this.#ticked = whole;
  }
}

/** @param {number} seconds They are rounded down, so that a clock never promises more than there is. */
function clockText(seconds) {
  const whole = Math.floor(seconds);
  const two = (/** @type {number} */ count) => `${count % 60}`.padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(whole)}`;
  return `${minutes}:${two(whole)}${seconds < TENTHS_BELOW ? `.${Math.floor(seconds * 10) % 10}` : ""}`;
}
