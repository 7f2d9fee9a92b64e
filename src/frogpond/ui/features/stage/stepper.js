/** Stepping through a game, by buttons, a slider and the arrow keys. */

import { icon } from "../../kit/art.js";
import { repeatable, roundButton } from "../../kit/buttons.js";
import { built, make } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { covered } from "../../kit/motion.js";
import { fill } from "../../kit/view.js";

/**
 * The place in a game that an address names after its #, if it names one.
 * @param {string} address
 * @param {number} last
 */
export function placeIn(address, last) {
  const [, place] = address.match(/#(\d+)$/) ?? [];
  return place ? Math.min(Number(place), last) : null;
}

export class Stepper {
  /** Where the player has asked to be. The board follows. */
  at = 0;
  last = 0;
  playing = false;
  #slider = make("input", { type: "range", min: 0, "aria-label": _("Place in the game") });
  #back = built(repeatable(roundButton("back", _("One move back"), () => this.go(this.at - 1))));
  #forward = built(repeatable(roundButton("forward", _("One move on"), () => this.go(this.at + 1))));
  #play = built(roundButton("play", _("Play by itself"), () => this.#toggle(), "go"));

  /**
   * @param {(at: number) => void} onGo
   * @param {boolean} canPlay Whether it has a button that plays the game by itself.
   * @param {AbortSignal} signal Ends its listening to the keyboard.
   */
  constructor(onGo, canPlay, signal) {
    this.onGo = onGo;
    this.element = make(
      "div",
      { class: "stepper", dir: "ltr" },
      this.#back,
      canPlay && this.#play,
      this.#forward,
      this.#slider,
    );
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /**
   * Show a place without going there.
   * @param {number} at
   * @param {number} last
   */
  set(at, last = this.last) {
    Object.assign(this, { at, last });
    Object.assign(this.#slider, { max: last, value: at });
    this.#slider.style.setProperty("--done", `${(100 * at) / (last || 1)}%`);
    // Not `disabled`, which would drop the keyboard's focus.
    this.#back.ariaDisabled = `${at === 0}`;
    this.#forward.ariaDisabled = `${at === last}`;
  }

  /** @param {number} at */
  go(at, playing = false) {
    if (playing && covered()) return this.#setPlaying(false);
    const place = Math.max(0, Math.min(this.last, at));
    this.#setPlaying(playing && place < this.last);
    if (place === this.at) return;
    this.set(place);
    this.onGo(place);
  }

  #toggle() {
    if (this.playing) this.#setPlaying(false);
    else this.go(this.at === this.last ? 0 : this.at + 1, true);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.playing = playing;
    this.#play.ariaPressed = `${playing}`;
    fill(this.#play, icon(playing ? "pause" : "play"));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const place = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.last }[event.key];
    const taken = event.target instanceof Element && event.target.closest("input, dialog, .board, .dial");
    if (place === undefined || taken || event.altKey || event.metaKey || this.element.hidden) return;
    event.preventDefault();
    this.go(place);
  }
}
