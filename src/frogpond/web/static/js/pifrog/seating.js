/** Which way round the board and the controls are. */

/** @import {Summary} from "../lib/types.js" */

import { recall } from "../lib/memory.js";

/** @param {Summary} table */
export const sharesDevice = ({ seats }) => seats.every((seat) => seat.yours);

/**
 * The side at the bottom of the screen.
 * @param {Summary} table
 */
export const nearSide = ({ seats }) => (seats[1].yours && !seats[0].yours ? 1 : 0);

/** Two players at a tablet most likely have it lying between them. */
export function faceToFace() {
  return recall(
    "faceToFace",
    matchMedia("(pointer: coarse) and (min-width: 600px) and (min-height: 600px)").matches,
  );
}
