/** PiFroG on the set-up form: a match or one game, and the two sides. */

/** @import {GameSetup} from "../../app/types.js" */

import { art, icon } from "../../kit/art.js";
import { button } from "../../kit/buttons.js";
import { choice } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { h, range } from "../../kit/view.js";
import { CREATURES, SIDE_NAMES, SIZE } from "./notation.js";
import { variants } from "./variants.js";

// The number of actions is measured. A family's pace is a guess.
const SECONDS_AN_ACTION = 8;

/** @type {GameSetup} */
export const setup = {
  mostSeats: 2,
  takesClock: true,
  seatFields: () => ({}),
  differences: ({ match }) => (match ? [] : [_("One game")]),

  makeUsual(plan) {
    plan.match = true;
  },

  options: ({ youngest }) => ({ first: ["pigs", "frogs"][youngest] }),

  lengthChoice({ plan, save }) {
    const kinds = [
      { value: true, label: _("A match: once with each side"), picture: icon("swap") },
      { value: false, label: _("One game"), picture: icon("board") },
    ];
    return choice(_("How long?"), kinds, plan.match, (match) => {
      plan.match = match;
      save();
    });
  },

  expectedSeconds({ plan: { clock, match }, findings: { actions } }) {
    const allowed = clock ? 2 * clock.seconds + actions * clock.increment : Infinity;
    return Math.min(actions * SECONDS_AN_ACTION, allowed) * (match ? 2 : 1);
  },

  seatHeading: (side) => ({ title: SIDE_NAMES[side], picture: art("pifrog", CREATURES[side]) }),
  seatControls: () => [],

  seatsButton: ({ plan, save }) =>
    button("swap", _("Swap sides"), () => {
      plan.seats.reverse();
      plan.youngest = 1 - plan.youngest;
      save();
    }),

  openingRules: ["setup"],
  choicePictures: { layout: layoutPicture },
  variants,
};

/** @param {string} layout */
function layoutPicture(layout) {
  const raised = (/** @type {number} */ file) => layout === "staggered" && file % 2 === 1;
  const puddles = range(SIZE).map((file) => art("pifrog", "puddle", raised(file) ? "art raised" : "art"));
  return h("span", { class: "layout-picture" }, ...puddles);
}
