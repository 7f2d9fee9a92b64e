/** The counting steps and the quick level: their words, their pictures, and who is at which. */

/** @import {Summary} from "../../backend/types.js" */

import { me } from "../../features/players/player.js";
import { playerAt } from "../../features/players/sitters.js";
import { art, icon } from "../../kit/art.js";
import { choice } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { recall, remember } from "../../storage/device.js";
import { LEVELS, QUICK, STEPS } from "./counting.js";

/** @type {Record<string, string>} */
export const LEVEL_NAMES = {
  show: _("Show me"),
  look: _("Let me look"),
  things: _("Count the things"),
  blank: _("Count along the row"),
  quick: _("Quick"),
};

/** @param {string} level */
export const hidesNumeral = (level) => level === "things" || level === "blank";

/** @param {string} level Whether the player looks for the slot, which glows only after a while. */
export const searches = (level) => STEPS.indexOf(level) > 0;

/** @param {string} level A seat knows only three kinds of help. */
export const seatHelp = (level) => (searches(level) ? "look" : level);

/** @param {string} level A card, and the back of the slot that it goes to, as they look at this level. */
export function levelPicture(level) {
  if (level === QUICK) return h("span", { class: "level-picture" }, icon("bolt"));
  const back =
    level === "blank" ? art("frogiz", "lilypad", "slot-number") : art("frogiz", "numeral-3", "slot-number");
  return h(
    "span",
    { class: "level-picture", dir: "ltr" },
    h("span", { class: "card" }, art("frogiz", hidesNumeral(level) ? "things-3" : "card-3")),
    h("span", { class: `card${level === "show" ? " lit" : ""}` }, art("frogiz", "card-back"), back),
  );
}

/** @param {string} player */
export const levelOf = (player) => recall("level", "", player) || me(player).help;

/**
 * After a change, or an answer to an offer, the next offer has to be earned afresh.
 * @param {string} player
 * @param {string} level
 */
export function setLevel(player, level) {
  remember("level", level, player);
  remember("streak", null, player);
}

/**
 * What an adult picks also goes to the seat. A step that a child takes up does not, so no server learns of it.
 * @param {string} player
 * @param {string} level
 */
export function chooseLevel(player, level) {
  setLevel(player, level);
  remember("seatHelp", seatHelp(level), player);
}

/**
 * A seat's level: as a teacher has set it, or its player's own, or else as it was changed at this table, or as the table was set up.
 * @param {Pick<Summary, "id" | "seats">} table
 * @param {number} seat
 * @returns {string}
 */
export function levelAt(table, seat) {
  const player = playerAt(table, seat);
  return (
    table.seats[seat].lesson ||
    (player && recall("level", "", player)) ||
    recall(`help:${table.id}:${seat}`, table.seats[seat].help)
  );
}

/** @param {Summary} table Whether this device's player to move gets cards with no numerals. */
export const countsThings = (table) =>
  table.to_move !== null && table.seats[table.to_move].yours && hidesNumeral(levelAt(table, table.to_move));

/**
 * @param {string} legend
 * @param {string} chosen
 * @param {(level: string) => void} onchange
 * @param {string[]} [offered]
 */
export function levelChoice(legend, chosen, onchange, offered = LEVELS) {
  const levels = offered.map((value) => ({ value, label: LEVEL_NAMES[value], picture: levelPicture(value) }));
  return choice(legend, levels, chosen, onchange, "levels");
}
