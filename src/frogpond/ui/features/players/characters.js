/** Who can sit at a table: the players' animals, and the computer's creatures. */

import { face } from "../../kit/art.js";
import { embedded } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";

/** @type {Record<string, string>} */
export const ANIMALS = {
  duck: _("Duck"),
  rabbit: _("Rabbit"),
  fox: _("Fox"),
  turtle: _("Turtle"),
  cat: _("Cat"),
  hedgehog: _("Hedgehog"),
  frog: _("Frog"),
  pig: _("Pig"),
};

/** @type {Record<string, [title: string, stars: number]>} A title is in English, as files have it. */
export const BOTS = embedded("bots");

/**
 * A bot that the server's host has brought goes by the name that they gave it.
 * @param {string} bot
 */
export const isHosted = (bot) => !Object.keys(BOTS).includes(bot);

/** @param {string} bot */
export const botName = (bot) => (isHosted(bot) ? isolated(bot) : _(BOTS[bot][0]));

/** @type {(bot: string, person: string) => string} */
const standInName = (bot, person) => _("{bot} for {name}", { bot: botName(bot), name: isolated(person) });

/**
 * What to call someone whom a saved game names. A file names a bot or a creature in English.
 * @param {string} name
 * @param {string} bot
 */
export function savedName(name, bot) {
  const standIn = `${isHosted(bot) ? bot : BOTS[bot][0]} for `;
  if (bot && name.startsWith(standIn)) return standInName(bot, name.slice(standIn.length));
  if (bot && !isHosted(bot)) return botName(bot);
  const animal = name.toLowerCase();
  return /^[A-Z][a-z]+$/.test(name) && Object.hasOwn(ANIMALS, animal) ? ANIMALS[animal] : name;
}

/** @param {string} bot */
export const botPicture = (bot) => (isHosted(bot) ? "robot" : bot);

/** @typedef {{kind: string, name: string, animal: string, bot: string, stands_in_for?: string}} Sitter A seat at a table, or on the set-up form. */

/**
 * The picture for a seat. Someone who chose no animal gets one that nobody else has.
 * @param {Sitter[]} seats
 * @param {number} number
 */
function portrait(seats, number) {
  const seat = seats[number];
  if (seat.kind === "open") return "open";
  if (seat.kind === "bot") return botPicture(seat.bot);
  const spare = Object.keys(ANIMALS).filter((animal) => seats.every((other) => other.animal !== animal));
  return seat.animal || spare[number];
}

/**
 * A name that cannot reorder the sentence around it, whichever way it is written. A pasted name may bring
 * direction marks of its own, which would end the isolation early.
 * @param {string} name
 */
const isolated = (name) => `\u2068${name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "")}\u2069`;

/**
 * @param {Sitter[]} seats
 * @param {number} number
 */
export function nameOf(seats, number) {
  const seat = seats[number];
  if (seat.kind === "open") return _("Open seat");
  if (seat.kind !== "bot" && seat.name) return isolated(seat.name);
  if (seat.stands_in_for) return standInName(seat.bot, seat.stands_in_for);
  const picture = portrait(seats, number);
  const name = seat.kind === "bot" ? botName(seat.bot) : ANIMALS[picture];
  const twins = seats
    .map((_seat, other) => other)
    .filter(
      (other) =>
        portrait(seats, other) === picture &&
        !seats[other].stands_in_for &&
        (seat.kind !== "bot" || seats[other].bot === seat.bot),
    );
  return twins.length > 1 ? `${name} ${twins.indexOf(number) + 1}` : name;
}

/**
 * @param {Sitter[]} seats
 * @param {number} number
 */
export const faceOf = (seats, number) => face(portrait(seats, number));
