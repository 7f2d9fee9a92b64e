/**
 * The players on a device, and whose each stored value is. It needs no browser.
 *
 * The first player's values have plain keys, just as a device with one player always had them. Anyone else's
 * are under `player:ID:KEY`. Each value stands alone, so a damaged one costs nothing else.
 */

/**
 * @typedef {object} Store
 * @property {(key: string) => any} get Null if there is none, or it cannot be read.
 * @property {(key: string, value: unknown) => void} set Null forgets it.
 * @property {() => string[]} keys
 *
 * @typedef {{name: string, animal: string}} Identity
 * @typedef {Record<string, any>} Values One player's, by their plain keys.
 */

/** The version of what is stored. A device that has none has only ever had one player. */
export const FORMAT = 1;
export const FIRST = "first";
/** A player is known by their creature, so there are as many at most. New players get them in this order. */
export const CREATURES = ["duck", "rabbit", "fox", "turtle", "cat", "hedgehog", "frog", "pig"];

/** What a player has earned, which a reset wipes. */
const EARNED = /^(puzzles|puzzleHelp|counting|level|results|rating|challenges|firsts)$/;
const CHOSEN = /^(me|speed|voice|moveList|(plan|learned|headStart):\w+)$/;
const OTHERS = /^player:([a-z0-9]+):(.+)$/;

/** @param {string} key */
export const isPersonal = (key) => EARNED.test(key) || CHOSEN.test(key);

export class Roster {
  /**
   * @param {Store} store
   * @param {() => string} [newId] Later ones must sort later.
   */
  constructor(store, newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6)) {
    this.store = store;
    this.newId = newId;
  }

  /** There is always one. The first is there until they are removed, even with nothing stored. */
  ids() {
    const others = new Set(this.store.keys().flatMap((key) => this.#otherIn(key) ?? []));
    const hasFirst =
      others.size === 0 || Object.keys(this.values(FIRST)).some((key) => key === "me" || EARNED.test(key));
    return [...(hasFirst ? [FIRST] : []), ...[...others].sort()];
  }

  /** @param {string} id Asked at every paint, so the usual case does not go through all the keys. */
  has(id) {
    return this.get(id, "me") !== null || this.ids().includes(id);
  }

  get current() {
    const chosen = this.store.get("players")?.current;
    // Asked at every step of an animation, so the usual case does not go through all the keys.
    if (typeof chosen === "string" && this.get(chosen, "me") !== null) return chosen;
    return this.get(FIRST, "me") === null ? this.ids()[0] : FIRST;
  }

  /** @param {string} id */
  choose(id) {
    this.store.set("players", { format: FORMAT, current: id });
  }

  /**
   * @param {string} id
   * @param {string} key
   */
  get(id, key) {
    return this.store.get(keyOf(id, key));
  }

  /**
   * @param {string} id
   * @param {string} key
   * @param {unknown} value
   */
  set(id, key, value) {
    if (!isPersonal(key)) throw new Error(`${key} is not listed as a player's own`);
    this.store.set(keyOf(id, key), value);
  }

  /**
   * @param {string} id
   * @returns {Values}
   */
  values(id) {
    const prefix = keyOf(id, "");
    const keys = this.store
      .keys()
      .flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
    const found = keys.filter(isPersonal).map((key) => [key, this.get(id, key)]);
    return Object.fromEntries(found.filter(([_key, value]) => value !== null));
  }

  /**
   * @param {string} id
   * @returns {Identity}
   */
  identity(id) {
    const { name, animal } = this.get(id, "me") ?? {};
    return {
      name: typeof name === "string" ? name : "",
      animal: CREATURES.includes(animal) ? animal : CREATURES[0],
    };
  }

  /**
   * @param {string} id
   * @param {object} changes To their name, their creature or their help.
   */
  describe(id, changes) {
    const stored = this.get(id, "me");
    const before = this.identity(id);
    this.set(id, "me", {
      help: typeof stored?.help === "string" ? stored.help : "show",
      ...before,
      ...changes,
    });
    if (stored && this.identity(id).animal !== before.animal)
      this.#changeSeats(before.animal, { animal: this.identity(id).animal });
  }

  /** @param {string} animal */
  withCreature(animal) {
    return this.ids().find((id) => this.identity(id).animal === animal);
  }

  freeCreatures() {
    const taken = this.ids().map((id) => this.identity(id).animal);
    return CREATURES.filter((animal) => !taken.includes(animal));
  }

  /** @param {string} id Whether they have earned nothing yet, so that someone else may as well be them. */
  isBlank(id) {
    return !Object.keys(this.values(id)).some((key) => EARNED.test(key));
  }

  /**
   * A newcomer starts with the present player's pace and voice, which are often an adult's choice for all.
   * @param {Identity & {help?: string}} identity
   */
  add(identity) {
    const { current } = this;
    this.describe(current, {});
    this.choose(current);
    const id = this.newId();
    this.describe(id, identity);
    for (const key of ["speed", "voice"]) this.set(id, key, this.get(current, key));
    return id;
  }

  /** @param {string} id Their name, creature and settings stay. */
  reset(id) {
    for (const key of Object.keys(this.values(id)))
      if (EARNED.test(key) || key.startsWith("learned:")) this.set(id, key, null);
    this.describe(id, { help: "show" });
  }

  /** @param {string} id */
  remove(id) {
    this.#changeSeats(this.identity(id).animal, { name: "" });
    for (const key of Object.keys(this.values(id))) this.set(id, key, null);
  }

  /**
   * Everyone's remembered set-ups know a player by their creature.
   * @param {string} animal
   * @param {Partial<Identity>} changes
   */
  #changeSeats(animal, changes) {
    for (const key of this.store.keys().filter((each) => /(^|:)plan:\w+$/.test(each))) {
      const plan = this.store.get(key);
      if (!Array.isArray(plan?.seats)) continue;
      /** @type {(seat: any) => unknown} */
      const changed = (seat) => {
        if (seat?.animal === animal) return { ...seat, ...changes };
        return changes.animal && seat?.animal === changes.animal ? { ...seat, animal } : seat;
      };
      this.store.set(key, { ...plan, seats: plan.seats.map(changed) });
    }
  }

  /** @param {string} key */
  #otherIn(key) {
    const [, id, own] = key.match(OTHERS) ?? [];
    return id && id !== FIRST && isPersonal(own) && this.store.get(key) !== null ? id : null;
  }
}

/** @type {(id: string, key: string) => string} */
const keyOf = (id, key) => (id === FIRST ? key : `player:${id}:${key}`);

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
