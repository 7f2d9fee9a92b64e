/** A gathering, kept up to date by asking for it again and again. */

/** @import {Details, Gathering, Gatherings} from "../backend/gathering_types.js" */

import { later, whileOpen } from "../app/lifetime.js";
import { backend } from "../backend/backend.js";
import { Refusal } from "../backend/refusal.js";
import { ASK_EVERY_MS } from "../lib/own_gathering.js";
import { closeSheet, toastReason } from "../lib/sheet.js";

/** Only a server has gatherings, and only its pages lead here. */
export const gatherings = () => /** @type {Gatherings} */ (backend.gatherings);

/**
 * Ask for something for as long as the screen is open and in sight, one request at a time.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {(answer: Answer) => unknown} use
 * @param {(refusal: Refusal) => void} [fail]
 */
export async function keepAsking(ask, use, fail = () => {}) {
  try {
    if (!document.hidden) use(await whileOpen(ask()));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fail(error);
  }
  later(() => keepAsking(ask, use, fail), ASK_EVERY_MS);
}

export class LiveGathering {
  /** @type {Set<(gathering: Gathering) => void>} */
  #listeners = new Set();

  /** @param {Gathering} first */
  constructor(first) {
    this.id = first.id;
    this.latest = first;
  }

  /**
   * The listener is told the present state at once.
   * @param {(gathering: Gathering) => void} listener
   * @returns {() => void} A function that stops it.
   */
  onNews(listener) {
    this.#listeners.add(listener);
    listener(this.latest);
    return () => this.#listeners.delete(listener);
  }

  /** @param {Gathering} gathering An answer may be overtaken by a later one. */
  take(gathering) {
    if (gathering.version < this.latest.version) return;
    this.latest = gathering;
    for (const listener of this.#listeners) listener(gathering);
  }

  /** @param {HTMLElement} trouble Where to say why there is no news. */
  follow(trouble) {
    keepAsking(
      () => gatherings().look(this.id),
      (gathering) => {
        trouble.textContent = "";
        this.take(gathering);
      },
      ({ message }) => {
        if (trouble.textContent !== message) trouble.textContent = message;
      },
    );
  }

  /**
   * @param {string} name
   * @param {Details} [details]
   */
  command(name, details = {}) {
    closeSheet();
    return whileOpen(gatherings().command(this.id, name, details)).then(
      (each) => this.take(each),
      toastReason,
    );
  }
}
