/**
 * The players on a device. It needs no browser.
 *
 * A player is a random id. A name and a creature are labels, and nobody is ever found by them.
 */

/** @import {Store} from "./values.js" */

import { CREATURES, describe, FORMAT, isId, PLAYER_KEYS } from "./keys.js";
import { Values } from "./values.js";

/** @typedef {{name: string, animal: string}} Labels */

const OTHERS = /^player:([^:]+):(.+)$/;

/** It begins with the time, so that players are listed in the order in which they were made. */
export function randomId() {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte % 32).toString(32));
  return Date.now().toString(36) + digits.join("");
}

export class Roster {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.device = new Values(store, null);
  }

  /** @returns {string[]} */
  ids() {
    const others = this.store.keys().flatMap((key) => {
      const [, id, own] = key.match(OTHERS) ?? [];
      return isId(id) && describe(PLAYER_KEYS, own) && this.store.get(key) !== null ? id : [];
    });
    return [...new Set([this.#first ?? [], others.sort()].flat())];
  }

  /** @param {string} id */
  of(id) {
    return new Values(this.store, id === this.#first ? "" : `player:${id}:`);
  }

  /**
   * @param {string} id
   * @returns {string[]} Theirs, and those of anyone who has been joined to them.
   */
  everyId(id) {
    return [...new Set([id, ...(this.of(id).get("aliases") ?? [])])];
  }

  /**
   * @param {unknown} id Any that a player has had.
   * @returns {string | undefined} The one that they are kept under here.
   */
  find(id) {
    if (typeof id !== "string" || !id) return undefined;
    // Asked at every step of an animation, so the usual case does not go through all the keys.
    if (id === this.#first || this.of(id).get("animal")) return id;
    return this.ids().find((each) => this.everyId(each).includes(id));
  }

  /** Who is playing. A device with nobody gets a duck, so that nobody has to make a player first. */
  get current() {
    const known = this.find(this.device.get("players")?.current) ?? this.#first ?? this.ids()[0];
    if (known) return known;
    const duck = randomId();
    this.device.set("firstPlayer", duck);
    return duck;
  }

  /** @param {string} id */
  choose(id) {
    this.device.set("players", { format: FORMAT, current: id });
  }

  /**
   * @param {string} id
   * @returns {Labels}
   */
  labels(id) {
    const values = this.of(id);
    const animal = values.get("standIn") ?? values.get("animal") ?? CREATURES[0];
    return { name: values.get("name") ?? "", animal };
  }

  /**
   * @param {string} id
   * @param {Partial<Labels>} changes
   */
  relabel(id, { name, animal }) {
    const values = this.of(id);
    if (name !== undefined) values.set("name", name.trim() || (values.get("name") && ""));
    if (animal === undefined || animal === values.get("standIn")) return;
    values.set("animal", animal);
    values.set("standIn", null);
  }

  freeCreatures() {
    const taken = this.ids().map((id) => this.labels(id).animal);
    return CREATURES.filter((animal) => !taken.includes(animal));
  }

  /** @param {string} id Whether it is the duck that the device began with, and nobody has been it yet. */
  isUnused(id) {
    const values = this.of(id);
    return id === this.#first && values.keys().every((key) => values.about(key).incidental);
  }

  /**
   * A newcomer starts with the present player's pace and voice, which are often an adult's choice for all.
   * @param {Labels} labels Whoever picks the duck while it is unused becomes it.
   * @param {string} [given] Their id, if they were made on another device.
   */
  add({ name, animal }, given) {
    const [first, present, shown] = [this.#first, this.of(this.current), this.creatures()];
    const id = first && animal === CREATURES[0] && this.isUnused(first) ? first : (given ?? randomId());
    const values = this.of(id);
    values.put("animal", animal || CREATURES[0]);
    values.put("name", name.trim() || null);
    for (const key of ["speed", "voice"]) values.merge(key, present.get(key), 0);
    if (given) this.alias(id, [given]);
    this.tellApart(shown);
    return id;
  }

  /** @param {string} id They are who is playing, unless somebody already was. */
  chooseIfNobody(id) {
    if (this.isUnused(this.current)) this.choose(id);
  }

  /** By id, the creature that each player is shown as. */
  creatures() {
    return new Map(this.ids().map((id) => [id, this.labels(id).animal]));
  }

  /**
   * A child who cannot read knows players by their creatures, so no two share one while any is free.
   * @param {Map<string, string>} before What `creatures` gave before a change. Those players keep theirs.
   */
  tellApart(before) {
    const ids = this.ids();
    /** @type {(id: string) => string} */
    const own = (id) => this.of(id).get("animal") ?? CREATURES[0];
    const settled = ids.filter((id) => before.get(id) === this.labels(id).animal);
    const taken = new Set(settled.map((id) => before.get(id)));
    const owned = ids.map(own);
    for (const id of ids.filter((each) => !settled.includes(each))) {
      const wishes = [own(id), before.get(id), ...CREATURES.filter((animal) => !owned.includes(animal))];
      const animal = [...wishes, ...CREATURES].find((each) => each && !taken.has(each)) ?? own(id);
      taken.add(animal);
      this.of(id).set("standIn", animal === own(id) ? null : animal);
    }
  }

  /**
   * An adult says that two players are one. The first keeps their creature, and their name if they have one.
   * @param {string} id
   * @param {string} other
   */
  join(id, other) {
    const values = this.of(id);
    const name = this.labels(id).name || this.labels(other).name;
    const animal = values.get("animal") ?? CREATURES[0];
    this.absorb(id, other);
    const others = this.creatures();
    others.delete(id);
    if (name) values.set("name", name);
    values.set("animal", animal);
    this.tellApart(others);
  }

  /**
   * Merge one player into another, who is from then on found by either's ids.
   * @param {string} id
   * @param {string} other
   */
  absorb(id, other) {
    this.of(id).absorb(this.of(other));
    this.alias(id, this.everyId(other));
    if (this.current === other) this.choose(id);
    this.forget(other);
  }

  /**
   * @param {string} id
   * @param {string[]} others
   */
  alias(id, others) {
    const all = [...new Set([...this.everyId(id), ...others])].filter((each) => each !== id);
    this.of(id).put("aliases", all.length ? all.sort() : null);
  }

  /** @param {string} id Their name, creature and settings stay. */
  reset(id) {
    this.of(id).clear(({ earned }) => earned === true);
  }

  /** @param {string} id */
  remove(id) {
    this.device.merge("removedPlayers", this.everyId(id), 0);
    this.forget(id);
    this.choose(this.current);
  }

  /** @param {string} id */
  wasRemoved(id) {
    return this.device.get("removedPlayers")?.includes(id) === true;
  }

  /** @param {string} id */
  forget(id) {
    this.of(id).clear();
    this.of(id).put("changed", null);
    if (id === this.#first) this.device.set("firstPlayer", null);
  }

  /**
   * Add marks or games to those that a player has. A worse mark takes nothing away.
   * @param {string} id
   * @param {string} key
   * @param {unknown} earned
   */
  improve(id, key, earned) {
    this.of(id).merge(key, earned, 0);
  }

  /**
   * Add one to each of these counts, under this device's own source.
   * @param {string} id
   * @param {string[]} names
   */
  count(id, names) {
    const values = this.of(id);
    const source = values.get("source") ?? randomId();
    const counts = values.get("counts") ?? {};
    const own = { ...counts[source] };
    for (const name of names) own[name] = (own[name] ?? 0) + 1;
    values.set("source", source);
    values.set("counts", { ...counts, [source]: own });
  }

  /**
   * @param {string} id
   * @returns {Record<string, number>} Each count, summed over every device that has added to it.
   */
  totals(id) {
    const totals = new Map();
    for (const own of Object.values(this.of(id).get("counts") ?? {}))
      for (const [name, count] of Object.entries(own)) totals.set(name, (totals.get(name) ?? 0) + count);
    return Object.fromEntries(totals);
  }

  /** @returns {string | null} */
  get #first() {
    return this.device.get("firstPlayer");
  }
}
