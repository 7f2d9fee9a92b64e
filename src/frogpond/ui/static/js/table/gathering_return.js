/** Once its game has ended, a device goes back to the gathering that sent it to this table. */

/** @import {Stage} from "./stage.js" */

import { go } from "../app/router.js";

/** Long enough to see who has won. */
const LINGER_MS = 8000;

/**
 * Any touch or key after the end means that the player wants to look at the game, and stays.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function returnToGathering(stage, signal) {
  let playing = stage.snapshot.outcome === null;
  stage.onRest(({ gathering, outcome }) => {
    if (!gathering || !outcome || !playing) return;
    playing = false;
    const timer = setTimeout(() => go(`/g/${gathering}`), LINGER_MS);
    const stay = () => clearTimeout(timer);
    signal.addEventListener("abort", stay);
    for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, stay, { signal });
  });
}
