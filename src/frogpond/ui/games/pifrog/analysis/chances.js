/** Each side's chance of winning, as two numbers. */

/** @import {Chances} from "../../../backend/types.js" */

import { art } from "../../../kit/art.js";
import { _, percent } from "../../../kit/i18n.js";
import { h } from "../../../kit/view.js";

/** @param {Chances} chances */
export function odds(chances) {
  // Rounded so that the two never come to more than the whole.
  const pigs = Math.round(100 * chances.pigs) / 100;
  const frogs = Math.min(chances.frogs, 1 - pigs);
  const label = _("Chance of winning: pigs {pigs}, frogs {frogs}", {
    pigs: percent(pigs),
    frogs: percent(frogs),
  });
  return h(
    "span",
    { class: "odds", role: "img", "aria-label": label, title: label },
    h("span", {}, art("faces", "pig"), percent(pigs)),
    h("span", {}, art("faces", "frog"), percent(frogs)),
  );
}
