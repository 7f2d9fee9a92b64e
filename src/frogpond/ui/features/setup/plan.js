/** The seats and rules that this device last chose for a game, and starting a table from them. */

/** @import {Game} from "../../app/types.js" */
/** @import {NewTable} from "../../backend/types.js" */
/** @import {Variant} from "../variants/variants.js" */
/** @import {TimeControl} from "./clock.js" */
/** @import {Option} from "./house_rules.js" */

import { go } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { screenSignal } from "../../kit/lifetime.js";
import { toastReason } from "../../kit/sheet.js";
import { recall, remember, roster } from "../../storage/device.js";
import { SEAT_HELP } from "../../storage/keys.js";
import { asName, me, USUAL_HELP, usedPlayers } from "../players/player.js";
import { asTimeControl } from "./clock.js";
import { canInvite } from "./friend.js";
import { canShow } from "./house_rules.js";

/**
 * @typedef {{kind: "here" | "bot" | "open", player: string, name: string, animal: string, help: string,
 *   bot: string, [gamesOwn: string]: any}} PlannedSeat Someone here with no `player` is a guest, who becomes
 *   one when the game starts.
 * @typedef {{seats: PlannedSeat[], youngest: number, match: boolean, hints: boolean,
 *   rules: Record<string, any>, variant: string, headStart: number, clock: TimeControl | null}} Plan
 *   `variant` is an id.
 * @typedef {{bots: string[], options: Option[], presets: {id: string, options: Record<string, any>}[],
 *   head_starts: string[], rates_players: boolean}} Choices What the service offers for a game.
 */

/**
 * The set-up form, as its parts see it.
 * @typedef {object} Form
 * @property {Game} game
 * @property {Choices} choices
 * @property {Plan} plan
 * @property {any} findings What the published study found about this game.
 * @property {() => void} save
 */

/**
 * @param {Game} game
 * @param {PlannedSeat[]} others The seats that it joins.
 * @param {Partial<PlannedSeat>} details
 * @returns {PlannedSeat}
 */
export function plannedSeat(game, others, details) {
  const own = game.setup.seatFields(others, details);
  const { kind = "here", player = "", name = "", animal = "", help = USUAL_HELP, bot = "" } = details;
  return { kind, player, name, animal, help, bot, ...own };
}

/**
 * The plan as it was stored, with the usual choice for whatever is missing, damaged or no longer offered.
 * @param {Game} game
 * @param {Choices} choices
 * @returns {Plan}
 */
export function recallPlan(game, { bots, options, head_starts: headStarts }) {
  /** @type {Record<string, any>} */
  const stored = recall(`plan:${game.name}`, {});
  const count = Array.isArray(stored.seats) ? stored.seats.length : 0;
  /** @type {any[]} */
  const sitters = count >= 2 && count <= game.setup.mostSeats ? stored.seats : [{}, {}];
  const seats = sitters.map((seat) =>
    plannedSeat(game, [], { ...seat, ...asSitter(seat, bots, canInvite(game)) }),
  );
  const rules = Object.entries(stored.rules ?? {}).filter(([name, value]) =>
    options.some((option) => option.name === name && canShow(option, value)),
  );
  const plan = {
    seats,
    youngest: Number.isInteger(stored.youngest) && seats[stored.youngest] ? stored.youngest : 0,
    match: stored.match !== false,
    hints: stored.hints === true && backend.playsByLink,
    rules: Object.fromEntries(rules),
    variant: typeof stored.variant === "string" ? stored.variant : "",
    headStart: Number.isInteger(stored.headStart) && headStarts[stored.headStart - 1] ? stored.headStart : 0,
    clock: game.setup.takesClock ? asTimeControl(stored.clock) : null,
  };
  seatPlayers(game, plan);
  return plan;
}

/** @param {Pick<Plan, "seats">} plan */
export const peopleIn = ({ seats }) => seats.filter(({ kind }) => kind === "here");

/**
 * A plan is the present player's, so they are in it. What is each player's own may have changed since.
 * @param {Game} game
 * @param {Plan} plan
 */
