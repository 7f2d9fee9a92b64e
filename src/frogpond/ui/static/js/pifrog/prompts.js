/** What to tell a PiFroG player. */

/** @import {Snapshot, View} from "./types.js" */

import { _ } from "../lib/i18n.js";
import { addressed } from "../table/badge.js";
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
