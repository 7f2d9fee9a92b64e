/** How a game ended, in words. */

/** @import {Summary} from "../lib/types.js" */

import { nameOf } from "../lib/cast.js";
import { _, listOf } from "../lib/i18n.js";

/** @type {Record<string, string>} */
const REASONS = {
  row: _("The last row is complete."),
  captures: _("Five pieces were captured."),
  home: _("Three pieces reached the other side's home."),
  repetition: _("The same position came up too often."),
  quiet: _("Nobody captured for too long."),
  agreement: _("The players agreed to a draw."),
  resignation: _("A player resigned."),
  unfinished: _("The game was too long to finish."),
};

/** @param {Pick<Summary, "outcome" | "seats">} table A finished one. */
export function verdict({ outcome, seats }) {
  const names = (outcome?.winners ?? []).map((seat) => nameOf(seats, seat));
  let headline = outcome?.reason === "unfinished" ? _("The game is over.") : _("It's a draw!");
  if (names.length === 1) headline = _("{name} wins!", { name: names[0] });
  if (names.length > 1) headline = _("{names} win together!", { names: listOf(names) });
  return { headline, reason: REASONS[outcome?.reason ?? ""] ?? "" };
}
