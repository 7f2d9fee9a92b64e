/** What to tell a PiFroG player, and what a wrong tap was meant to do. */

/** @import {Pieces, Snapshot, View} from "../types.js" */

import { addressed } from "../../../features/stage/badge.js";
import { _ } from "../../../kit/i18n.js";
import { squaresAhead } from "../notation.js";
import { freeHomes } from "./setup_draft.js";

const WARN_ACTIONS = 20;

/**
 * @param {Snapshot} snapshot
 * @param {{captures: boolean}[] | null} moves Those of the piece that has been picked up, if one has.
 */
export function promptFor(snapshot, moves) {
  if (snapshot.view.setup && freeHomes(snapshot).length) {
    if (moves) return _("Tap a marked square, or an arrow.");
    const prompts = [
      _("Move or turn any pigs, then press Ready."),
      _("Move or turn any frogs, then press Ready."),
    ];
    return addressed(snapshot, prompts[snapshot.to_move ?? 0]);
  }
  if (moves?.some((move) => move.captures)) return _("Capture on a marked square, or turn with an arrow.");
  if (moves?.length) return _("Step to the marked square, or turn with an arrow.");
  if (moves) return _("Tap an arrow to turn.");
  const prompts = snapshot.view.setup
    ? [_("Turn any pigs, then press Ready."), _("Turn any frogs, then press Ready.")]
    : [_("Tap one of your pigs."), _("Tap one of your frogs.")];
  return addressed(snapshot, prompts[snapshot.to_move ?? 0]);
}

/**
 * A warning that the game is about to be drawn, or nothing.
 * @param {View} view
 */
export function nearingDraw({ options, quiet, repetitions, setup }) {
  const { quiet_limit: quietLimit, repetition_limit: repetitionLimit, frogs_win_draws: frogsWin } = options;
  if (setup) return "";
  if (repetitionLimit !== null && repetitions > 1 && repetitions === repetitionLimit - 1) {
    return frogsWin
      ? _("If this position comes again, the frogs win.")
      : _("If this position comes again, it's a draw.");
  }
  if (quietLimit === null || quietLimit - quiet > WARN_ACTIONS) return "";
  const count = quietLimit - quiet;
  return frogsWin
    ? _("Moves left to capture, or the frogs win: {count}", { count })
    : _("Moves left to capture, or it's a draw: {count}", { count });
}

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
