/** The moments of a live game that this page knows. New ones come with the snapshots, at no cost. */

/** @import {Moment, Snapshot} from "../../backend/types.js" */
/** @import {LiveTable} from "../table/live_table.js" */

import { backend } from "../../backend/backend.js";

export const MOMENTS_A_REQUEST = 200;

export class KnownMoments {
  /** @type {Moment | undefined} The game before its first action. */
  opening;
  /** @type {Map<number, Moment>} By the number of actions before each. */
  #moments = new Map();
  #followed;
  /** Counts the times that actions were, or may have been, taken back. */
  #rewinds = 0;

  /** @param {LiveTable} table */
  constructor(table) {
    this.table = table;
    this.#followed = table.latest;
    this.follow(table.latest);
  }

  /** @param {number} at */
  get(at) {
    return this.#moments.get(at);
  }

  /**
   * @param {Snapshot} snapshot The table's newest.
   * @returns {boolean} False if some were missed, as on a lost connection, so that moments must be loaded.
   */
  follow(snapshot) {
    const before = this.#followed;
    const { actions, to_move, outcome, view, events } = snapshot;
    const changes = snapshot.version - before.version;
    this.#followed = snapshot;
    // Unless each missed change added an action, one of them may have been an undo.
    if (changes > 1 && changes !== actions - before.actions) this.#forgetFrom(0);
    else if (actions < before.actions) this.#forgetFrom(actions + 1);
    // After a resignation or the like, a snapshot no longer says what the last action did.
    if (!this.#moments.has(actions) && (events.length || !actions))
      this.#moments.set(actions, { to_move, outcome, view, events, legal_actions: [] });
    this.opening ??= this.#moments.get(0);
    return changes <= 1;
  }

  /** @param {number} start */
  async load(start) {
    const rewinds = this.#rewinds;
    const { version, actions, opening, moments } = await backend.history(this.table.id, start);
    const ahead = version - this.#followed.version;
    if (ahead > 0 && ahead !== actions - this.#followed.actions) await this.table.refresh();
    // The answer may be from before that undo.
    if (rewinds !== this.#rewinds && version < this.#followed.version) await this.load(start);
    else {
      this.opening = opening;
      for (const [index, moment] of moments.entries())
        if (!this.#moments.has(start + index)) this.#moments.set(start + index, moment);
    }
  }

  /** @param {number} first */
  #forgetFrom(first) {
    this.#rewinds++;
    for (const at of this.#moments.keys()) if (at >= first) this.#moments.delete(at);
  }
}
