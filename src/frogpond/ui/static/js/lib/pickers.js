/** Choosing an animal or a computer player by its face. */

import { ANIMALS, botName, botPicture, face, isHosted } from "./characters.js";
import { art, h, range } from "./dom.js";
import { _ } from "./i18n.js";

// The study could not tell these bots from the one listed before them.
const NO_STRONGER = ["counter"];

/**
 * @param {string[]} animals
 * @param {(animal: string) => void} pick
 * @param {(animal: string) => string} [label]
 */
export function animalTiles(animals, pick, label = (animal) => ANIMALS[animal]) {
  const tiles = animals.map((animal) =>
    h("button", { type: "button", class: "tile", onclick: () => pick(animal) }, face(animal), label(animal)),
  );
  return h("div", { class: "tiles centred" }, ...tiles);
}

/**
 * @param {string[]} bots Weakest first. Each that is measurably stronger has one star more.
 *   The host's own come last, with no stars, since nothing is known of their strength.
 * @param {(bot: string) => void} pick
 */
export function botTiles(bots, pick) {
  const tiles = bots.map((bot, index) => {
    const strength = bots.slice(1, index + 1).filter((each) => !NO_STRONGER.includes(each)).length;
    return h(
      "button",
      { type: "button", class: "tile", "data-bot": bot, onclick: () => pick(bot) },
      face(botPicture(bot)),
      botName(bot),
      !isHosted(bot) &&
        h(
          "span",
          { class: "stars", role: "img", "aria-label": _("Strength {strength}", { strength }) },
          ...range(strength).map(() => art("icons", "star")),
        ),
    );
  });
  const count = bots.filter((bot) => !isHosted(bot)).length;
  return h("div", { class: "tiles bots", "data-count": count }, ...tiles);
}
