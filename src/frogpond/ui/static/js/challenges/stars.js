/** A challenge's three stars. */

import { art, h, range } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { MOST_STARS } from "../progress/challenges.js";

/** @param {number} count Those that are not yet earned are small and pale. */
export const starRow = (count) =>
  h(
    "span",
    { class: "earned", role: "img", "aria-label": _("Stars: {count} of 3", { count }) },
    ...range(MOST_STARS).map((index) => art("icons", "star", index < count ? "art" : "art unearned")),
  );
