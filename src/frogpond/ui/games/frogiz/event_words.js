/** A Frogiz action in words, for a screen reader. */

/** @import {Seat} from "../../backend/types.js" */
/** @import {Event} from "./types.js" */

import { nameOf } from "../../features/players/characters.js";
import { _ } from "../../kit/i18n.js";
import { cardName } from "./scene/cards.js";

/**
 * @param {Event} event
 * @param {Seat[]} seats
 * @returns {string | null} Null for what follows from an action, which the table tells as it is shown.
 */
export function describeEvent(event, seats) {
  if (event.type === "reshuffle") return _("The garbage pile is shuffled into a new draw pile.");
  if (event.type === "deal") return _("Round {round}", { round: event.round });
  if (!("card" in event)) return null;
  const words = { name: nameOf(seats, event.seat), card: cardName(event.card) };
  switch (event.type) {
    case "draw":
      return _("{name} draws {card}.", words);
    case "take":
      return _("{name} takes {card} from the garbage pile.", words);
    case "discard":
      return _("{name} throws away {card}.", words);
    case "place":
      return _("{name} puts {card} in slot {slot}, and picks up {lifted}.", {
        ...words,
        slot: event.slot,
        lifted: cardName(event.lifted),
      });
  }
}
