/** One side's panel: its player, its two races, and perhaps its clock. */

/** @import {Snapshot} from "./types.js" */

import { art, h, range, refill } from "../lib/dom.js";
import { _, pointsText } from "../lib/i18n.js";
import { Badge } from "../table/badge.js";
import { CREATURES, HOME_ART, SIDE_NAMES } from "./notation.js";

export class SidePanel {
  #races = h("div", { class: "races" });
  #points = h("span", { class: "match-points", role: "img" });

  /** @param {number} side */
  constructor(side) {
    this.side = side;
    this.badge = new Badge(side);
    this.element = h(
      "section",
      { class: "side", "data-side": CREATURES[side], "aria-label": SIDE_NAMES[side] },
      this.badge.face,
      h("div", { class: "side-name" }, art("pifrog", CREATURES[side]), this.badge.name, this.#points),
      this.#races,
    );
  }

  /** @param {HTMLElement} face */
  addClock(face) {
    this.element.classList.add("timed");
    this.element.append(face);
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    const { side } = this;
    const { captures, invaders, options } = snapshot.view;
    const goal = { captures: options.captures_to_win[side], invaders: options.home_to_win[side] };
    this.badge.show(snapshot);
    this.element.classList.toggle("to-move", snapshot.to_move === side);
    refill(this.#races, [captures[side], invaders[side], goal], () => [
      race(
        _("Captures: {count} of {goal}", { count: captures[side], goal: goal.captures }),
        captures[side],
        goal.captures,
        (won) => [art("faces", CREATURES[1 - side], won ? "art" : "art wanted")],
      ),
      race(
        _("Home squares: {count} of {goal}", { count: invaders[side], goal: goal.invaders }),
        invaders[side],
        goal.invaders,
        (won) => [
          art("pifrog", HOME_ART[1 - side], won ? "art" : "art wanted"),
          won && art("faces", CREATURES[side], "art visitor"),
        ],
      ),
    ]);
    const points = snapshot.score && pointsText(snapshot.score.points[side]);
    this.#points.hidden = !points;
    this.#points.setAttribute("aria-label", _("Match points: {points}", { points: points ?? "" }));
    refill(this.#points, points, () => [art("icons", "trophy"), points]);
  }
}

/**
 * @param {string} label
 * @param {number} count
 * @param {number} goal
 * @param {(won: boolean) => import("../lib/dom.js").Child[]} picture
 */
function race(label, count, goal, picture) {
  const steps = range(goal).map((index) =>
    h("span", { class: index < count ? "won" : "" }, ...picture(index < count)),
  );
  const words = { "aria-label": label, title: label, "data-score": `${count}/${goal}` };
  return h("div", { class: "race", role: "img", ...words }, ...steps);
}
