/** PiFroG's challenges: a picture of each goal, and the marks on the board. */

/** @import {Snapshot} from "../../../backend/types.js" */
/** @import {Challenge, ChallengesPart} from "../../../features/challenges/types.js" */
/** @import {Shown} from "../../../kit/view.js" */

import { art } from "../../../kit/art.js";
import { built, update } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { h } from "../../../kit/view.js";
import { sides } from "../analysis/positions.js";
import { CREATURES, HOME_ART } from "../notation.js";
import { PifrogScene } from "../scene/scene.js";

/** @type {(goal: string, className: string) => Shown} */
const badge = (goal, className) =>
  goal === "protect" ? art("faces", "react-heart", className) : art("icons", "star", className);

/** @type {ChallengesPart["picture"]} */
function picture(goal, seat) {
  const object =
    goal === "reach"
      ? art("pifrog", HOME_ART[1 - seat])
      : art("faces", CREATURES[goal === "capture" ? 1 - seat : seat]);
  const mess = goal === "capture" && art("pifrog", ["splat", "splash"][seat], "art goal-mess");
  return h(
    "span",
    { class: "goal-picture" },
    h("span", {}, art("faces", CREATURES[seat])),
    h("span", {}, mess, object, badge(goal, "goal-badge")),
  );
}

/** @param {Challenge} challenge */
const scene = ({ goal, marks }) =>
  class extends PifrogScene {
    /** @param {Snapshot} snapshot */
    show(snapshot) {
      super.show(snapshot);
      const { left, attackers } = snapshot.view;
      for (const mark of this.board.element.querySelectorAll(".goal-mark")) mark.remove();
      for (const square of goal === "capture" ? left : marks) {
        const words = goal === "protect" ? _("Your friend") : _("Star");
        this.#mark(square, badge(goal, "goal-mark goal-badge"), words);
      }
      for (const square of attackers)
        this.#mark(square, h("span", { class: "goal-mark danger" }), _("Danger"));
    }

    /**
     * @param {string} square
     * @param {Shown} picture It goes with a piece that is captured, and stays when the player's own moves on.
     * @param {string} words
     */
    #mark(square, picture, words) {
      const mark = built(picture);
      const element = this.board.at(square);
      const isPlace = goal === "reach" && mark.matches(".goal-badge");
      ((!isPlace && this.board.pieces.get(square)) || element).append(mark);
      const label = `${element.dataset.label}. ${words}`;
      update(element, "data-label", label);
      update(element, "aria-label", label);
    }

    /** A game's targets do not count here. */
    aside() {
      return "";
    }
  };

/** @type {ChallengesPart} */
export const part = { picture, scene, seats: sides };
