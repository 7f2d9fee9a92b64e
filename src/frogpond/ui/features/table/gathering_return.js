/** Going back from a table to its gathering: once the game has ended, or to get a lost seat back. */

/** @import {Snapshot} from "../../backend/types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { go, isMoving } from "../../app/router.js";
import { _ } from "../../kit/i18n.js";
import { later } from "../../kit/lifetime.js";
import { openSheet } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { LINGER_MS, notePresence } from "../gathering/own_gathering.js";
import { isAway } from "../seats/lost_seat.js";

/** @param {Snapshot} snapshot Whether this spectator may be a player whose device has lost its keys. */
export const mayHaveLostSeat = ({ in_gathering: inGathering, gathering, outcome, places }) =>
  inGathering && !gathering && !outcome && places.some(isAway);

/** A table's link must not lead to its gathering, so the way can only be told. */
export function tellWayBack() {
  const words = _(
    "Open the gathering's link again, or scan its code. The organiser can then give you your seat back.",
  );
  openSheet(_("Are you playing at this table?"), h("p", {}, words));
  speak(words);
}

/**
 * A tap or a key after the end means that the player wants to look at the game, and stays until the next round.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function returnToGathering(stage, signal) {
  const { gathering, id, outcome } = stage.snapshot;
  if (!gathering || outcome) return;
  notePresence(gathering, id);
  let playing = true;
  stage.onRest((snapshot) => {
    if (!playing || (!snapshot.outcome && snapshot.places.some(({ yours }) => yours))) return;
    playing = false;
    notePresence(gathering);
    const timer = later(() => isMoving() || go(`/g/${gathering}`), LINGER_MS);
    for (const type of ["pointerdown", "keydown"])
      document.addEventListener(type, () => clearTimeout(timer), { signal });
  });
}
