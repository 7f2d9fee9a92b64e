/** The head start that the service gives a player, in a game that has one. It goes to the youngest. */

/** @import {Form} from "./plan.js" */

import { art, h, icon, range } from "../lib/dom.js";
import { choice } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";

const SIZES = [_("None"), _("Small"), _("Bigger"), _("Biggest")];

/** @param {number} steps */
export const headStartWords = (steps) => `${_("A head start for the youngest")}: ${SIZES[steps]}`;

/** @param {Form} form */
export function headStartChoice({ choices: { head_starts: effects }, plan, redraw }) {
  if (!effects.length) return null;
  const sizes = range(effects.length + 1).map((steps) => ({
    value: steps,
    label: SIZES[steps],
    picture: h(
      "span",
      { class: "head-start-picture" },
      steps === 0 && icon("equal"),
      ...range(steps).map(() => art("icons", "star")),
    ),
  }));
  const choose = (/** @type {number} */ steps) => {
    plan.headStart = steps;
    redraw();
  };
  return h(
    "div",
    { class: "head-start panel" },
    choice(_("A head start for the youngest"), sizes, plan.headStart, choose),
    plan.headStart > 0 && h("p", {}, effects[plan.headStart - 1]),
  );
}
