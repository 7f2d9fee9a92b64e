/** Choosing an animal, a player or a computer player by its face. */

import { ANIMALS, botName, botPicture, face, isHosted } from "./characters.js";
import { art, h, range } from "./dom.js";
import { _ } from "./i18n.js";
import { me, playerName } from "./player.js";

// The study could not tell these bots from the one listed before them.
const NO_STRONGER = ["counter"];

/** @type {(picture: string, words: string, onclick: () => void) => HTMLElement} */
const faceTile = (picture, words, onclick) =>
  h("button", { type: "button", class: "tile", onclick }, face(picture), words);

/**
 * @param {string[]} animals
 * @param {(animal: string) => void} pick
 */
export function animalTiles(animals, pick) {
  const tiles = animals.map((animal) => faceTile(animal, ANIMALS[animal], () => pick(animal)));
  return h("div", { class: "tiles centred" }, ...tiles);
}

/**
 * @param {string[]} players Their ids.
 * @param {(player: string) => void} pick
 */
export function playerTiles(players, pick) {
  const tiles = players.map((id) => faceTile(me(id).animal, playerName(id), () => pick(id)));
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
