/**
 * Deleting a game so that it can be brought back. For a while the device only remembers the wish, and the
 * backend is told after that: by this page if it is still open, and otherwise by the next one.
 */

import { backend } from "../../backend/backend.js";
import { _ } from "../../kit/i18n.js";
import { Refusal } from "../../kit/refusal.js";
import { toast } from "../../kit/sheet.js";
import { redraw } from "../../kit/view.js";
import { recall, recallAll, remember } from "../../storage/device.js";

const UNDO_MS = 30_000;
// One key a game, so that two tabs cannot overwrite each other's wishes.
const KEY = "deleted:";
const ALREADY_GONE = ["no_such_table", "not_seated"];
/** Any other refusal, such as a server that is away, leaves the wish for another try. */
const FINAL_REFUSALS = ["in_gathering", "table_damaged"];

let timer = 0;
/** @type {Set<(id: string, gone: boolean) => void>} */
const listeners = new Set();

/**
 * @param {(id: string, gone: boolean) => void} listener Told when this page has deleted a game, or been refused.
 * @param {AbortSignal} signal
 */
export function onDeletionEnded(listener, signal) {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

/**
 * How long a game can still be brought back, in milliseconds: 0 if no longer, and null if it is not deleted.
 * @param {string} id
 */
export function timeToRestore(id) {
  const deletedAt = recall(KEY + id, 0);
  // The distance either way, or a clock that was set back would keep the game waiting.
  return deletedAt ? Math.max(0, UNDO_MS - Math.abs(Date.now() - deletedAt)) : null;
}

/** @param {string | null} key Of a change in the browser's storage. */
export const isDeletion = (key) => key?.includes(KEY);

/** @param {string} id */
export function deleteGame(id) {
  remember(KEY + id, Date.now());
  finishOverdueDeletions();
}

/** @param {string} id Nothing happens if it is too late, since another tab may be deleting it. */
export function restoreGame(id) {
  if (timeToRestore(id)) remember(KEY + id, null);
}

/**
 * Someone who opens a deleted game, as by Back, must not have it vanish while they play.
 * @param {string} address Of the screen that is opening.
 */
export function settleDeletions(address) {
  const [, id] = address.match(/^\/t\/([\w-]+)/) ?? [];
  if (id) restoreGame(id);
  finishOverdueDeletions();
}

/** Delete for good now, whatever time is left. */
export const finishAllDeletions = () => Promise.all(deletedIds().map((id) => finish(id)));

export function finishOverdueDeletions() {
  const times = new Map(deletedIds().map((id) => [id, timeToRestore(id) ?? 0]));
  const waits = [...times.values()].filter((time) => time > 0);
  clearTimeout(timer);
  redraw();
  // Not `later`, since it must outlive the screen.
  if (waits.length) timer = setTimeout(finishOverdueDeletions, Math.min(...waits));
  return Promise.all([...times].map(([id, time]) => time === 0 && finish(id, { inBackground: true })));
}

const deletedIds = () =>
  Object.entries(recallAll(KEY)).flatMap(([key, time]) => (time ? key.slice(KEY.length) : []));

/** @param {string} id */
async function finish(id, { inBackground = false } = {}) {
  let gone = true;
  try {
    await backend.leave(id, inBackground);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    gone = ALREADY_GONE.includes(error.code);
    if (!gone && !FINAL_REFUSALS.includes(error.code)) return;
    if (!gone) toast(`${_("The game was not deleted.")} ${error.message}`);
  }
  remember(KEY + id, null);
  for (const listener of listeners) listener(id, gone);
}
