/** A stage shows only snapshots, so a replay, an analysis or a puzzle makes them from its moments. */

/** @import {Moment, Seat, Snapshot} from "../../backend/types.js" */

// Devices have stored unfinished set-ups under this id, so it cannot change.
const NO_TABLE = "study";

/**
 * @param {string} game
 * @param {Moment} moment
 * @param {number} count The number of actions before it. The stage animates a step of one.
 * @param {Seat[]} seats
 * @returns {Snapshot}
 */
export function asSnapshot(game, moment, count, seats) {
  const table = {
    id: NO_TABLE,
    game,
    seats,
    next: null,
    commands: [],
    offer: null,
    score: null,
    rated: null,
    clock: null,
    free_time: null,
    time_control: null,
  };
  const sharing = { declined: null, places: [], claim: null, gathering: null, in_gathering: false };
  return {
    ...table,
    ...sharing,
    host: false,
    hints: false,
    bots_ready: true,
    ...moment,
    version: count,
    actions: count,
  };
}
