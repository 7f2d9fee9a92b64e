/** The creatures that come to a pond for Frogiz. */

/** @import {PondPart} from "../../../features/pond/firsts.js" */

import { _ } from "../../../kit/i18n.js";

/** @type {PondPart} */
export const part = {
  deeds: (events) => [
    events.some((event) => event.freed_frog) && "freed-frog",
    events.some((event) => event.type === "row_complete") && "full-row",
  ],
  creatures: {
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
  },
};
