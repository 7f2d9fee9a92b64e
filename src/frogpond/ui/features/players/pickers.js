/** Choosing an animal, a player or a computer player by its face. */

/** @import {Child} from "../../kit/view.js" */

import { face, stars } from "../../kit/art.js";
import { tile } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { ANIMALS, BOTS, botName, botPicture, isHosted } from "./characters.js";
import { me, playerName } from "./player.js";

/** @param {Child[]} tiles */
export const centredTiles = (tiles) => h("div", { class: "tiles centred" }, tiles);

/** @type {(animals: string[], pick: (animal: string) => unknown) => Child} */
export const animalTiles = (animals, pick) =>
  centredTiles(animals.map((animal) => tile(face(animal), ANIMALS[animal], () => pick(animal))));

/** @type {(players: string[], pick: (player: string) => unknown) => Child} */
export const playerTiles = (players, pick) =>
  centredTiles(players.map((id) => tile(face(me(id).animal), playerName(id), () => pick(id), { key: id })));

/**
 * @param {string[]} bots Weakest first. The host's own come last, with no stars, since their strength is unknown.
 * @param {(bot: string) => unknown} pick
 */
export function botTiles(bots, pick) {
  /** @param {number} strength */
  const strengthOf = (strength) =>
    h(
      "span",
      { class: "stars", role: "img", "aria-label": _("Strength {strength}", { strength }) },
      stars(strength),
    );
  const tiles = bots.map((bot) =>
    tile(
      face(botPicture(bot)),
      botName(bot),
      () => pick(bot),
      { "data-bot": bot },
      !isHosted(bot) && strengthOf(BOTS[bot][1]),
    ),
  );
  return h("div", { class: "tiles bots", "data-count": bots.filter((bot) => !isHosted(bot)).length }, tiles);
}
