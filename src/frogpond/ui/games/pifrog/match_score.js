/** The score of a match of two games. */

/** @import {Snapshot} from "./types.js" */

import { faceOf, nameOf } from "../../features/players/characters.js";
import { art } from "../../kit/art.js";
import { _, pointsText } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";

/** @typedef {{points: number[], finished: boolean, winners: number[], true_pifrog: number | null}} Score */

/** @param {Snapshot} snapshot */
export function matchScore({ seats, score }) {
  if (!score) return null;
  const { points, finished, winners, true_pifrog: champion } = /** @type {Score} */ (score);
  let words = _("The match so far");
  if (finished)
    words = winners.length
      ? _("{name} wins the match!", { name: nameOf(seats, winners[0]) })
      : _("The match is tied.");
  if (champion !== null) words = _("{name} is a true PiFroG!", { name: nameOf(seats, champion) });
  return h(
    "div",
    { class: "standing" },
    h("p", {}, champion !== null && art("icons", "trophy"), words),
    h(
      "p",
      { class: "points", dir: "ltr" },
      faceOf(seats, 0),
      points.map(pointsText).join(" : "),
      faceOf(seats, 1),
    ),
  );
}
