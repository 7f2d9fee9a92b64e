/** The card that starts an even game: two faces, and stars for whoever gets a head start. */

/** @import {Suggestion} from "../progress/rating.js" */

import { BOTS, face } from "../lib/characters.js";
import { art, h, icon, range } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { me } from "../lib/player.js";

/** @param {Suggestion} suggestion */
function details({ bot, headStart }) {
  const name = BOTS[bot];
  if (headStart > 0) return _("{name}. You get a head start.", { name });
  return headStart < 0 ? _("{name}, who gets a head start.", { name }) : name;
}

/** @param {Suggestion} suggestion */
export const suggestionWords = (suggestion) => `${_("Just right for you")}: ${details(suggestion)}`;

/**
 * @param {string} picture
 * @param {number} steps
 */
const contender = (picture, steps) =>
  h(
    "span",
    { class: "contender" },
    face(picture),
    h("span", { class: "stars" }, ...range(Math.max(steps, 0)).map(() => art("icons", "star"))),
  );

/**
 * @param {Suggestion} suggestion
 * @param {() => void} start
 */
export const suggestionCard = (suggestion, start) =>
  h(
    "button",
    { type: "button", class: "suggestion panel", onclick: start },
    h(
      "span",
      { class: "contenders" },
      contender(me().animal, suggestion.headStart),
      contender(suggestion.bot, -suggestion.headStart),
    ),
    h("span", {}, h("strong", {}, _("Just right for you")), " ", details(suggestion)),
    h("span", { class: "button round go" }, icon("play")),
  );
