/** The values of one owner in a store: a player's, or the device's. */

/** @import {Key} from "./keys.js" */

import { DEVICE_KEYS, describe, PLAYER_KEYS } from "./keys.js";
import { fingerprint, isSame } from "./same.js";

/**
 * @typedef {object} Store
 * @property {(key: string) => any} get Null if there is none, or it cannot be read.
 * @property {(key: string, value: unknown) => void} set Null forgets it.
 * @property {() => string[]} keys
 */

/**
 * A store over a plain object, such as a backup's.
 * @param {Record<string, any>} values
 * @returns {Store}
 */
export const storeOver = (values) => ({
  get: (key) => (Object.hasOwn(values, key) ? (values[key] ?? null) : null),
  set: (key, value) => (value === null ? delete values[key] : Object.assign(values, { [key]: value })),
  keys: () => Object.keys(values),
});

export class Values {
  #store;
  #prefix;
  #known;
  #timesKey;

  /**
   * @param {Store} store
   * @param {string | null} prefix That of a player's keys, or null for the device's.
   */
  constructor(store, prefix) {
    this.#store = store;
    this.#prefix = prefix ?? "";
    this.#known = prefix === null ? DEVICE_KEYS : PLAYER_KEYS;
    this.#timesKey = prefix === null ? "deviceChanged" : "changed";
  }

  /** @param {string} key */
  about(key) {
    const about = describe(this.#known, key);
    if (!about) throw new Error(`${key} is not listed in storage/keys.js`);
    return about;
  }

  /** Those that are stored, sound or not. */
  keys() {
    const own = this.#store.keys().filter((key) => key.startsWith(this.#prefix));
    return own.map((key) => key.slice(this.#prefix.length)).filter((key) => describe(this.#known, key));
  }

  /** @param {string} key Whatever is damaged in its value is left out. */
  get(key) {
    return this.about(key).read(this.#store.get(this.#prefix + key));
  }

  /** @param {string} key */
  isDamaged(key) {
    return !isSame(this.get(key), this.#store.get(this.#prefix + key));
  }

  /**
   * A change to a setting counts as later than any that this device has seen, whatever its clock says.
   * @param {string} key
   * @param {unknown} value Null forgets it.
   */
  set(key, value) {
    if (value === null || !isSame(value, this.get(key)))
      this.put(key, value, Math.max(Date.now(), this.#changedAt(key) + 1));
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @param {number} time When it was chosen. What has none gives way to any choice.
   */
  put(key, value, time = 0) {
    const { merge, reach } = this.about(key);
    this.#store.set(this.#prefix + key, value);
    const wanted = value === null ? 0 : time;
    if (merge || reach === "device" || wanted === this.#changedAt(key)) return;
    const { [key]: _earlier, ...others } = this.get(this.#timesKey) ?? {};
    this.#store.set(this.#prefix + this.#timesKey, wanted ? { ...others, [key]: wanted } : others);
  }

  /**
   * Merge a value from elsewhere into the one that is here.
   * @param {string} key
   * @param {unknown} theirs
   * @param {number} time When it was chosen, if it is a setting.
   */
  merge(key, theirs, time) {
    const [ours, { merge }] = [this.get(key), this.about(key)];
    if (theirs === null) return;
    if (ours === null) return this.put(key, theirs, time);
    if (merge) return this.put(key, merge(ours, theirs));
    const lead = time - this.#changedAt(key);
    // Every device must settle a tie in the same way.
    if (lead > 0 || (lead === 0 && fingerprint(theirs) > fingerprint(ours))) this.put(key, theirs, time);
  }

  /**
   * Merge in all of another's values, but for those that never leave their device.
   * @param {Values} other
   * @param {(about: Key) => boolean} [wanted]
   */
  absorb(other, wanted = () => true) {
    for (const key of other.keys()) {
      const about = this.about(key);
      if (about.reach !== "device" && wanted(about)) this.merge(key, other.get(key), other.#changedAt(key));
    }
  }

  /** @param {(about: Key) => boolean} [unwanted] */
  clear(unwanted = () => true) {
    for (const key of this.keys()) if (unwanted(this.about(key))) this.put(key, null);
  }

  /**
   * @param {string} key
   * @returns {number}
   */
  #changedAt(key) {
    return this.get(this.#timesKey)?.[key] ?? 0;
  }
}
