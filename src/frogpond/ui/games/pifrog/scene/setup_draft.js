/** A set-up that its player is still arranging. It stays on this device, through a reload, until Ready. */

/** @import {Pieces, Snapshot} from "../types.js" */

import { recall, remember } from "../../../storage/device.js";
import { coordinates, FORWARD, parseAction, SIZE } from "../notation.js";

/** @param {Snapshot} snapshot */
const keyFor = ({ id }) => `draft:${id}`;

/** @param {string} square */
const offMiddle = (square) => Math.abs(coordinates(square)[0] - (SIZE - 1) / 2);

/**
 * Both sides' pieces. Those that are yet to be placed stand where the draft has them, or else on the home
 * squares nearest the middle.
 * @param {Snapshot} snapshot
 * @returns {Pieces[]}
 */
export function piecesOf(snapshot) {
  const { pieces, homes, setup, options } = snapshot.view;
  if (!setup) return pieces;
  const drafted = recall(keyFor(snapshot), /** @type {Pieces} */ ({}));
  return homes.map((home, side) => {
    const claim = (/** @type {string} */ square) => (square in pieces[side] ? 2 : Number(square in drafted));
    const ranked = [...home].sort(
      (one, other) => claim(other) - claim(one) || offMiddle(one) - offMiddle(other),
    );
    const taken = ranked.slice(0, options.pieces[side]).sort();
    return Object.fromEntries(
      taken.map((square) => [square, pieces[side][square] ?? drafted[square] ?? FORWARD[side]]),
    );
  });
}

/**
 * The home squares that the player who is setting up has left empty.
 * @param {Snapshot} snapshot
 */
export function freeHomes(snapshot) {
  const side = snapshot.to_move ?? 0;
  const own = piecesOf(snapshot)[side];
  return snapshot.legal_actions.length ? snapshot.view.homes[side].filter((square) => !(square in own)) : [];
}

/**
 * All of the side's pieces go into the draft, or one of them would fill the square that is left.
 * @param {Snapshot} snapshot
 * @param {string} from
 * @param {string} to
 */
export function moveInDraft(snapshot, from, to) {
  /** @type {Pieces} */
  const draft = { ...recall(keyFor(snapshot), {}), ...piecesOf(snapshot)[snapshot.to_move ?? 0] };
  const { [from]: facing, ...others } = draft;
  remember(keyFor(snapshot), { ...others, [to]: facing });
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

/**
 * A turn that would improve the draft, or null. The computer has not seen the draft, so its advice holds only
 * for a piece that the player has left alone. A piece that faces backward or sideways is turned forward.
 * @param {Snapshot} snapshot
 * @param {string} advised The computer's next placement.
 */
export function adviceForDraft(snapshot, advised) {
  const forward = FORWARD[snapshot.to_move ?? 0];
  const { from, facing } = parseAction(advised);
  const leftAlone = !freeHomes(snapshot).includes(from) && !(from in recall(keyFor(snapshot), {}));
  if (facing !== forward && leftAlone) return advised;
  const astray = placements(snapshot)
    .map(parseAction)
    .find((placement) => !placement.facing?.startsWith(forward));
  return astray ? `${astray.from}=${forward}` : null;
}

/** @param {Snapshot} snapshot */
export const forgetDraft = (snapshot) => remember(keyFor(snapshot), null);
