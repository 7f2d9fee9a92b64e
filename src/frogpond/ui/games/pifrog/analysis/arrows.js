/** Actions drawn on the board. */

/** @import {Board} from "../scene/board.js" */

import { built } from "../../../kit/elements.js";
import { h } from "../../../kit/view.js";
import { parseAction, SIZE } from "../notation.js";

/** @typedef {{action: string, kind: "best" | "other" | "played"}} Arrow */

// In squares.
const HEAD = 0.34;
const TURN_REACH = 0.9;
const VERDICT = 0.2;
// Two turns of one piece must not hide each other.
const RINGS = { best: 0.52, other: 0.52, played: 0.38 };
const TICK = "M-.1 0l.07 .08l.13-.16";
const CROSS = "M-.08-.08l.16 .16m0-.16l-.16 .16";

/**
 * @param {Board} board
 * @param {Arrow[]} arrows They replace any others. The first is on top.
 */
export function drawArrows(board, arrows) {
  board.element.querySelector(".arrows")?.remove();
  const drawn = arrows.map((arrow) => picture(board, arrow)).reverse();
  const layer = h(
    "svg",
    { class: "arrows", viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" },
    ...drawn,
    ...(arrows.some(({ kind }) => kind === "played") ? verdicts(board, arrows) : []),
  );
  if (drawn.length) board.element.append(built(layer));
}

/**
 * Where an arrow starts, its angle in degrees, and its length.
 * @param {Board} board
 * @param {string} action
 */
function course(board, action) {
  const { from, to, facing } = parseAction(action);
  const [x, y] = board.cell(from);
  const [across, down] = board.cell(to ?? from).map((value, axis) => value - [x, y][axis]);
  const angle = facing ? board.angle(facing) - 90 : (Math.atan2(down, across) * 180) / Math.PI;
  const tip = facing ? TURN_REACH : Math.hypot(across, down) + 0.1;
  return { x: x + 0.5, y: y + 0.5, angle, tip, turns: facing !== null };
}

/**
 * A tick on a disc at the better action's point, and a cross on a square at that of the one played.
 * @param {Board} board
 * @param {Arrow[]} arrows
 */
function verdicts(board, arrows) {
  /** @type {number[][]} */
  const taken = [];
  return arrows.map(({ action, kind }) => {
    const { x, y, angle, tip } = course(board, action);
    const radians = (angle * Math.PI) / 180;
    const [atPoint, atTail] = [tip + VERDICT, 0.2].map((along) =>
      [x + along * Math.cos(radians), y + along * Math.sin(radians)].map((value) =>
        Math.min(Math.max(value, VERDICT), SIZE - VERDICT),
      ),
    );
    const crowded = taken.some(
      ([left, top]) => Math.hypot(left - atPoint[0], top - atPoint[1]) < 2 * VERDICT,
    );
    const place = crowded ? atTail : atPoint;
    taken.push(place);
    const wrong = kind === "played";
    const size = { x: -VERDICT, y: -VERDICT, width: 2 * VERDICT, height: 2 * VERDICT };
    return h(
      "g",
      { class: `verdict ${wrong ? "cross" : "tick"}`, transform: `translate(${place.join(" ")})` },
      h("rect", { ...size, rx: wrong ? 0.04 : VERDICT }),
      h("path", { d: wrong ? CROSS : TICK }),
    );
  });
}

/**
 * A move is a long arrow. A turn is a ring round the piece, with a point where it will face.
 * @param {Board} board
 * @param {Arrow} arrow
 */
function picture(board, { action, kind }) {
  const { x, y, angle, tip, turns } = course(board, action);
  const ring = RINGS[kind];
  const shaft = turns ? `M${tip - HEAD} 0H${ring}A${ring} ${ring} 0 1 1 ${ring} -.01` : `M.3 0H${tip - HEAD}`;
  const head = `M${tip} 0l${-HEAD} ${HEAD * 0.7}v${-HEAD * 1.4}z`;
  return h(
    "g",
    { class: kind, "data-action": action, transform: `translate(${x} ${y}) rotate(${angle})` },
    h("path", { class: "halo", d: shaft + head }),
    h("path", { class: "shaft", d: shaft }),
    h("path", { class: "head", d: head }),
  );
}
