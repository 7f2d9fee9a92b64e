/** A PiFroG game's actions as a list, for screens with room for one. */

/** @import {Judgement} from "../../backend/types.js" */

import { h, refill } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";

const FAULTS = { mistake: _("Mistake"), blunder: _("Big mistake") };

export class MoveList {
  element = h("ol", { class: "move-list", dir: "ltr", "aria-label": _("Moves") });

  /** @param {(at: number) => void} go */
  constructor(go) {
    this.go = go;
  }

  /**
   * @param {string[]} actions
   * @param {number} at
   * @param {Judgement[]} [judgements]
   */
  show(actions, at, judgements = []) {
    const list = this.element;
    refill(list, [actions, judgements.length], () =>
      actions.map((action, index) => {
        const kind = judgements[index]?.fault?.kind;
        const mark =
          kind && h("span", { class: `fault-mark ${kind}`, role: "img", "aria-label": FAULTS[kind] });
        // A mistake is shown from the position before it, where the better action can be drawn.
        const onclick = () => this.go(kind ? index : index + 1);
        return h(
          "li",
          {},
          h("button", { type: "button", onclick }, h("small", {}, `${index + 1}`), action, mark),
        );
      }),
    );
    const current = judgements[at]?.fault ? at : at - 1;
    list.querySelectorAll("button").forEach((button, index) => {
      button.ariaCurrent = index === current ? "step" : null;
      button.tabIndex = index === Math.max(0, current) ? 0 : -1;
      if (index === current)
        list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
    });
  }
}
