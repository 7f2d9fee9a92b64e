/** The creatures that come to a pond for PiFroG. */

/** @import {PondPart} from "../../../features/pond/firsts.js" */

import { _ } from "../../../kit/i18n.js";

/** @type {PondPart} */
export const part = {
  deeds: (events, { score }, seat) => [
    events.some((event) => event.captured) && "capture",
    score?.true_pifrog === seat && "true-pifrog",
  ],
  creatures: {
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
    "true-pifrog": {
      picture: "swan",
      x: 53,
      y: 36,
      story: _("The swan came when you became a true PiFroG."),
    },
  },
};
