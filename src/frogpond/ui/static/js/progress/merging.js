/** Bringing another device's players and settings to this one. Nothing that is here is lost. */

import { FIRST, FORMAT, isPersonal, Roster, storeOver } from "./roster.js";

/** @type {(value: any) => boolean} */
const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * For each kind of map of achievements, the better of two marks.
 * @type {Record<string, (ours: any, theirs: any) => unknown>}
 */
const BETTER = {
  puzzles: (ours, theirs) => (theirs === "alone" ? theirs : ours),
  challenges: (ours, theirs) => Math.max(Number(ours) || 0, Number(theirs) || 0),
  firsts: (ours, theirs) => (Number.isFinite(ours) ? ours : theirs),
};

/** Each of these has a `count` of all that it has seen. Adding two would count their shared past twice. */
const TALLIES = ["counting", "results", "rating"];

/**
 * One player's values, as a device that had no other would store them.
 * @param {Roster} roster
 * @param {string} id
 */
export function onlyPlayer(roster, id) {
  const values = roster.values(id);
  const alone = new Roster(storeOver(values));
  alone.describe(FIRST, {});
  alone.choose(FIRST);
  // A remembered set-up names the others who were at the table.
  return Object.fromEntries(Object.entries(values).filter(([key]) => !key.startsWith("plan:")));
}

/** @typedef {"newer" | "full"} Obstacle */

/**
 * Why these cannot be merged, if they cannot.
 * @param {Roster} here
 * @param {Record<string, any>} progress
 * @returns {Obstacle | null}
 */
export function obstacleTo(here, progress) {
  if (progress.players?.format > FORMAT) return "newer";
  const trial = Object.fromEntries(here.store.keys().map((key) => [key, here.store.get(key)]));
  return mergeProgress(new Roster(storeOver(trial)), progress) ? null : "full";
}

/**
 * Someone with the same name and creature is the same player. Anyone else is added, with another creature if
 * theirs is taken. Returns whether there was room for them all.
 * @param {Roster} here
 * @param {Record<string, any>} progress
 */
export function mergeProgress(here, progress) {
  for (const [key, value] of Object.entries(progress)) {
    const shared = !isPersonal(key) && !/^(player:|players$|sitters$)/.test(key);
    if (shared && here.store.get(key) === null) here.store.set(key, value);
  }
  const there = new Roster(storeOver(progress));
  const placed = there.ids().map((theirs) => {
    const values = there.values(theirs);
    if (!Object.keys(values).length) return true;
    const ours = placeFor(here, there, theirs);
    if (ours)
      for (const [key, value] of Object.entries(values))
        here.set(ours, key, merged(key, here.get(ours, key), value));
    return ours !== null;
  });
  return placed.every(Boolean);
}

/**
 * @param {Roster} here
 * @param {Roster} there
 * @param {string} theirs
 */
function placeFor(here, there, theirs) {
  const { name, animal } = there.identity(theirs);
  const ids = here.ids();
  // Someone who never said who they are can be anyone.
  if (ids.length === 1 && here.get(ids[0], "me") === null && theirs === there.ids()[0]) return ids[0];
  if (theirs === FIRST && there.get(FIRST, "me") === null) return ids[0];
  const namesakes = ids.filter((id) => here.identity(id).name === name);
  const same =
    namesakes.find((id) => here.identity(id).animal === animal) ?? (name ? namesakes[0] : undefined);
  if (same) return same;
  const free = here.freeCreatures();
  if (!free.length) return null;
  const id = here.add({ ...there.get(theirs, "me"), name, animal: free.includes(animal) ? animal : free[0] });
  for (const key of ["speed", "voice"]) here.set(id, key, null);
  return id;
}

/**
 * @param {string} key
 * @param {any} ours
 * @param {any} theirs
 */
function merged(key, ours, theirs) {
  if (ours === null) return theirs;
  if (!isMap(ours) || !isMap(theirs)) return ours;
  if (TALLIES.includes(key)) return theirs.count > (ours.count ?? 0) ? theirs : ours;
  if (!Object.hasOwn(BETTER, key)) return ours;
  const best = Object.entries(theirs).map(([id, mark]) => [
    id,
    id in ours ? BETTER[key](ours[id], mark) : mark,
  ]);
  return { ...ours, ...Object.fromEntries(best) };
}
