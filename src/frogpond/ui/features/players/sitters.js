/** Which of this device's players has which seat at a table, and whether that game has been counted. */

/** @import {Seat, Snapshot, Summary} from "../../backend/types.js" */

import { recall, remember, roster } from "../../storage/device.js";
import { isId, MOST_PLAYERS } from "../../storage/keys.js";

/**
 * @typedef {object} Sitters
 * @property {string} table
 * @property {(string | null)[]} players By seat. Null where it is not known, and empty for none of the players.
 * @property {boolean} watched Whether this device has shown the game going on. If not, it is another's to count.
 * @property {true} [helped] Whether anyone on this device has had a hint or an undo in this game.
 * @property {true} [counted]
 */

const MOST_TABLES = 200;

/** @returns {Sitters[]} Newest first. */
const kept = () => recall("sitters", []);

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
 * @returns {string | undefined} None away from a live table, or for a player who has been removed.
 */
export const playerAt = ({ id }, seat) => roster.find(sittersAt(id)?.players[seat]);

/** @param {Snapshot} snapshot Note who has the seats that this device holds. */
export function seatPlayers({ id, seats, outcome }) {
  const own = seats.filter(({ yours }) => yours);
  if (outcome || !own.length) return;
  const known = sittersAt(id);
  // A seat has no id if it was taken through the API, by an earlier release, or by opening a saved game.
  const onlyOne = () => (own.length === 1 && roster.ids().length === 1 ? roster.current : null);
  const players = seats.map((seat, number) => {
    const before = known?.players[number] ?? null;
    if (!seat.yours) return before;
    return isId(seat.player) ? welcome(seat) : (before ?? onlyOne());
  });
  if (known?.watched && players.every((player, seat) => player === known.players[seat])) return;
  keepSitters({ ...known, table: id, players, watched: true });
  for (const player of players.map((each) => roster.find(each))) if (player) remember("seated", true, player);
}

/** @param {Seat} seat Someone from another device becomes a player here, so that their play is not lost. */
function welcome({ player, name, animal }) {
  if (!roster.find(player) && !roster.wasRemoved(player) && roster.ids().length < MOST_PLAYERS)
    roster.chooseIfNobody(roster.add({ name, animal }, player));
  return player;
}

/**
 * @param {Snapshot} snapshot
 * @returns {number} A seat for which somebody has to say which player has it, or -1.
 */
export function seatInDoubt({ id, seats, outcome }) {
  const players = outcome ? undefined : sittersAt(id)?.players;
  const seat = seats.findIndex(({ yours }, number) => yours && players?.[number] === null);
  return seat >= 0 && roster.ids().length > 1 ? seat : -1;
}

/**
 * @param {string} table
 * @param {number} seat
 * @param {string} player Empty for none of the players.
 */
export function nameSitter(table, seat, player) {
  const sitters = sittersAt(table);
  if (!sitters) return;
  sitters.players[seat] = player;
  keepSitters(sitters);
  if (player) remember("seated", true, player);
}

/** @param {string} table */
export function noteHelp(table) {
  const sitters = sittersAt(table);
  if (sitters && !sitters.counted) keepSitters({ ...sitters, helped: true });
}
