/** The players of this device, as the screens need them. */

/** @import {Person} from "../../backend/types.js" */

import { LONGEST_NAME } from "../../kit/fields.js";
import { recall, roster } from "../../storage/device.js";
import { nameOf } from "./characters.js";

export const USUAL_HELP = "show";

/** @param {unknown} stored */
export const asName = (stored) =>
  typeof stored === "string" ? [...stored].slice(0, LONGEST_NAME).join("") : "";

/**
 * A player, as a seat holds them.
 * @param {string} [player] The usual one is whoever is playing now.
 * @returns {Person}
 */
export function me(player = roster.current) {
  const { name, animal } = roster.labels(player);
  return { player, name: asName(name), animal, help: recall("seatHelp", USUAL_HELP, player) };
}

/** @param {string} id */
export const playerName = (id) => nameOf([{ ...me(id), kind: "person", bot: "" }], 0);

/** Everyone but the duck that the device began with, until somebody has been it. */
export const usedPlayers = () => roster.ids().filter((id) => !roster.isUnused(id));

/** @param {string} name Those who have it too. It is only ever a reason to ask whether they are the same. */
export function namesakes(name) {
  const plain = (/** @type {string} */ text) =>
    text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
  return plain(name) ? roster.ids().filter((id) => plain(me(id).name) === plain(name)) : [];
}
