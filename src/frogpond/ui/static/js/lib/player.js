/** Whoever usually plays on this device, and how much help a seat gets. */

import { ANIMALS } from "./characters.js";
import { icon } from "./dom.js";
import { choice, LONGEST_NAME } from "./fields.js";
import { _ } from "./i18n.js";
import { recall, remember } from "./storage.js";

/** @typedef {{name: string, animal: string, help: string}} Player */

export const USUAL_HELP = "show";
/** @type {Record<string, {label: string, picture: string}>} */
export const HELP_LEVELS = {
  show: { label: _("Show me"), picture: "glow" },
  look: { label: _("Let me look"), picture: "eye" },
  quick: { label: _("Quick"), picture: "bolt" },
};

/**
 * A player from what was stored, with the usual value for whatever is missing or damaged.
 * @param {any} stored
 * @returns {Player}
 */
export const asPlayer = (stored) => ({
  name: typeof stored?.name === "string" ? [...stored.name].slice(0, LONGEST_NAME).join("") : "",
  animal: Object.keys(ANIMALS).includes(stored?.animal) ? stored.animal : "duck",
  help: Object.keys(HELP_LEVELS).includes(stored?.help) ? stored.help : USUAL_HELP,
});

export const me = () => asPlayer(recall("me", {}));

/** @param {Player} player */
export const rememberMe = ({ name, animal, help }) => remember("me", { name, animal, help });

/**
 * A seat's help level: as the table was set up, unless it has since been changed on this device.
 * @param {import("../backend/types.js").Summary} table
 * @param {number} seat
 */
export function helpFor(table, seat) {
  const changed = recall(`help:${table.id}:${seat}`, "");
  return Object.keys(HELP_LEVELS).includes(changed) ? changed : table.seats[seat].help;
}

/**
 * @param {string} legend
 * @param {string} chosen
 * @param {(help: string) => void} onchange
 */
export function helpChoice(legend, chosen, onchange) {
  const levels = Object.entries(HELP_LEVELS).map(([value, { label, picture }]) => ({
    value,
    label,
    picture: icon(picture),
  }));
  return choice(legend, levels, chosen, onchange);
}
