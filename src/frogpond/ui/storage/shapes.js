/**
 * The shapes that stored values have, and how two copies of each are merged. Every merge gives the same value
 * in any order and however often it is repeated, so devices that pass files around end up agreeing.
 */

/**
 * @typedef {object} Shape
 * @property {(value: any) => any} read The part of a value that is sound, or null.
 * @property {(ours: any, theirs: any) => any} [merge] Without it, the value is a setting: its latest change wins.
 */

/** @type {(value: any) => boolean} */
export const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: any) => boolean} */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {(isSound: (value: any) => boolean, merge?: Shape["merge"]) => Shape} */
export const when = (isSound, merge) => ({ read: (value) => (isSound(value) ? value : null), merge });

/** @type {(...choices: unknown[]) => Shape} */
export const oneOf = (...choices) => when((value) => choices.includes(value));

export const FLAG = oneOf(true, false);
export const TEXT = when((value) => typeof value === "string");
export const RECORD = when(isMap);

/** @type {(...worstFirst: unknown[]) => Shape} */
export const bestOf = (...worstFirst) => ({
  ...oneOf(...worstFirst),
  merge: (ours, theirs) => (worstFirst.indexOf(theirs) > worstFirst.indexOf(ours) ? theirs : ours),
});

/**
 * Each entry stands alone, so a damaged one costs no other.
 * @param {Shape} entry
 * @returns {Shape}
 */
export function mapOf({ read, merge }) {
  return {
    read(value) {
      if (!isMap(value)) return null;
      const entries = Object.entries(value).map(([name, each]) => [name, read(each)]);
      return Object.fromEntries(entries.filter(([_name, each]) => each !== null));
    },
    merge:
      merge &&
      ((ours, theirs) => {
        const both = new Map(Object.entries(ours));
        for (const [name, each] of Object.entries(theirs))
          both.set(name, both.has(name) ? merge(both.get(name), each) : each);
        return Object.fromEntries(both);
      }),
  };
}

/**
 * @param {(item: any) => boolean} isSound
 * @param {(item: any) => string} nameOf Two items with one name are one. Where they differ, ours stands.
 * @param {(items: any[]) => any[]} [arrange] Sorts and shortens a merged list.
 * @returns {Shape}
 */
export function listOf(isSound, nameOf, arrange = (items) => items) {
  return {
    read: (value) => (Array.isArray(value) ? value.filter(isSound) : null),
    merge(ours, theirs) {
      const both = new Map(ours.map((/** @type {any} */ item) => [nameOf(item), item]));
      for (const item of theirs)
        both.set(nameOf(item), isMap(item) ? { ...item, ...both.get(nameOf(item)) } : item);
      return arrange([...both.values()]);
    },
  };
}
