/** Frogiz on a gathering's screens. */

/** @import {GatheringPart} from "../../../features/gathering/types.js" */

import { art } from "../../../kit/art.js";
import { h } from "../../../kit/view.js";
import { FULL_ROW, lengthChoice } from "../setup.js";

/** @type {GatheringPart} */
export const part = {
  planControls: ({ row = FULL_ROW }, set) => lengthChoice(row, (length) => set("row", length)),
  hasStrongerSide: () => false,
  side: () => null,
  shape: (seats) => 0.3 * seats,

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
