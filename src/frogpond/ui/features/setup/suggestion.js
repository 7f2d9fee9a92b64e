/** The card that starts an even game: two faces, and stars for whoever gets a head start. */

/** @import {Opponent} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */

import { face, icon, stars } from "../../kit/art.js";
import { pressable } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { botName } from "../players/characters.js";
import { me } from "../players/player.js";

/** @param {Opponent} opponent */
function details({ bot, head_start: headStart }) {
  const name = botName(bot);
  if (headStart > 0) return _("{name}. You get a head start.", { name });
  return headStart < 0 ? _("{name}, who gets a head start.", { name }) : name;
}

/** @param {Opponent} opponent */
export const suggestionWords = (opponent) => `${_("Just right for you")}: ${details(opponent)}`;

/** @type {(picture: string, steps: number) => Child} */
const contender = (picture, steps) =>
  h("span", { class: "contender" }, face(picture), h("span", { class: "stars" }, stars(Math.max(steps, 0))));

/**
 * @param {Opponent | undefined} opponent Until it is known, the card keeps its place, so that nothing moves later.
 * @param {() => unknown} start
 */
export const suggestionCard = (opponent, start, player = me()) =>
  pressable(
    "suggestion",
    start,
    { class: "suggestion panel" },
    h(
      "span",
      { class: "contenders" },
      contender(player.animal, opponent?.head_start ?? 0),
      contender(opponent?.bot ?? "react-think", -(opponent?.head_start ?? 0)),
    ),
    h("span", {}, h("strong", {}, _("Just right for you")), " ", opponent && details(opponent)),
    h("span", { class: "button round go" }, icon("play")),
  );
