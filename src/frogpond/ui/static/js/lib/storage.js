/** What this device remembers. A browser may refuse storage, and then it lasts only as long as the page. */

const PREFIX = "frogpond:";
const RETRY_MS = 5000;

/** @type {Map<string, string>} */
const fallback = new Map();
let retryTimer = 0;
/** @type {((saving: boolean) => void) | undefined} */
let onSaving;

/**
 * @template Value
 * @param {string} key
 * @param {Value} otherwise
 * @returns {Value}
 */
export function recall(key, otherwise) {
  const value = stored(key);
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
 */
export function remember(key, value) {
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

/** All that this device remembers, by key. */
export function recallAll() {
  const keys = [...fallback.keys()];
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.push(key.slice(PREFIX.length));
  } catch {
    // Storage is refused, so the fallback holds everything.
  }
  return Object.fromEntries(keys.map((key) => [key, stored(key)]));
}

/**
 * Add what another device remembers. This device's own choices stand, but a puzzle keeps its better mark.
 * @param {object} other
 */
export function mergeStored(other) {
  for (const [key, theirs] of Object.entries(other)) {
    const ours = stored(key);
    if (ours === null) remember(key, theirs);
    else if (key === "puzzles") {
      const stars = Object.entries(theirs ?? {}).filter(([_id, mark]) => mark === "alone");
      remember(key, { ...theirs, ...ours, ...Object.fromEntries(stars) });
    }
  }
}

/** @param {string} name */
export const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1] ?? "";
