/** Whoever usually plays on this device, and how much help a seat gets. */

import { icon } from "./dom.js";
import { choice } from "./fields.js";
import { _ } from "./i18n.js";
import { recall, remember } from "./memory.js";

/** @typedef {{name: string, animal: string, help: string}} Player */

/** @returns {Player} */
export const me = () => ({ name: "", animal: "duck", help: "show", ...recall("me", {}) });

/** @param {Player} player */
export const rememberMe = ({ name, animal, help }) => remember("me", { name, animal, help });

/**
 * A seat's help level: as the table was set up, unless it has since been changed on this device.
 * @param {import("./types.js").Summary} table
 * @param {number} seat
 */
export const helpFor = (table, seat) => recall(`help:${table.id}:${seat}`, table.seats[seat].help);

/**
 * @param {string} legend
 * @param {string} chosen
 * @param {(help: string) => void} onchange
 */
export function helpChoice(legend, chosen, onchange) {
  const levels = [
    { value: "show", label: _("Show me"), picture: icon("glow") },
    { value: "look", label: _("Let me look"), picture: icon("eye") },
    { value: "quick", label: _("Quick"), picture: icon("bolt") },
  ];
  return choice(legend, levels, chosen, onchange);
}
