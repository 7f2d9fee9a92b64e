/** What a side needs to win, in words. A catalogue has no plural forms, so one piece has its own sentence. */

/** @import {View} from "./types.js" */

import { _ } from "../../kit/i18n.js";

/**
 * @param {number} captures
 * @param {number} arrivals
 */
export function howToWin(captures, arrivals) {
  const first =
    captures === 1
      ? _("Capture one piece to win.")
      : _("Capture {count} pieces to win.", { count: captures });
  const second =
    arrivals === 1
      ? _("Or bring one piece to the other side's home.")
      : _("Or bring {count} pieces to the other side's home.", { count: arrivals });
  return `${first} ${second}`;
}

/**
 * What the winner did, which may be more than was needed: one jump can capture several pieces.
 * @param {View} view
 * @param {number} winner
 */
export function howItWasWon(view, winner) {
  const [captures, arrivals] = [view.captures[winner], view.invaders[winner]];
  return {
    captures:
      { 1: _("One piece was captured."), 5: _("Five pieces were captured.") }[captures] ??
      _("{count} pieces were captured.", { count: captures }),
    home:
      {
        1: _("One piece reached the other side's home."),
        3: _("Three pieces reached the other side's home."),
      }[arrivals] ?? _("{count} pieces reached the other side's home.", { count: arrivals }),
  };
}
