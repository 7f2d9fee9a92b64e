/** PiFroG on the page for grown-ups: a player's puzzles, and who gives them an even match. */

/** @import {Opponent} from "../../../backend/types.js" */
/** @import {PlayersPart} from "../../../features/players/grown_ups.js" */

import { backend } from "../../../backend/backend.js";
import { botName } from "../../../features/players/characters.js";
import { _ } from "../../../kit/i18n.js";
import { screenSignal } from "../../../kit/lifetime.js";
import { reasonOf } from "../../../kit/refusal.js";
import { h, redraw } from "../../../kit/view.js";
import { recall, roster } from "../../../storage/device.js";
import { fingerprint } from "../../../storage/same.js";

/** @type {Map<string, Opponent | null>} By the results that each follows from. */
const opponents = new Map();

/** @type {PlayersPart} */
export function part(player) {
  const marks = Object.values(recall("puzzles", {}, player));
  const solved = { count: marks.length, alone: marks.filter((mark) => mark === "alone").length };
  const bot = opponentFor(recall("ratedGames", [], player))?.bot;
  const rated = bot && { bot: botName(bot), count: roster.totals(player).rated ?? 0 };
  return [
    h("p", {}, _("Puzzles solved: {count}. With no help: {alone}.", solved)),
    rated && h("p", {}, _("Suggested PiFroG opponent: {bot}. Games that this rests on: {count}.", rated)),
  ];
}

/** @param {object[]} results The service is asked once, and the view is drawn again with its answer. */
function opponentFor(results) {
  const key = fingerprint(results);
  if (results.length && !opponents.has(key)) {
    opponents.set(key, null);
    screenSignal().addEventListener("abort", () => opponents.delete(key));
    backend
      .evenOpponent("pifrog", results, null, true)
      .then((found) => opponents.set(key, found), reasonOf)
      .then(redraw);
  }
  return opponents.get(key);
}
