/** Playing on from a position, against the computer. */

/** @import {Snapshot} from "../../../backend/types.js" */

import { botTiles } from "../../../features/players/pickers.js";
import { me } from "../../../features/players/player.js";
import { startTable } from "../../../features/setup/plan.js";
import { _ } from "../../../kit/i18n.js";
import { openSheet } from "../../../kit/sheet.js";

/**
 * @param {Snapshot} snapshot
 * @param {number} side The player's.
 * @param {string[]} bots
 */
export function playOn({ view }, side, bots) {
  /** @param {string} bot */
  const start = (bot) => {
    const seats = [0, 1].map((seat) => (seat === side ? { ...me(), kind: "here" } : { kind: "bot", bot }));
    const options = { ...view.options, position: view.position };
    startTable({ game: "pifrog", options, seats, match: false });
  };
  openSheet(
    [_("Play on as the pigs, against…"), _("Play on as the frogs, against…")][side],
    botTiles(bots, start),
  );
}
