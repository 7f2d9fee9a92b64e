/** A game's moves, drawn as rows of buttons. Only those near the one on show are on the page. */

/** @import {Moment, Seat, Snapshot} from "../backend/types.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {KnownMoments} from "./known_moments.js" */

import { faceOf, nameOf } from "../lib/characters.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

/**
 * @template [View=any]
 * @template [Event=any]
 * @typedef {Pick<Snapshot<View, Event>, "view" | "events" | "to_move">} Past
 */

/**
 * @typedef {object} MoveLabel
 * @property {Child[]} content
 * @property {string} words What a screen reader says of it.
 * @property {boolean} opensRow
 * @property {string | number} heading That of its row: a text, or a seat whose face is shown.
 *
 * @typedef {(moment: Past, at: number, opening: Past, seats: Seat[]) => MoveLabel | null} LabelOf
 *   `labelOf` in a game's `move_labels.js`. `moment` follows `at` actions. With null, it is stepped over.
 */

// The stretch that is drawn moves by this many actions at a time, so that most new moves are just added to it.
const PAGE = 100;
const PAGES_EACH_SIDE = 2;

export class MoveRows {
  element = h("ol", { class: "move-rows", "aria-label": _("Moves") });
  /** @type {{moment: Moment, button?: HTMLElement}[]} From `#first` on. */
  #drawn = [];
  #first = 0;
  #players = "";
  /** @type {HTMLElement | undefined} */
  #current;
  #earlier = this.#more(_("Earlier moves"), () => this.#first - 1);
  #later = this.#more(_("Later moves"), () => this.#first + this.#drawn.length);

  /**
   * @param {KnownMoments} known
   * @param {(at: number) => void} go
   */
  constructor(known, go) {
    this.known = known;
    this.go = go;
    this.element.append(this.#earlier, this.#later);
    this.#earlier.hidden = this.#later.hidden = true;
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /**
   * @param {number} at The moment on show.
   * @param {number} last The present one.
   * @param {Seat[]} seats
   * @param {LabelOf} labelOf
   */
  show(at, last, seats, labelOf) {
    const { known } = this;
    const { opening } = known;
    const hadFocus = this.element.contains(document.activeElement);
    const page = Math.floor(at / PAGE);
    const lowest = (page - PAGES_EACH_SIDE) * PAGE;
    const highest = Math.min(last, (page + PAGES_EACH_SIDE) * PAGE);
    let [first, end] = [at + 1, at + 1];
    while (opening && first > lowest && known.get(first - 1)) first--;
    while (first <= at && end <= highest && known.get(end)) end++;

    const players = seats.map((_seat, number) => nameOf(seats, number) + seats[number].animal).join();
    const stands =
      first === this.#first &&
      players === this.#players &&
      first + this.#drawn.length <= end &&
      this.#drawn.every(({ moment }, index) => moment === known.get(first + index));
    if (!stands) {
      this.#drawn = [];
      this.#first = first;
      this.#players = players;
      for (const row of this.element.querySelectorAll(".move-row")) row.remove();
    }
    for (let next = first + this.#drawn.length; opening && next < end; next++) {
      const moment = /** @type {Moment} */ (known.get(next));
      const label = next ? labelOf(moment, next, opening, seats) : startLabel();
      this.#drawn.push({ moment, button: label ? this.#add(label, next, seats) : undefined });
    }
    this.#earlier.hidden = first === 0;
    this.#later.hidden = end > last;
    const upToShown = this.#drawn.slice(0, at - first + 1).flatMap(({ button }) => button ?? []);
    this.#mark(upToShown.at(-1));
    if (hadFocus) this.focus();
  }

  focus() {
    this.#current?.focus({ preventScroll: true });
  }

  /**
   * @param {string} words
   * @param {() => number} place
   */
  #more(words, place) {
    const onclick = () => this.go(place());
    return h("li", { class: "more-moves" }, h("button", { type: "button", onclick }, words));
  }

  /**
   * @param {MoveLabel} label
   * @param {number} at
   * @param {Seat[]} seats
   */
  #add({ content, words, opensRow, heading }, at, seats) {
    if (opensRow || this.#later.previousElementSibling === this.#earlier) {
      const head = typeof heading === "number" ? faceOf(seats, heading) : heading;
      this.#later.before(h("li", { class: "move-row" }, head && h("small", {}, head), h("div")));
    }
    const attributes = { type: "button", tabindex: -1, "data-at": at, "aria-label": words, title: words };
    const button = h("button", { ...attributes, onclick: () => this.go(at) }, ...content);
    this.#later.previousElementSibling?.lastElementChild?.append(button);
    return button;
  }

  /** @param {HTMLElement | undefined} button The whole list is one stop for the Tab key. */
  #mark(button) {
    if (button === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    this.#current = button;
    button?.setAttribute("aria-current", "step");
    button?.setAttribute("tabindex", "0");
    this.#reveal();
  }

  /** Not `scrollIntoView`, which would scroll the table too. The list stays still while a neighbour is in sight. */
  #reveal() {
    const list = this.element.getBoundingClientRect();
    const move = this.#current?.getBoundingClientRect();
    if (!move) return;
    /** @type {(offset: number, room: number, size: number) => number} */
    const toMiddle = (offset, room, size) =>
      offset < size || offset > room - 2 * size ? offset - (room - size) / 2 : 0;
    this.element.scrollBy(
      toMiddle(move.x - list.x, list.width, move.width),
      toMiddle(move.y - list.y, list.height, move.height),
    );
  }
}

/** @returns {MoveLabel} */
function startLabel() {
  return { content: [_("Starting position")], words: _("Starting position"), opensRow: true, heading: "" };
}
