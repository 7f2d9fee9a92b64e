/** What a wrong tap was meant to do, written as an action so that the rules can say why it is not allowed. */

/** @import {Pieces} from "./types.js" */

import { squaresAhead } from "./notation.js";

const FROGS = 1;

/**
 * @param {{square: string, side: number, facing: string, captures: number}} piece The one that is picked up,
 *   with the number of its legal captures.
 * @param {string} target The square that was tapped.
 * @param {Pieces} opponents
 * @returns {string | null} Null for a pig that the frog may jump: its jump is entered on the landing square.
 */
export function meantAction({ square, side, facing, captures }, target, opponents) {
  const ahead = squaresAhead(square, facing);
  const distance = ahead.indexOf(target) + 1;
  const attacks = distance > 0 && (target in opponents || ahead[0] in opponents);
  if (!attacks) return `${square}-${target}`;
  if (side !== FROGS) return `${square}x${target}`;
  if (distance <= 2 * captures) return null;
  // The first hop that cannot be made has the reason. With no square to land on, it ends at the edge.
  const landings = ahead.filter((_square, index) => index % 2 === 1 || index === ahead.length - 1);
  return [square, ...landings.slice(0, captures + 1)].join("x");
}
