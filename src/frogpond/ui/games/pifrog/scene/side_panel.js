/** One side's panel: its player, its two races, and perhaps its clock. */

/** @import {Child} from "../../../kit/view.js" */
/** @import {Snapshot} from "../types.js" */

import { badgeFace, badgeName } from "../../../features/stage/badge.js";
import { art } from "../../../kit/art.js";
import { make } from "../../../kit/elements.js";
import { _, pointsText } from "../../../kit/i18n.js";
import { fill, h, range } from "../../../kit/view.js";
import { CREATURES, HOME_ART, SIDE_NAMES } from "../notation.js";

export class SidePanel {
  /** @param {number} side */
  constructor(side) {
    this.side = side;
    this.contents = make("div", { class: "contents" });
    this.element = make(
      "section",
      { class: "side", "data-side": CREATURES[side], "aria-label": SIDE_NAMES[side] },
      this.contents,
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
    this.element.classList.toggle("to-move", snapshot.to_move === side);
    const races = [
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
    ];
    const points = snapshot.score && pointsText(snapshot.score.points[side]);
    const score = points && {
      class: "match-points",
      role: "img",
      "aria-label": _("Match points: {points}", { points }),
    };
    fill(
      this.contents,
      badgeFace(snapshot, side),
      h(
        "div",
        { class: "side-name" },
        art("pifrog", CREATURES[side]),
        badgeName(snapshot, side),
        score && h("span", score, art("icons", "trophy"), points),
      ),
      h("div", { class: "races" }, races),
    );
  }
}

/**
 * @param {string} label
 * @param {number} count
 * @param {number} goal
 * @param {(won: boolean) => Child[]} picture
 */
function race(label, count, goal, picture) {
  const steps = range(goal).map((index) =>
    h("span", { class: index < count ? "won" : "" }, ...picture(index < count)),
  );
  const words = { "aria-label": label, title: label, "data-score": `${count}/${goal}` };
  return h("div", { class: "race", role: "img", ...words }, ...steps);
}
