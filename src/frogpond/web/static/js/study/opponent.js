/** Playing on from a position, against the computer. */

/** @import {Snapshot} from "../lib/types.js" */

import { reasonOf, send } from "../lib/api.js";
import { _ } from "../lib/i18n.js";
import { botTiles } from "../lib/pickers.js";
import { me } from "../lib/player.js";
import { openSheet, toast } from "../lib/sheet.js";

/**
 * @param {Snapshot} snapshot
 * @param {number} side The player's.
 * @param {string[]} bots
 */
export function playOn({ view }, side, bots) {
  /** @param {string} bot */
  const start = async (bot) => {
    const seats = [0, 1].map((seat) => (seat === side ? { ...me(), kind: "here" } : { kind: "bot", bot }));
    const options = { ...view.options, position: view.position };
    const { id } = await send("/api/tables", { game: "pifrog", options, seats, match: false });
    location.assign(`/t/${id}`);
  };
  openSheet(
    [_("Play on as the pigs, against…"), _("Play on as the frogs, against…")][side],
    botTiles(bots, (bot) => start(bot).catch((error) => toast(reasonOf(error)))),
  );
}
