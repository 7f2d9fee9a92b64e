/** Once its game has ended, a device goes back to the gathering that sent it here. */

/** @import {Stage} from "./stage.js" */

import { later } from "../app/lifetime.js";
import { go, isMoving } from "../app/router.js";
import { notePresence } from "../lib/own_gathering.js";

/** Long enough to see who has won. */
const LINGER_MS = 8000;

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
