/** Frogiz on a gathering's screens. */

/** @import {GatheringPart} from "../../../features/gathering/types.js" */

import { art } from "../../../kit/art.js";
import { choice } from "../../../kit/fields.js";
import { _ } from "../../../kit/i18n.js";
import { h } from "../../../kit/view.js";
import { NUMBERS, STEPS, verdictOn } from "../counting.js";
import { LEVEL_NAMES, levelChoice } from "../help_levels.js";
import { FULL_ROW, lengthChoice } from "../setup.js";

/** @type {GatheringPart} */
export const part = {
  planControls: ({ row = FULL_ROW }, set) => lengthChoice(row, (length) => set("row", length)),
  hasStrongerSide: () => false,
  side: () => null,
  shape: (seats) => 0.3 * seats,

  lesson: {
    offer: _("A counting lesson: I see how each child gets on"),
    notice: _("This is a counting lesson. The teacher sees how you get on with each number."),
    caption: _("The first tap for each number card"),
    usualStep: "look",
    stepChoice: (step, set) => levelChoice(_("Step"), step, set, STEPS),
    lengthChoice: (length, set) =>
      choice(
        _("Cards in the row"),
        NUMBERS.map((value) => ({ value, label: `${value}` })),
        length,
        set,
        "wrapping fours",
      ),
    taskWords: (step, count) =>
      [step && LEVEL_NAMES[step], count && _("Cards in the row: {count}", { count })]
        .filter(Boolean)
        .join(" · "),
    outcomes: [
      { sign: "✓", words: _("Found at once") },
      { sign: "✗", words: _("Missed") },
      { sign: "○", words: _("After the glow") },
    ],
    needsHelp: ([found, missed, shown]) =>
      missed > 1 && ["mixed", "missed"].includes(verdictOn({ found, missed, shown })),
  },

  /** @param {import("../types.js").Snapshot} snapshot */
  picture: ({ view: { rows } }, labels) =>
    rows.flatMap((row, seat) => [
      labels[seat],
      h(
        "div",
        { class: "mini-cards", dir: "ltr" },
        ...row.map((card) => art("frogiz", `card-${card ?? "back"}`)),
      ),
    ]),
};
