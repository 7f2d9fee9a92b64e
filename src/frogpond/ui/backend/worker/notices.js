/** What only the static site has to tell: that Python is still starting, and that games are not being saved. */

import { art, icon } from "../../kit/art.js";
import { make } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";

const SHOW_AFTER_MS = 300;
// Python's own start, which cannot be measured, takes the rest of the bar.
const DOWNLOAD_SHARE = 0.85;

export class StartNotice {
  #bar = make("progress", { "aria-label": _("Waking the pond…") });
  #element = make(
    "div",
    { class: "starting panel", role: "status" },
    art("faces", "react-wave"),
    make("p", {}, _("Waking the pond…")),
    this.#bar,
  );
  #waiting = 0;

  /** @param {number} share */
  progress(share) {
    this.#bar.value = share * DOWNLOAD_SHARE;
  }

  /**
   * Show the notice while a player waits for this.
   * @template Value
   * @param {Promise<Value>} promise
   */
  async during(promise) {
    this.#waiting++;
    const timer = setTimeout(() => document.body.append(this.#element), SHOW_AFTER_MS);
    try {
      return await promise;
    } finally {
      clearTimeout(timer);
      if (--this.#waiting === 0) this.#element.remove();
    }
  }
}

const unsaved = { games: false, progress: false };

/**
 * While something is unsaved, a strip above every screen says so, until it is tapped.
 * @param {keyof typeof unsaved} what
 * @param {boolean} isUnsaved
 */
export function showUnsaved(what, isUnsaved) {
  unsaved[what] = isUnsaved;
  removeStrip();
  if (!unsaved.games && !unsaved.progress) return;
  const words = unsaved.games
    ? _("This device's storage is full or turned off. You can play on, but games are not being saved.")
    : _("This device's storage is full or turned off. Settings and progress are not being saved.");
  const strip = make(
    "div",
    { class: "unsaved", role: "alert" },
    make("button", { type: "button", onclick: removeStrip }, make("span", {}, words), icon("close")),
  );
  // The body is replaced with each screen.
  document.body.before(strip);
  dispatchEvent(new Event("resize"));
}

function removeStrip() {
  document.querySelector(".unsaved")?.remove();
  dispatchEvent(new Event("resize")); // The strip takes its room from the screen.
}
