/** PiFroG away from a table: the position after a line of actions, and seats to show it with. */

/** @import {Line, Moment, Seat} from "../../../backend/types.js" */
/** @import {Stage} from "../../../features/stage/stage.js" */

import { backend } from "../../../backend/backend.js";
import { savedName } from "../../../features/players/characters.js";
import { asSnapshot } from "../../../features/stage/as_snapshot.js";
import { pause } from "../../../kit/motion.js";
import { reasonOf } from "../../../kit/refusal.js";
import { range } from "../../../kit/view.js";
import { fingerprint } from "../../../storage/same.js";
import { SIDE_NAMES } from "../notation.js";

/**
 * Seats for the two sides themselves.
 * @param {number} near
 * @param {Record<string, string>} [tags] They may say who played each.
 * @returns {Seat[]}
 */
export function sides(near, { Pigs: pigs = "?", Frogs: frogs = "?", ...tags } = {}) {
  const players = [pigs, frogs].map((name, side) =>
    name === "?" ? "" : savedName(name, tags[`Bot${side + 1}`] ?? name),
  );
  return SIDE_NAMES.map((name, side) => ({
    kind: "person",
    name: players[side] || name,
    animal: side ? "frog" : "pig",
    help: "show",
    bot: "",
    player: "",
    lesson: "",
    stands_in_for: "",
    yours: side === near,
    connected: null,
    by_message: false,
  }));
}

/** @type {Map<string, Moment>} */
const known = new Map();
const MOST_KNOWN = 500;
const SHORTEST_BEAT_MS = 150;

/**
 * @param {Line} line
 * @returns {Promise<Moment>}
 */
export async function momentAfter(line) {
  const key = fingerprint(line);
  const moment = known.get(key) ?? (await backend.moment(line));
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
 * Act out the end of a line, with nothing to tap, and leave its last position to be seen.
 * @param {Stage} stage
 * @param {Line} line
 * @param {number} from How many of its actions are on the stage.
 * @param {AbortSignal} signal
 */
export async function actOut(stage, line, from, signal) {
  const counts = range(line.actions.length - from).map((index) => from + index + 1);
  const moments = await Promise.all(counts.map((count) => momentAfter(upTo(line, count))));
  for (const [index, moment] of moments.entries()) {
    if (signal.aborted) return;
    // With no outcome, the stage announces no winner of a game that was never played.
    const shown = { ...moment, legal_actions: [], outcome: null };
    stage.push(asSnapshot("pifrog", shown, counts[index], stage.snapshot.seats));
    await stage.caughtUp();
    await wait(index === moments.length - 1 ? 4 : 1);
  }
}

/** @param {number} beats Even at the instant speed, a line can be followed. */
const wait = (beats) =>
  Promise.all([pause(beats), new Promise((done) => setTimeout(done, beats * SHORTEST_BEAT_MS))]);

/**
 * The rules' reason against a line's last action, if they have one.
 * @param {Line} line
 */
export const whyNot = (line) => momentAfter(line).then(() => null, reasonOf);
