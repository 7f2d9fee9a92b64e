/** A PiFroG game's actions as a list, for screens with room for one. */

/** @import {Judgement} from "../../../backend/types.js" */

import { pressable } from "../../../kit/buttons.js";
import { make } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { fill, h } from "../../../kit/view.js";

const FAULTS = { mistake: _("Mistake"), blunder: _("Big mistake") };

export class ReviewList {
  element = make("ol", { class: "move-list", dir: "ltr", "aria-label": _("Moves") });

  /**
   * @param {(at: number) => void} go
   * @param {number} placements The actions of the set-up, after which moves are numbered in pairs.
   */
  constructor(go, placements) {
    this.placements = placements;
    this.go = go;
  }

  /**
   * @param {string[]} actions
   * @param {number} at
   * @param {Judgement[]} [judgements]
   */
  show(actions, at, judgements = []) {
    const list = this.element;
    const current = judgements[at]?.fault ? at : at - 1;
    const items = actions.map((action, index) => {
      const kind = judgements[index]?.fault?.kind;
      const mark =
        kind && h("span", { class: `fault-mark ${kind}`, role: "img", "aria-label": FAULTS[kind] });
      const place = {
        "aria-current": index === current ? "step" : null,
        tabindex: index === Math.max(0, current) ? 0 : -1,
      };
      // A mistake is shown from the position before it, where the better action can be drawn.
      const go = () => this.go(kind ? index : index + 1);
      const played = index - this.placements;
      const number = played >= 0 && played % 2 === 0 ? `${played / 2 + 1}.` : "";
      const style = { gridColumnStart: number && "1" };
      return h("li", { style }, pressable("", go, place, h("small", {}, number), action, mark));
    });
    fill(list, items);
    const shown = list.querySelectorAll("button")[current];
    if (shown) list.scrollTop = shown.offsetTop - (list.clientHeight - shown.offsetHeight) / 2;
  }
}
