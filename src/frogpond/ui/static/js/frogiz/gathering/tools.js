/** Frogiz on a gathering's screens. */

import { art, h } from "../../lib/dom.js";
import { FULL_ROW, lengthChoice } from "../setup.js";

/** @type {import("../../gathering/types.js").GatheringTools} */
export const tools = {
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
