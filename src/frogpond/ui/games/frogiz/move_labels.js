/** Frogiz's actions in a move list: a row for each turn, and a small card for each action. */

/** @import {Seat} from "../../backend/types.js" */
/** @import {MoveLabel, Past} from "../../features/move_list/move_rows.js" */
/** @import {Event, View} from "./types.js" */

import { art } from "../../kit/art.js";
import { h } from "../../kit/view.js";
import { describeEvent } from "./event_words.js";

/**
 * @param {Past<View, Event>} moment
 * @param {number} _at
 * @param {Past<View, Event>} _opening
 * @param {Seat[]} seats
 * @returns {MoveLabel}
 */
export function labelOf({ events }, _at, _opening, seats) {
  const event = events[events[0].type === "reshuffle" ? 1 : 0];
  const words = events.flatMap((each) => describeEvent(each, seats) ?? []).join(" ");
  if (!("card" in event)) return { content: [words], words, opensRow: true, heading: "" };
  // Where the card came from stands before it, and where it went stands after it.
  const card = art("frogiz", `card-${event.card}`, "small-card");
  const place =
    event.type === "place"
      ? h("span", { class: "card-place slot-place" }, `${event.slot}`)
      : art("frogiz", event.type === "draw" ? "card-back" : "bin", "card-place");
  const opensRow = event.type === "draw" || event.type === "take";
  return { content: opensRow ? [place, card] : [card, place], words, opensRow, heading: event.seat };
}
