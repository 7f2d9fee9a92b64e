/** A Frogiz replay can show the face-down cards. */

/** @import {Replay} from "../../../app/types.js" */
/** @import {PastMoment} from "../../../backend/types.js" */

import { roundButton } from "../../../kit/buttons.js";
import { built, byId } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";

export const part = class {
  beatsBetweenSteps = 0.3;
  #peeking = false;

  /** @param {Replay} replay */
  constructor({ stepper, redraw }) {
    const peek = built(
      roundButton("eye", _("Show the face-down cards"), () => {
        this.#peeking = !this.#peeking;
        peek.ariaPressed = `${this.#peeking}`;
        redraw();
      }),
    );
    peek.ariaPressed = "false";
    stepper.element.append(peek);
    byId("prompt").className = "unseen";
    byId("tools").replaceWith(stepper.element);
  }

  /** @param {PastMoment} moment */
  view({ view, hidden }) {
    return this.#peeking ? { ...view, peek: hidden?.rows } : view;
  }
};
