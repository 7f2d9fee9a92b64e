/** What to tell the Frogiz player whose turn it is. */

/** @import {Snapshot} from "../types.js" */

import { addressed } from "../../../features/stage/badge.js";
import { _ } from "../../../kit/i18n.js";
import { hidesNumeral, searches } from "../help_levels.js";
import { isNumber } from "./cards.js";

/**
 * @param {Snapshot} snapshot
 * @param {string} help A player who wants to look is not told what there is to find.
 */
export function promptFor(snapshot, help) {
  const { legal_actions: legal, view } = snapshot;
  const { hand } = view;
  if (legal.includes("deal")) return addressed(snapshot, _("Tap the pile to deal the next round."));
  if (hand === null) {
    const pick =
      legal.includes("take") && !searches(help)
        ? _("Take the card from the garbage pile, or draw.")
        : _("Draw a card.");
    return addressed(snapshot, view.round_winner === null ? pick : `${_("Last turn!")} ${pick}`);
  }
  if (!legal.some((action) => action.startsWith("place"))) {
    if (isNumber(hand)) return _("You don't need the {number}. Into the garbage!", { number: hand });
    return hand === "frog"
      ? _("Your row is full. Put the frog on the garbage pile.")
      : _("Garbage! Throw it away.");
  }
  if (!isNumber(hand)) return _("A frog! Put it on any face-down card.");
  if (hidesNumeral(help))
    return legal.includes("discard")
      ? _("How many? Swap it for the frog, or throw it away.")
      : _("How many? Where does it go?");
  if (legal.includes("discard"))
    return _("{number}! Swap it for the frog, or throw it away.", { number: hand });
  return _("{number}! Where does it go?", { number: hand });
}
