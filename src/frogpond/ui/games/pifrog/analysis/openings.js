/** The opening explorer: what the engine chose here in its games against itself, and how that scored. */

/** @import {Line, Opening} from "../../../backend/types.js" */

import { backend } from "../../../backend/backend.js";
import { art } from "../../../kit/art.js";
import { make } from "../../../kit/elements.js";
import { _, percent } from "../../../kit/i18n.js";
import { reasonOf } from "../../../kit/refusal.js";
import { fill, h } from "../../../kit/view.js";
import { fingerprint } from "../../../storage/same.js";

export class Openings {
  element = make("div", { class: "openings", role: "group", tabindex: 0, "aria-label": _("Openings") });
  #wanted = "";

  /** @param {(action: string) => void} play */
  constructor(play) {
    this.play = play;
  }

  /** @param {Line} line */
  async show(line) {
    const key = fingerprint(line);
    if (key === this.#wanted) return;
    this.#wanted = key;
    const found = await backend.openings(line).catch(reasonOf);
    if (key !== this.#wanted) return;
    if (typeof found === "string") {
      this.#wanted = "";
      return fill(this.element, h("p", {}, found));
    }
    const count = found.reduce((sum, { games }) => sum + games, 0);
    const words = count
      ? _("From {count} games of the engine against itself.", { count })
      : _(
          "The engine's games against itself do not cover this position. They start with every piece facing forward.",
        );
    fill(
      this.element,
      h("p", {}, words),
      found.map((opening) => this.#row(opening, count)),
    );
    this.element.scrollTop = 0;
  }

  /**
   * @param {Opening} opening
   * @param {number} count
   */
  #row({ action, games, pigs, frogs }, count) {
    const draws = games - pigs - frogs;
    const label = _(
      "{action}: chosen in {games} games. Pigs won {pigs}, frogs won {frogs}, and {draws} were drawn.",
      { action, games, pigs, frogs, draws },
    );
    const shares = Object.entries({ pigs, draws, frogs }).map(([name, won]) =>
      h("span", { class: name, style: { flexGrow: `${won}` } }, won >= games / 3 && percent(won / games)),
    );
    return h(
      "button",
      {
        key: action,
        type: "button",
        dir: "ltr",
        title: label,
        onclick: () => this.play(action),
      },
      h("span", {}, h("strong", {}, action), h("small", {}, `${games} (${percent(games / count)})`)),
      art("faces", "pig"),
      h("span", { class: "results" }, shares),
      art("faces", "frog"),
      h("span", { class: "unseen" }, label),
    );
  }
}
