/** Boards that are not at a live table: their moments, dressed as the snapshots that a stage shows. */

/** @import {Seat, Snapshot} from "../lib/types.js" */

import { Refusal, request } from "../lib/api.js";
import { _ } from "../lib/i18n.js";

/**
 * @typedef {Pick<Snapshot, "to_move" | "outcome" | "legal_actions" | "view" | "events">
 *   & {hidden?: {rows: (string | null)[][]} | null}} Moment
 * @typedef {{options: Record<string, any>, actions: string[]}} Line A PiFroG game: how it starts, and its actions.
 */

/**
 * @param {Moment} moment
 * @param {number} count The number of actions before it. The stage animates a step of one.
 * @param {Seat[]} seats
 * @returns {Snapshot}
 */
export function dress(moment, count, seats, game = "pifrog") {
  const table = { id: "study", game, seats, next: null, commands: [], offer: null, score: null };
  return { ...table, host: false, hints: false, bots_ready: true, ...moment, version: count, actions: count };
}

/**
 * Seats for the two sides themselves.
 * @param {number} near
 * @returns {Seat[]}
 */
export function sides(near) {
  return [_("Pigs"), _("Frogs")].map((name, side) => ({
    kind: "person",
    name,
    animal: ["pig", "frog"][side],
    help: "show",
    bot: "",
    yours: side === near,
    connected: null,
  }));
}

/** @type {Map<string, Moment>} */
const known = new Map();
const MOST_KNOWN = 500;

/**
 * @param {Line} line
 * @returns {Promise<Moment>}
 */
export async function momentAfter(line) {
  const key = JSON.stringify(line);
  const moment = known.get(key) ?? (await request("POST", "/api/analysis/moment", line));
  if (known.size > MOST_KNOWN) known.clear();
  known.set(key, moment);
  return moment;
}

/**
 * @param {Line} line
 * @param {number} count
 * @param {string[]} more
 * @returns {Line} Its first `count` actions, and then `more`.
 */
export const upTo = ({ options, actions }, count, ...more) => ({
  options,
  actions: [...actions.slice(0, count), ...more],
});

/**
 * The rules' reason against a line's last action, if they have one.
 * @param {Line} line
 */
export async function whyNot(line) {
  try {
    await momentAfter(line);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
