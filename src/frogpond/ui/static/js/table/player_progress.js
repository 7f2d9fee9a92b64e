/** Counting a live game toward the progress of this device's players. */

/** @import {Game} from "../app/types.js" */
/** @import {Snapshot} from "../backend/types.js" */
/** @import {Sitting} from "./sitters.js" */
/** @import {Stage} from "./stage.js" */

import { recall, remember } from "../lib/storage.js";
import { noticeFirsts } from "../pond/at_table.js";
import { deedsAt } from "../progress/firsts.js";
import { withResult } from "../progress/results.js";
import { keepSitters, playerAt, sittersAt } from "./sitters.js";

/**
 * A result counts once, on whichever visit first sees it.
 * @param {Stage} stage
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function countProgress(stage, game, signal) {
  let seen = -1;
  stage.onShow(() => {
    const snapshot = stage.present;
    const sitters = snapshot.version === seen ? undefined : sittersAt(snapshot.id);
    seen = snapshot.version;
    if (!sitters || sitters.counted) return;
    if (snapshot.outcome) keepSitters({ ...sitters, counted: true });
    snapshot.seats.forEach(({ yours }, seat) => {
      const player = yours && playerAt(snapshot, seat);
      if (!player) return;
      countResult({ player, seat, snapshot, game, helped: sitters.helped === true });
      noticeFirsts(stage, player, deedsAt(snapshot, seat));
    });
  }, signal);
}

/** @param {Sitting} sitting */
function countResult(sitting) {
  const { player, seat, snapshot, game } = sitting;
  if (!snapshot.outcome || snapshot.outcome.reason === "unfinished") return;
  const results = withResult(recall("results", {}, player), game.name, snapshot.outcome.winners, seat);
  remember("results", results, player);
  game.onResult?.(sitting);
}
