/** What a player can pick puzzles by, in the order in which they are offered. */

import { _ } from "../../../kit/i18n.js";

/** @type {Record<string, string>} */
export const GOALS = {
  ...Object.fromEntries([1, 2, 3, 4].map((moves) => [`win_in_${moves}`, _("Win in {moves}", { moves })])),
  gain: _("Win a piece"),
  defend: _("Only one move holds"),
};

/** @type {Record<string, string>} */
export const THEMES = {
  race: _("The race for home"),
  capture: _("The right capture"),
  turn: _("A quiet turn"),
  attack: _("Attack"),
  double_jump: _("Double jump"),
  fork: _("Fork"),
  trap: _("Trapped piece"),
  sacrifice: _("Sacrifice"),
  edge: _("The edge"),
  guard: _("Guard"),
  block: _("Block"),
  escape: _("Escape"),
};
