/** A table that is being played: its newest snapshot, and the player's changes to it. */

/** @import {Watcher} from "../../backend/backend.js" */
/** @import {CommandDetails, Snapshot} from "../../backend/types.js" */

import { backend } from "../../backend/backend.js";
import { Refusal } from "../../kit/refusal.js";
import { isSame } from "../../storage/same.js";

/** @typedef {Watcher & {unsent: (what: "move" | "command" | null) => void}} TableWatcher */

export class LiveTable {
  /** How many of this device's commands are under way. */
  commanding = 0;
  #moving = 0;
  // The time of day, because the page's own counter may stop while a phone sleeps.
  #received = Date.now();
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * @param {Snapshot} snapshot
   * @param {TableWatcher} watcher It is given only the snapshots that bring news, and told what awaits an answer.
   * @param {boolean} hasSecrets Whether its game has hidden cards.
   */
  constructor(snapshot, watcher, hasSecrets) {
    this.hasSecrets = hasSecrets;
    this.id = snapshot.id;
    this.latest = snapshot;
    this.watcher = watcher;
  }

  /** @param {AbortSignal} signal */
  watch(signal) {
    backend.watch(this.id, { ...this.watcher, snapshot: (snapshot) => this.#receive(snapshot) }, signal);
  }

  /**
   * @param {() => void} listener Called after each snapshot that brings news.
   */
  onNews(listener) {
    this.#listeners.add(listener);
  }

  /**
   * A seat's clock at this moment, counted down from the newest snapshot.
   * @param {number} seat
   * @returns {{left: number, free: number, running: boolean} | null} `free` is the seconds until it starts.
   */
  clockOf(seat) {
    const { clock, free_time: freeTime, to_move: turn, seats } = this.latest;
    if (!clock) return null;
    const left = clock.remaining[seat];
    if (seat !== (freeTime ? turn : clock.running)) return { left, free: 0, running: false };
    // A bot pays only for its search, which is not known until it acts.
    if (seats[seat].kind === "bot") return { left, free: 0, running: true };
    const charged = Math.max(0, Date.now() - this.#received) / 1000 - (freeTime ?? 0);
    if (charged < 0) return { left, free: -charged, running: false };
    return { left: Math.max(0, left - charged), free: 0, running: true };
  }

  async refresh() {
    this.#receiveAnswer(await backend.look(this.id));
  }

  /** @param {number} seat */
  async claim(seat) {
    this.#receiveAnswer(await backend.claim(this.id, seat));
  }

  /** @param {string} key From a seat's private link. */
  async returnToSeat(key) {
    this.#receiveAnswer(await backend.returnToSeat(this.id, key));
  }

  /** @param {string} action */
  async play(action) {
    this.#moving++;
    this.#tellUnsent();
    try {
      await this.#play(action);
    } finally {
      this.#moving--;
      this.#tellUnsent();
    }
  }

  /** @param {string} action */
  async #play(action) {
    const seen = this.latest;
    const timeLeft = this.clockOf(seen.to_move ?? 0)?.left;
    try {
      this.#receiveAnswer(await backend.act(this.id, action, seen.version, timeLeft));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale_version")) throw error;
      this.#receive(await backend.look(this.id));
      // An offer or a new guest raises the version too, and leaves the position as the player saw it.
      const same = this.latest.actions === seen.actions && isSame(this.latest.view, seen.view);
      if (!same || !this.latest.legal_actions.includes(action)) throw error;
      await this.#play(action);
    }
  }

  /**
   * @param {string} command
   * @param {CommandDetails} [details]
   */
  async command(command, details = {}) {
    this.commanding++;
    this.#tellUnsent();
    try {
      this.#receiveAnswer(await backend.command(this.id, command, details));
    } finally {
      this.commanding--;
      this.#tellUnsent();
    }
  }

  #tellUnsent() {
    if (this.#moving) this.watcher.unsent("move");
    else this.watcher.unsent(this.commanding ? "command" : null);
  }

  /** @param {string} action */
  why(action) {
    return backend.check(this.id, action);
  }

  /** @param {Snapshot} snapshot At the same version, watching has told more lately who is connected. */
  #receiveAnswer(snapshot) {
    if (snapshot.version > this.latest.version) this.#receive(snapshot);
  }

  /** @param {Snapshot} snapshot */
  #receive(snapshot) {
    const { latest } = this;
    // The same version comes again when someone connects or leaves, and when the clocks are put right.
    const same = isSame(
      [snapshot.places, snapshot.clock, snapshot.free_time],
      [latest.places, latest.clock, latest.free_time],
    );
    if (snapshot.version < latest.version || (snapshot.version === latest.version && same)) return;
    this.latest = snapshot;
    this.#received = Date.now();
    this.watcher.snapshot(snapshot);
    for (const listener of this.#listeners) listener();
  }
}
