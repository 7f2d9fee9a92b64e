/** What this device remembers. A browser may refuse storage, and then it lasts only as long as the page. */

import { isOutdated, upgrade } from "./format1.js";
import { DEVICE_KEYS, describe, PLAYER_KEYS } from "./keys.js";
import { Roster, randomId } from "./roster.js";

const PREFIX = "frogpond:";
const RETRY_MS = 5000;
/** Browsers keep a cookie for 400 days at most. */
const COOKIE_SECONDS = 400 * 86_400;

/** @type {Map<string, string>} */
const fallback = new Map();
let retryTimer = 0;
/** @type {((saving: boolean) => void) | undefined} */
let onSaving;

const COOKIES = Object.keys(DEVICE_KEYS).filter((key) => DEVICE_KEYS[key].cookie);
const store = { get: stored, set: write, keys };
export const roster = new Roster(store);

if (isOutdated(store)) {
  const replaced = upgrade(store, randomId());
  if (!fallback.size) for (const key of replaced) write(key, null);
}

/** @type {(key: string, player?: string) => import("./values.js").Values} */
const ownerOf = (key, player) =>
  describe(PLAYER_KEYS, key) ? roster.of(player ?? roster.current) : roster.device;

/**
 * @template Value
 * @param {string} key
 * @param {Value} otherwise
 * @param {string} [player] Whose it is, if it is a player's own. The usual one is whoever is playing now.
 * @returns {Value}
 */
export function recall(key, otherwise, player) {
  return ownerOf(key, player).get(key) ?? otherwise;
}

/** @param {string} key */
function stored(key) {
  if (COOKIES.includes(key)) return document.cookie.match(`(?:^|; )${key}=([^;]*)`)?.[1] ?? null;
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
  ownerOf(key, player).set(key, value);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function write(key, value) {
  if (COOKIES.includes(key)) return writeCookie(key, value);
  const wasSaving = fallback.size === 0;
  fallback.set(key, JSON.stringify(value));
  save(wasSaving);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function writeCookie(name, value) {
  // The manifest lies at the app's root, wherever that is.
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  const { pathname, protocol } = new URL(".", manifest.href);
  const seconds = value === null ? 0 : COOKIE_SECONDS;
  const secure = protocol === "https:" ? "; secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld over plain HTTP.
  document.cookie = `${name}=${value}; path=${pathname}; max-age=${seconds}; samesite=lax${secure}`;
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
  if (fallback.size) listener(false);
}

function keys() {
  const found = new Set([...fallback.keys(), ...COOKIES]);
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    // Storage is refused, so the fallback holds everything.
  }
  return [...found].filter((key) => fallback.get(key) !== "null");
}

/** @param {string} prefix All that the device remembers under keys that begin so, by key. */
export function recallAll(prefix) {
  const wanted = keys().filter((key) => key.startsWith(prefix));
  return Object.fromEntries(wanted.map((key) => [key, roster.device.get(key)]));
}
