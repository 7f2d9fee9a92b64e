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

/** @typedef {Map<string, number>} Times When each setting was last changed. */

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
    if (value !== null && isSame(value, this.get(key))) return;
    this.#withTimes((times) => this.#put(times, key, value, Math.max(Date.now(), (times.get(key) ?? 0) + 1)));
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @param {number} time When it was chosen. What has none gives way to any choice.
   */
  put(key, value, time = 0) {
    this.#withTimes((times) => this.#put(times, key, value, time));
  }

  /**
   * Merge a value from elsewhere into the one that is here.
   * @param {string} key
   * @param {unknown} theirs
   * @param {number} time When it was chosen, if it is a setting.
   */
  merge(key, theirs, time) {
    this.#withTimes((times) => this.#merge(times, key, theirs, time));
  }

  /**
   * Merge in all of another's values, but for those that never leave their device.
   * @param {Values} other
   * @param {(about: Key) => boolean} [wanted]
   */
  absorb(other, wanted = () => true) {
    const theirTimes = other.#times();
    this.#withTimes((times) => {
      for (const key of other.keys()) {
        const about = this.about(key);
        if (about.reach !== "device" && wanted(about))
          this.#merge(times, key, other.get(key), theirTimes.get(key) ?? 0);
      }
    });
  }

  /** @param {(about: Key) => boolean} [unwanted] */
  clear(unwanted = () => true) {
    for (const key of this.keys()) if (unwanted(this.about(key))) this.put(key, null);
  }

  /** @type {(times: Times, key: string, value: unknown, time: number) => void} */
  #put(times, key, value, time) {
    const { merge, reach } = this.about(key);
    this.#store.set(this.#prefix + key, value);
    if (merge || reach === "device") return;
    if (value === null || !time) times.delete(key);
    else times.set(key, time);
  }

  /** @type {(times: Times, key: string, theirs: unknown, time: number) => void} */
  #merge(times, key, theirs, time) {
    const [ours, { merge }] = [this.get(key), this.about(key)];
    if (theirs === null) return;
    if (ours === null) return this.#put(times, key, theirs, time);
    if (merge) return this.#put(times, key, merge(ours, theirs), 0);
    const lead = time - (times.get(key) ?? 0);
    // Every device must settle a tie in the same way.
    if (lead > 0 || (lead === 0 && fingerprint(theirs) > fingerprint(ours)))
      this.#put(times, key, theirs, time);
  }

  /** @returns {Times} */
  #times() {
    return new Map(Object.entries(this.get(this.#timesKey) ?? {}));
  }

  /** @param {(times: Times) => void} change They are all one stored value, so it is read and written once. */
  #withTimes(change) {
    const times = this.#times();
    const before = JSON.stringify([...times]);
    change(times);
    if (JSON.stringify([...times]) !== before)
      this.#store.set(this.#prefix + this.#timesKey, Object.fromEntries(times));
  }
}
