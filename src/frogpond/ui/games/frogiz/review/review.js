/** A Frogiz replay can show the face-down cards, and a review of the game's luck. */

/** @import {Replay} from "../../../app/types.js" */
/** @import {LuckReview, PastMoment} from "../../../backend/types.js" */

import { backend } from "../../../backend/backend.js";
import { roundButton } from "../../../kit/buttons.js";
import { built, byId } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { screenSignal } from "../../../kit/lifetime.js";
import { closeSheet, openSheet, tellInSheet } from "../../../kit/sheet.js";
import { h, redraw } from "../../../kit/view.js";
import { luckView } from "./luck.js";

export class Review {
  beatsBetweenSteps = 0.3;
  #peeking = false;
  /** @type {LuckReview | undefined} */
  #found;

  /** @param {Replay} replay */
  constructor({ stepper, data, redraw: showAgain }) {
    this.stepper = stepper;
    this.table = data.table;
    const peek = built(
      roundButton("eye", _("Show the face-down cards"), () => {
        this.#peeking = !this.#peeking;
        peek.ariaPressed = `${this.#peeking}`;
        showAgain();
      }),
    );
    peek.ariaPressed = "false";
    stepper.element.append(peek, built(roundButton("chart", _("Luck or choice?"), () => this.review())));
    byId("prompt").className = "unseen";
    byId("tools").replaceWith(stepper.element);
  }

  /** @param {PastMoment} moment */
  view({ view, hidden }) {
    return this.#peeking ? { ...view, peek: hidden?.rows } : view;
  }

  async review() {
    const { id, seats } = this.table;
    const go = (/** @type {number} */ at) => {
      closeSheet();
      this.stepper.go(at);
    };
    openSheet(_("Luck or choice?"), () =>
      this.#found ? luckView(this.#found, seats, go) : h("p", {}, _("Reviewing the game…")),
    );
    this.#found ??= (await backend.luck(id, screenSignal()).catch(tellInSheet)) ?? undefined;
    redraw();
  }
}
