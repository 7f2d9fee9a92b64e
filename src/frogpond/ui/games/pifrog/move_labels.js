/** PiFroG's actions in a move list: numbered pairs, after one entry for each side's whole set-up. */

/** @import {Seat} from "../../backend/types.js" */
/** @import {MoveLabel, Past} from "../../features/move_list/move_rows.js" */
/** @import {Event, View} from "./types.js" */

import { nameOf } from "../../features/players/characters.js";
import { art } from "../../kit/art.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { CREATURES, describeEvent } from "./notation.js";

/**
 * @param {Past<View, Event>} moment
 * @param {number} at
 * @param {Past<View, Event>} opening
 * @param {Seat[]} seats
 * @returns {MoveLabel | null}
 */
export function labelOf({ events, view, to_move: turn }, at, opening, seats) {
  const [{ type, seat }] = events;
  const name = nameOf(seats, seat);
  const creature = art("pifrog", CREATURES[seat]);
  if (type === "place") {
    if (view.setup && turn === seat) return null;
    const words = _("{name}: {prompt}", { name, prompt: _("Set-up") });
    return { content: [creature, _("Set-up")], words, opensRow: seat === opening.to_move, heading: "" };
  }
  const text = written(events);
  const played = at - placementsAfter(opening.view);
  return {
    content: [creature, h("span", { dir: "ltr" }, text)],
    words: `${text}: ${events.map((event) => describeEvent(event, name)).join(" ")}`,
    opensRow: played % 2 === 1,
    heading: `${Math.ceil(played / 2)}`,
  };
}

/** @param {View} view */
function placementsAfter({ setup, options, pieces }) {
  return setup
    ? pieces.reduce((sum, own, side) => sum + options.pieces[side] - Object.keys(own).length, 0)
    : 0;
}

/** @param {Event[]} events One action's. */
function written(events) {
  const parts = events.map((event, index) =>
    "square" in event
      ? `${event.square}=${event.facing}`
      : `${index ? "" : event.from}${event.type === "step" ? "-" : "x"}${event.to}`,
  );
  return parts.join("");
}
