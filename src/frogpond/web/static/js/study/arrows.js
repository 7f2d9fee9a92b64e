/** Actions drawn on the board. */

/** @import {Board} from "../pifrog/board.js" */

import { svg } from "../lib/dom.js";
import { parseAction, SIZE } from "../pifrog/notation.js";

/** @typedef {{action: string, kind: "best" | "other" | "played"}} Arrow */

// In squares.
const HEAD = 0.34;
const TURN_REACH = 0.9;

/**
 * @param {Board} board
 * @param {Arrow[]} arrows They replace any others. The first is on top.
 */
export function drawArrows(board, arrows) {
  board.element.querySelector(".arrows")?.remove();
  const drawn = arrows.map((arrow) => picture(board, arrow)).reverse();
  const layer = svg(
    "svg",
    { class: "arrows", viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" },
    ...drawn,
  );
  if (drawn.length) board.element.append(layer);
}

/**
 * A move is a long arrow. A turn is a ring round the piece, with a point where it will face.
 * @param {Board} board
 * @param {Arrow} arrow
 */
function picture(board, { action, kind }) {
  const { from, to, facing } = parseAction(action);
  const [x, y] = board.cell(from);
  const [across, down] = board.cell(to ?? from).map((value, axis) => value - [x, y][axis]);
  const angle = facing ? board.angle(facing) - 90 : (Math.atan2(down, across) * 180) / Math.PI;
  const tip = facing ? TURN_REACH : Math.hypot(across, down) + 0.1;
  const shaft = facing ? "M.52 0A.52 .52 0 1 1 .52 -.01" : `M.3 0H${tip - HEAD}`;
  const head = `M${tip} 0l${-HEAD} ${HEAD * 0.7}v${-HEAD * 1.4}z`;
  return svg(
    "g",
    { class: kind, "data-action": action, transform: `translate(${x + 0.5} ${y + 0.5}) rotate(${angle})` },
    svg("path", { class: "halo", d: shaft + head }),
    svg("path", { class: "shaft", d: shaft }),
    svg("path", { class: "head", d: head }),
  );
}
