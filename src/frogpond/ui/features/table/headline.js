/** Who won a game, in words. */

/** @import {Summary} from "../../backend/types.js" */

import { _, listOf } from "../../kit/i18n.js";
import { nameOf } from "../players/characters.js";

/** @param {{reason?: string} | null} outcome Whether it is a win or a draw. */
export const counts = (outcome) =>
  outcome !== null && !["unfinished", "not_played"].includes(`${outcome.reason}`);

/**
 * The winners, but for any seat that nobody ever took.
 * @param {Pick<Summary, "outcome" | "seats">} table
 */
export const earners = ({ outcome, seats }) =>
  (outcome?.winners ?? []).filter((seat) => seats[seat].kind !== "open");

/** @param {Pick<Summary, "outcome" | "seats">} table A finished one. */
export function headline({ outcome, seats }) {
  const winners = outcome?.winners ?? [];
  const names = earners({ outcome, seats }).map((seat) => nameOf(seats, seat));
  if (names.length === 1) return _("{name} wins!", { name: names[0] });
  if (names.length > 1) return _("{names} win together!", { names: listOf(names) });
  if (outcome?.reason === "not_played") return _("Not played");
  return winners.length || !counts(outcome) ? _("The game is over.") : _("It's a draw!");
}
