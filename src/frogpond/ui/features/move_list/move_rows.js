/** A game's moves, drawn as rows of buttons. Only those near the one on show are on the page. */

/** @import {Moment, Seat, Snapshot} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {KnownMoments} from "./known_moments.js" */

import { make } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { faceOf, nameOf } from "../players/characters.js";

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
 *   `moment` follows `at` actions. With null, it is stepped over.
 */

const EACH_SIDE = 200;
// Drawing afresh is slow on a phone, so moves are only added until there are this many.
const MOST_DRAWN = 800;

export class MoveRows {
  element = make("ol", { class: "move-rows", "aria-label": _("Moves") });
  /** @type {{moment: Moment, button?: HTMLElement}[]} From `#first` on. */
  #drawn = [];
  #first = 0;
  #players = "";
  /** @type {HTMLElement | undefined} */
  #current;
  /** @type {WeakMap<Element, Node[]>} */
  #pictures = new WeakMap();
  #nearing = new IntersectionObserver((entries) => this.#paint(entries), {
    root: this.element,
    rootMargin: "400px",
  });
  #earlier = this.#more(_("Earlier moves"), () => this.#first - 1);
  #later = this.#more(_("Later moves"), () => this.#end);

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
    const players = seats.map((_seat, number) => nameOf(seats, number) + seats[number].animal).join();
    if (players !== this.#players || !this.#reaches(at, last)) {
      this.#players = players;
      this.#drawn = [];
      this.#nearing.disconnect();
      this.#first = at + 1;
      while (opening && this.#first > at - EACH_SIDE && known.get(this.#first - 1)) this.#first--;
      for (const row of this.element.querySelectorAll(".move-row")) row.remove();
    }
    for (let next = this.#end; next <= Math.min(last, at + EACH_SIDE); next++) {
      const moment = known.get(next);
      if (!moment || !opening) break;
      const label = next ? labelOf(moment, next, opening, seats) : startLabel();
      this.#drawn.push({ moment, button: label ? this.#add(label, next, seats) : undefined });
    }
    this.#earlier.hidden = this.#first === 0;
    this.#later.hidden = this.#end > last;
    const upToShown = this.#drawn.slice(0, at - this.#first + 1).flatMap(({ button }) => button ?? []);
    this.#mark(upToShown.at(-1));
    if (hadFocus) this.focus();
  }

  focus() {
    this.#current?.focus({ preventScroll: true });
  }

  /** The first moment after those that are drawn. */
  get #end() {
    return this.#first + this.#drawn.length;
  }

  /**
   * Whether all that is drawn still stands, and `at` is in it or next in line.
   * @param {number} at
   * @param {number} last
   */
  #reaches(at, last) {
    const { length } = this.#drawn;
    if (!length || length > MOST_DRAWN || at < this.#first || at > this.#end || this.#end > last + 1)
      return false;
    return this.#drawn.every(({ moment }, index) => moment === this.known.get(this.#first + index));
  }

  /**
   * @param {string} words
   * @param {() => number} place
   */
  #more(words, place) {
    const onclick = () => this.go(place());
    return make("li", { class: "more-moves" }, make("button", { type: "button", onclick }, words));
  }

  /**
   * @param {MoveLabel} label
   * @param {number} at
   * @param {Seat[]} seats
   */
  #add({ content, words, opensRow, heading }, at, seats) {
    if (opensRow || this.#later.previousElementSibling === this.#earlier) {
      const head = typeof heading === "number" ? faceOf(seats, heading) : heading;
      this.#later.before(
        make("li", { class: "move-row" }, head && this.#unpainted(make("small", {}, head)), make("div")),
      );
    }
    const attributes = { type: "button", tabindex: -1, "data-at": at, "aria-label": words, title: words };
    const button = make("button", { ...attributes, onclick: () => this.go(at) }, ...content);
    this.#later.previousElementSibling?.lastElementChild?.append(this.#unpainted(button));
    return button;
  }

  /**
   * Hundreds of cards take seconds to build, so a part has its pictures only while it is near sight.
   * @param {HTMLElement} part
   */
  #unpainted(part) {
    for (const picture of part.querySelectorAll("svg")) {
      this.#pictures.set(picture, [...picture.childNodes]);
      picture.replaceChildren();
    }
    this.#nearing.observe(part);
    return part;
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #paint(entries) {
    for (const { target, isIntersecting } of entries)
      for (const picture of target.querySelectorAll("svg"))
        picture.replaceChildren(...((isIntersecting && this.#pictures.get(picture)) || []));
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
