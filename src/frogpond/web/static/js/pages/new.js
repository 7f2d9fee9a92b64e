/** Starting a game with one tap on an opponent's face. */

/** @import {PlannedSeat} from "../setup/plan.js" */

import { byId, embedded } from "../lib/dom.js";
import { recall } from "../lib/memory.js";
import { botTiles } from "../lib/pickers.js";
import { me } from "../lib/player.js";
import { wireBar } from "../lib/settings.js";
import { plannedSeat, recallPlan, start } from "../setup/plan.js";

/** @type {{game: string, bots: string[]}} */
const { game, bots } = embedded();

/** @param {Partial<PlannedSeat>} opponent The house rules and the game's length are as last chosen. */
function playAgainst(opponent) {
  const plan = recallPlan(game);
  const row = Math.max(...plan.seats.map((seat) => seat.row));
  start(game, {
    ...plan,
    youngest: 0,
    seats: [plannedSeat({ ...me(), row }), plannedSeat({ ...opponent, row })],
  });
}

wireBar();
// The lesson is offered until it has been taken, or a game has been started without it.
byId("invitation").hidden = recall(`learned:${game}`, false);
byId("opponents").append(botTiles(bots, (bot) => playAgainst({ kind: "bot", bot })));
byId("by-link").addEventListener("click", () => playAgainst({ kind: "open" }));
