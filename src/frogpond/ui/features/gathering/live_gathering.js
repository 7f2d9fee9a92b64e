/** A gathering, kept up to date. */

/** @import {Invitation} from "../../backend/backend.js" */
/** @import {Details, Gathering, Gatherings} from "../../backend/gathering_types.js" */

import { backend } from "../../backend/backend.js";
import { screenSignal, whileOpen } from "../../kit/lifetime.js";
import { closeSheet, toastReason } from "../../kit/sheet.js";
import { redraw } from "../../kit/view.js";

/** Only a server has gatherings, and only its pages lead here. */
export const gatherings = () => /** @type {Gatherings} */ (backend.gatherings);

/** The state that a gathering's screens are drawn from. */
export class LiveGathering {
  /** Why there is no news. */
  trouble = "";
  /** @type {Invitation | null} */
  invitation = null;
  /** @type {(gathering: Gathering) => void} */
  #onNews = () => {};

  /**
   * @param {Gathering} first
   * @param {string[]} bots
   */
  constructor(first, bots = []) {
    this.id = first.id;
    this.latest = first;
    this.bots = bots;
  }

  /** @param {Gathering} gathering An answer may be overtaken by a later one. */
  take(gathering) {
    this.trouble = "";
    if (gathering.version < this.latest.version) return;
    this.latest = gathering;
    this.#onNews(gathering);
  }

  /** @param {(gathering: Gathering) => void} [onNews] It is told the present state at once. */
  follow(onNews = this.#onNews) {
    this.#onNews = onNews;
    onNews(this.latest);
    gatherings().follow(
      this.id,
      (gathering) => {
        this.take(gathering);
        redraw();
      },
      ({ message }) => {
        this.trouble = message;
        redraw();
      },
      screenSignal(),
    );
  }

  /** @param {Promise<Gathering>} answer */
  async takeWhenReady(answer) {
    await whileOpen(answer).then((each) => this.take(each), toastReason);
    redraw();
  }

  /** @type {(name: string, details?: Details) => Promise<void>} */
  command(name, details = {}) {
    closeSheet();
    return this.takeWhenReady(gatherings().command(this.id, name, details));
  }

  async loadInvitation() {
    this.invitation = (await whileOpen(gatherings().invite(this.id)).catch(toastReason)) ?? null;
    redraw();
  }
}
