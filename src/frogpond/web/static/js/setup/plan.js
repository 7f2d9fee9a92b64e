/** The seats and rules that this device last chose for a game, and starting a table from them. */

import { reasonOf, send } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";
import { me } from "../lib/player.js";
import { toast } from "../lib/sheet.js";

export const FULL_ROW = 8;

/**
 * @typedef {{kind: "here" | "bot" | "open", name: string, animal: string, help: string, bot: string, row: number}} PlannedSeat
 * @typedef {{seats: PlannedSeat[], youngest: number, match: boolean, hints: boolean, rules: Record<string, any>}} Plan
 */

/**
 * @param {Partial<PlannedSeat>} [details]
 * @returns {PlannedSeat}
 */
export function plannedSeat(details) {
  return { kind: "here", name: "", animal: "", help: "show", bot: "", row: FULL_ROW, ...details };
}

/**
 * @param {string} game
 * @returns {Plan}
 */
export function recallPlan(game) {
  const seats = [plannedSeat(me()), plannedSeat({ animal: me().animal === "rabbit" ? "duck" : "rabbit" })];
  return { seats, youngest: 0, match: true, hints: false, rules: {}, ...recall(`plan:${game}`, {}) };
}

/**
 * @param {string} game
 * @param {Plan} plan
 */
export const rememberPlan = (game, plan) => remember(`plan:${game}`, plan);

let starting = false;
addEventListener("pageshow", () => {
  starting = false;
});

/**
 * @param {string} game
 * @param {Plan} plan
 */
export async function start(game, { seats, youngest, match, hints, rules }) {
  if (starting) return;
  starting = true;
  const frogiz = game === "frogiz";
  const options = frogiz
    ? { ...rules, first: youngest, row: seats.map((seat) => seat.row) }
    : { ...rules, first: ["pigs", "frogs"][youngest] };
  const sitters = seats.map(({ kind, name, animal, help, bot }) => {
    if (kind === "here") return { kind, name, animal, help };
    return kind === "bot" ? { kind, bot } : { kind };
  });
  try {
    const { id } = await send("/api/tables", { game, options, seats: sitters, match, hints });
    remember(`learned:${game}`, true);
    location.assign(`/t/${id}`);
  } catch (error) {
    starting = false;
    toast(reasonOf(error));
  }
}
