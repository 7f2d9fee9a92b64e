/** Which of this device's players has which seat at a table. No backend is told. */

/** @import {Game} from "../app/types.js" */
/** @import {Snapshot, Summary} from "../backend/types.js" */

import { recall, remember, roster } from "../lib/storage.js";

/**
 * @typedef {{table: string, players: (string | null)[], helped?: boolean, counted?: boolean}} Sitters
 *
 * @typedef {object} Sitting One player at a live table, at one moment of it.
 * @property {string} player
 * @property {number} seat
 * @property {Snapshot} snapshot
 * @property {Game} game
 * @property {boolean} helped Whether anyone on this device has had a hint or an undo in this game.
 */

const MOST_TABLES = 200;

/** @returns {Sitters[]} Newest first. */
const kept = () =>
  Object.values(/** @type {any[]} */ (recall("sitters", []))).filter((each) => Array.isArray(each?.players));

/** @param {string} table */
export const sittersAt = (table) => kept().find((each) => each.table === table);

/** @param {Sitters} sitters */
export function keepSitters(sitters) {
  const others = kept().filter(({ table }) => table !== sitters.table);
  remember("sitters", [sitters, ...others].slice(0, MOST_TABLES));
}

/**
 * @param {Pick<Summary, "id">} table
 * @param {number} seat
 * @returns {string | null} Null away from a live table, and for a player who has been removed.
 */
export function playerAt({ id }, seat) {
  const player = sittersAt(id)?.players[seat];
  return player && roster.has(player) ? player : null;
}

/**
 * Work out who has the seats that this device has come by. It is kept, since names and creatures may change.
 * @param {Snapshot} snapshot
 */
export function seatPlayers({ id, seats, outcome }) {
  const known = sittersAt(id) ?? { table: id, players: [] };
  const own = seats.filter(({ yours }) => yours);
  const players = seats.map(({ yours, name, animal }, seat) => {
    if (!yours || outcome || known.players[seat]) return known.players[seat] ?? null;
    const player = roster.withCreature(animal);
    // A guest whose creature was taken has had to pick another, which may be a sibling's.
    if (own.length === 1) return player && roster.identity(player).name === name ? player : roster.current;
    return (own.find((each) => each.animal === animal) === seats[seat] && player) || null;
  });
  if (players.some((player, seat) => player && !known.players[seat])) keepSitters({ ...known, players });
}

/** @param {string} table */
export function noteHelp(table) {
  const sitters = sittersAt(table);
  if (sitters && !sitters.counted) keepSitters({ ...sitters, helped: true });
}
