/** Who comes to a pond, for which deed, and where they live. */

import { _ } from "../lib/i18n.js";

/**
 * `x` and `y` are hundredths of the pond's picture.
 * @type {Record<string, {picture: string, x: number, y: number, story: string}>}
 */
export const CREATURES = {
  "finished:frogiz": {
    picture: "duckling",
    x: 24,
    y: 50,
    story: _("The duckling came when you finished a game of Frogiz."),
  },
  "freed-frog": {
    picture: "froglet",
    x: 76,
    y: 51,
    story: _("The little frog came when you set a frog free."),
  },
  "full-row": {
    picture: "goldfish",
    x: 27,
    y: 70,
    story: _("The goldfish came when you filled a whole row."),
  },
  "step:look": {
    picture: "snail",
    x: 13,
    y: 88,
    story: _("The snail came when you found a number by yourself."),
  },
  "step:things": {
    picture: "butterfly",
    x: 15,
    y: 14,
    story: _("The butterfly came when you counted the things on a card."),
  },
  "step:blank": {
    picture: "tortoise",
    x: 49,
    y: 90,
    story: _("The tortoise came when you counted along the row."),
  },
  "finished:pifrog": {
    picture: "piglet",
    x: 85,
    y: 88,
    story: _("The piglet came when you finished a game of PiFroG."),
  },
  capture: { picture: "crab", x: 73, y: 71, story: _("The crab came when you made your first capture.") },
  challenge: { picture: "bee", x: 57, y: 11, story: _("The bee came when you solved a challenge.") },
  challenges: {
    picture: "bluebird",
    x: 80,
    y: 27,
    story: _("The bluebird came when you had solved ten challenges."),
  },
  puzzle: { picture: "dragonfly", x: 33, y: 27, story: _("The dragonfly came when you solved a puzzle.") },
  "true-pifrog": { picture: "swan", x: 53, y: 36, story: _("The swan came when you became a true PiFroG.") },
};
