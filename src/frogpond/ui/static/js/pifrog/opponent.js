/** Rating a player's games against the levels, and asking that rating for an opponent. */

/** @import {Plan} from "../setup/plan.js" */
/** @import {Sitting} from "../table/sitters.js" */

import { backend } from "../backend/backend.js";
import { reasonOf } from "../backend/refusal.js";
import { recall, roster } from "../lib/storage.js";
import { measuredRules, ratedGame, suggestOpponent } from "../progress/rating.js";

/** @param {Sitting} sitting */
export async function rateGame({ player, seat, snapshot, helped }) {
  const game = helped ? null : ratedGame(snapshot, seat);
  // Playing on from the analysis board is never a match, and only its record tells it from a whole game.
  if (!game || (!snapshot.score && !(await isWholeGame(snapshot.id)))) return;
  roster.improve(player, "ratedGames", [{ ...game, at: Date.now() }]);
  roster.count(player, ["rated"]);
}

/** @param {string} table */
async function isWholeGame(table) {
  const record = await backend.record(table).catch((error) => void reasonOf(error));
  return record !== undefined && !JSON.parse(record).options.position;
}

/**
 * @param {Plan} plan
 * @param {Record<string, any>} options
 */
export function evenGame({ match }, options) {
  const rules = measuredRules(options, 0);
  if (!rules || rules.headStart) return null;
  return suggestOpponent(recall("ratedGames", []), rules.preset, match ? [0, 1] : [0]);
}
