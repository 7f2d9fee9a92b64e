/** A set-up that its player is still turning. It stays on this device, through a reload, until Ready. */

/** @import {Pieces, Snapshot} from "./types.js" */

import { recall, remember } from "../lib/memory.js";
import { FORWARD } from "./notation.js";

/** @param {Snapshot} snapshot */
const keyFor = ({ id }) => `draft:${id}`;

/**
 * Both sides' pieces, with those that are yet to be placed standing on their home squares.
 * @param {Snapshot} snapshot
 * @returns {Pieces[]}
 */
export function piecesOf(snapshot) {
  const { pieces, homes, setup } = snapshot.view;
  if (!setup) return pieces;
  const turned = recall(keyFor(snapshot), /** @type {Pieces} */ ({}));
  return homes.map((home, side) =>
    Object.fromEntries(
      home.map((square) => [square, pieces[side][square] ?? turned[square] ?? FORWARD[side]]),
    ),
  );
}

/**
 * @param {Snapshot} snapshot
 * @param {string} square
 * @param {string} facing
 */
export function turnInDraft(snapshot, square, facing) {
  remember(keyFor(snapshot), { ...recall(keyFor(snapshot), {}), [square]: facing });
}

/**
 * The actions that place the draft.
 * @param {Snapshot} snapshot
 */
export function placements(snapshot) {
  const own = Object.entries(piecesOf(snapshot)[snapshot.to_move ?? 0]);
  return own
    .map(([square, facing]) => `${square}=${facing}`)
    .filter((action) => snapshot.legal_actions.includes(action));
}

/** @param {Snapshot} snapshot */
export const forgetDraft = (snapshot) => remember(keyFor(snapshot), null);
