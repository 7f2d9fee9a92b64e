/** What this device remembers. A browser may refuse storage, and then it lasts only as long as the page. */

import { isPersonal, Roster } from "../progress/roster.js";

const PREFIX = "frogpond:";
const RETRY_MS = 5000;

/** @type {Map<string, string>} */
const fallback = new Map();
let retryTimer = 0;
/** @type {((saving: boolean) => void) | undefined} */
let onSaving;

/** @type {import("../progress/roster.js").Store} */
export const store = { get: stored, set: write, keys };
export const roster = new Roster(store);

/**
 * @template Value
 * @param {string} key
 * @param {Value} otherwise
 * @param {string} [player] Whose it is, if it is a player's own. The usual one is whoever is playing now.
 * @returns {Value}
 */
export function recall(key, otherwise, player) {
  const value = isPersonal(key) ? roster.get(player ?? roster.current, key) : stored(key);
  return value !== null && typeof value === typeof otherwise ? value : otherwise;
}

/** @param {string} key */
function stored(key) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 * @param {string} [player] As for `recall`.
 */
export function remember(key, value, player) {
  if (isPersonal(key)) roster.set(player ?? roster.current, key, value);
  else write(key, value);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function write(key, value) {
  const wasSaving = fallback.size === 0;
  fallback.set(key, JSON.stringify(value));
  save(wasSaving);
}

/**
 * Store all that is waiting. What the browser refuses is offered again after a while.
 * @param {boolean} wasSaving
 */
function save(wasSaving) {
  for (const [key, text] of fallback) {
    try {
      if (text === "null") localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      fallback.delete(key);
    } catch {
      // It stays in the fallback.
    }
  }
  const saving = fallback.size === 0;
  clearTimeout(retryTimer);
  if (!saving) retryTimer = setTimeout(() => save(false), RETRY_MS);
  if (saving !== wasSaving) onSaving?.(saving);
}

/** @param {(saving: boolean) => void} listener Told false when storage is refused, and true once it has all. */
export function watchStorage(listener) {
  onSaving = listener;
}

function keys() {
  const found = new Set(fallback.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    // Storage is refused, so the fallback holds everything.
  }
  return [...found];
}

/** All that this device remembers under keys that begin so, by key. */
export function recallAll(prefix = "") {
  const wanted = keys().filter((key) => key.startsWith(prefix));
  return Object.fromEntries(wanted.map((key) => [key, stored(key)]));
}

/** @param {string} name */
export const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1] ?? "";
