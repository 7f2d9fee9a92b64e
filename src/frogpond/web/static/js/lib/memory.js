/** What this device remembers. A browser may refuse storage, and then it lasts only as long as the page. */

/** @type {Map<string, string>} */
const fallback = new Map();

/**
 * @template Value
 * @param {string} key
 * @param {Value} otherwise
 * @returns {Value}
 */
export function recall(key, otherwise) {
  try {
    const value = JSON.parse(fallback.get(key) ?? localStorage.getItem(`frogpond:${key}`) ?? "null");
    return value !== null && typeof value === typeof otherwise ? value : otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`frogpond:${key}`);
    else localStorage.setItem(`frogpond:${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}