function seatPlayers(game, plan) {
  const people = peopleIn(plan);
  for (const seat of people)
    if (people.find(({ player }) => player === seat.player) !== seat) seat.player = "";
  if (people.length && people.every(({ player }) => player !== roster.current))
    (people.find(({ player }) => !player) ?? people[0]).player = roster.current;
  for (const seat of people) {
    const isGuest = !seat.player && seat.name !== "";
    Object.assign(
      seat,
      seat.player ? me(seat.player) : isGuest ? guestFor(plan, seat) : nextPerson(plan, seat),
    );
    if (seat.player && recall(`headStart:${game.name}`, null, seat.player) !== null)
      game.setup.ownHeadStart?.(plan, seat, seat.player);
  }
}

/**
 * @param {Plan} plan
 * @param {PlannedSeat} [asker]
 * @returns {string[]} Those that no player has, and no other seat.
 */
export const freeAnimals = (plan, asker) =>
  roster
    .freeCreatures()
    .filter((free) => peopleIn(plan).every((seat) => seat === asker || seat.animal !== free));

/**
 * @param {Plan} plan
 * @param {PlannedSeat} [seat] It keeps its creature if it can.
 */
function guestFor(plan, seat) {
  const free = freeAnimals(plan, seat);
  return { player: "", animal: free.find((animal) => animal === seat?.animal) ?? free[0] ?? "" };
}

/**
 * Who gets a seat that nobody was chosen for: a player who has none, or else a guest.
 * @param {Plan} plan
 * @param {PlannedSeat} [seat]
 */
export function nextPerson(plan, seat) {
  const waiting = usedPlayers().find((id) => plan.seats.every(({ player }) => player !== id));
  return waiting ? me(waiting) : guestFor(plan, seat);
}

/** @param {PlannedSeat} seat A guest in it becomes a player. */
export function ensurePlayer(seat) {
  if (seat.player) return seat.player;
  seat.player = roster.add(seat);
  if (seat.help !== USUAL_HELP) remember("seatHelp", seat.help, seat.player);
  return seat.player;
}

/** @param {PlannedSeat} seat Whether another of this device's players has it. */
export const isSiblings = ({ player }) => player !== "" && player !== roster.current;

/**
 * @param {any} stored
 * @param {string[]} bots
 * @param {boolean} takesFriends
 * @returns {Partial<PlannedSeat>}
 */
function asSitter(stored, bots, takesFriends) {
  const nobody = { player: "", name: "", animal: "", help: USUAL_HELP, bot: "" };
  if (stored?.kind === "bot" && bots.includes(stored.bot)) return { ...nobody, kind: "bot", bot: stored.bot };
  if (stored?.kind === "open" && takesFriends) return { ...nobody, kind: "open" };
  return {
    ...nobody,
    kind: "here",
    player: roster.find(stored?.player) ?? "",
    name: asName(stored?.name),
    animal: `${stored?.animal}`,
    help: SEAT_HELP.includes(stored?.help) ? stored.help : USUAL_HELP,
  };
}

/**
 * @param {Game} game
 * @param {Plan} plan
 */
export function rememberPlan(game, plan) {
  // A player's name is their own, and must not outlive them here.
  const seats = plan.seats.map((seat) => (seat.player ? { ...seat, name: "" } : seat));
  remember(`plan:${game.name}`, { ...plan, seats });
  game.setup.noteHeadStarts?.(plan);
}

/**
 * @param {Game} game
 * @param {Plan} plan
 * @param {Variant} variant
 */
export function startPlan(game, plan, variant) {
  const { match, hints, rules, youngest, headStart, clock } = plan;
  const seats = plan.seats.map(({ kind, player, name, animal, help, bot }) => {
    if (kind === "here") return { kind, player, name, animal, help };
    return kind === "bot" ? { kind, bot } : { kind };
  });
  const options = { ...rules, ...variant.options, ...game.setup.options(plan) };
  const table = { game: game.name, options, seats, match, hints, ...(clock && { clock }) };
  return startTable(headStart ? { ...table, head_start: { seat: youngest, steps: headStart } } : table);
}

/** @type {AbortSignal | null} The screen that is starting a table, on which a second tap must not start another. */
let startingOn = null;

/**
 * Make a table, and go to it.
 * @param {NewTable} table
 */
export async function startTable(table) {
  if (startingOn === screenSignal()) return;
  startingOn = screenSignal();
  try {
    const { id } = await backend.create(table);
    remember(`learned:${table.game}`, true);
    await go(`/t/${id}`);
  } catch (error) {
    toastReason(error);
  } finally {
    startingOn = null;
  }
}
