/** Which way round the board and the controls are. */

/** @import {Snapshot, Summary} from "../../../backend/types.js" */

import { playerAt } from "../../../features/players/sitters.js";
import { recall, remember } from "../../../storage/device.js";

/** @param {Summary} table */
export const sharesDevice = ({ seats }) => seats.every((seat) => seat.yours);

/**
 * The side at the bottom of the screen.
 * @param {Snapshot} snapshot
 */
export function nearSide(snapshot) {
  const { seats } = snapshot;
  if (sharesDevice(snapshot) && faceToFace()) return sideOfNearPlayer(snapshot);
  return seats[1].yours && !seats[0].yours ? 1 : 0;
}

/**
 * Two people swap sides for each new game, but stay where they sit, so the device remembers their places.
 * @param {Snapshot} snapshot
 */
function sideOfNearPlayer({ id, seats, score }) {
  const players = seats.map((_seat, seat) => playerAt({ id }, seat) ?? `${id}:${seat}`);
  const [near, far] = recall("places", /** @type {string[]} */ ([]));
  if (near !== far && players.includes(near) && players.includes(far)) return players.indexOf(near);
  const side = score?.game === 2 ? 1 : 0;
  remember("places", [players[side], players[1 - side]]);
  return side;
}

/** Two players at a tablet most likely have it lying between them. */
export function faceToFace() {
  return recall(
    "faceToFace",
    matchMedia("(pointer: coarse) and (min-width: 600px) and (min-height: 600px)").matches,
  );
}
