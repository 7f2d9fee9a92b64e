/** The players of this device, as the screens need them. */

import { CREATURES } from "../progress/roster.js";
import { nameOf } from "./characters.js";
import { LONGEST_NAME } from "./fields.js";
import { recall, roster } from "./storage.js";

/** @typedef {{name: string, animal: string, help: string}} Player As a seat holds them. */

export const USUAL_HELP = "show";
const SEAT_HELP = [USUAL_HELP, "look", "quick"];

/**
 * A player from what was stored, with the usual value for whatever is missing or damaged.
 * @param {any} stored
 * @returns {Player}
 */
export const asPlayer = (stored) => ({
  name: typeof stored?.name === "string" ? [...stored.name].slice(0, LONGEST_NAME).join("") : "",
  animal: CREATURES.includes(stored?.animal) ? stored.animal : CREATURES[0],
  help: SEAT_HELP.includes(stored?.help) ? stored.help : USUAL_HELP,
});

/** @param {string} [id] The usual one is whoever is playing now. */
export const me = (id) => asPlayer(recall("me", {}, id));

/** @param {string} id */
export const playerName = (id) => nameOf([{ ...me(id), kind: "person", bot: "" }], 0);

/**
 * Whether a new creature would be this player's, and not a newcomer's. Nobody's progress changes hands.
 * @param {string} id
 */
export const isUnsettled = (id) =>
  id === roster.current && roster.isBlank(id) && (roster.ids().length === 1 || me(id).name === "");

/**
 * A guest who had to pick another creature is the same player still, and keeps their own.
 * @param {Player} guest
 */
export function rememberGuest(guest) {
  const { current } = roster;
  const isFree = [current, undefined].includes(roster.withCreature(guest.animal));
  if (isUnsettled(current) && isFree) roster.describe(current, guest);
  else if (me().name === "") roster.describe(current, { name: guest.name });
}

/**
 * The player with this creature, who is made if there is none.
 * @param {Player} player
 */
export const ensurePlayer = ({ name, animal, help }) =>
  roster.withCreature(animal) ?? roster.add({ name, animal, help });

/**
 * Take over what a form says of the people at a table. If the present player is not among them, the first is.
 * @param {Player[]} people
 */
export function rememberPeople(people) {
  if (people.length && people.every(({ animal }) => animal !== me().animal)) {
    const [{ animal }] = people;
    if (isUnsettled(roster.current) && !roster.withCreature(animal))
      roster.describe(roster.current, { animal });
    else roster.choose(ensurePlayer(people[0]));
  }
  for (const { name, animal, help } of people) {
    const id = roster.withCreature(animal);
    if (id) roster.describe(id, { name, help });
  }
}
