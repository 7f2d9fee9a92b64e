/** Taking players and settings to another device, and bringing them in there. It needs no browser. */

/** @import {Key} from "./keys.js" */

import { isOutdated, upgrade } from "./format1.js";
import { CREATURES, FORMAT, MOST_PLAYERS } from "./keys.js";
import { Roster } from "./roster.js";
import { fingerprint } from "./same.js";
import { storeOver } from "./values.js";

/** @typedef {Record<string, any>} Progress What a file holds beside its games, by key. */

/**
 * All of a device's players and settings.
 * @param {Roster} here
 */
export function wholeDevice(here) {
  const used = here.ids().filter((id) => !here.isUnused(id));
  const { progress, there } = copyOf(here, used, () => true);
  there.device.absorb(here.device);

  there.choose(here.current);
  return progress;
}

/**
 * @param {Roster} here
 * @param {string} id
 */
export function onePlayer(here, id) {
  here.of(id).set("seated", true); // An unused duck would give way to the first player from a file.
  const { progress, there } = copyOf(here, [id], ({ reach }) => !reach);
  there.choose(id);
  return progress;
}

/**
 * @param {Roster} here
 * @param {string[]} ids
 * @param {(about: Key) => boolean} wanted
 */
function copyOf(here, ids, wanted) {
  /** @type {Progress} */
  const progress = {};
  const there = new Roster(storeOver(progress));
  for (const id of ids) bring(there, id, here, id, wanted);
  return { progress, there };
}

/**
 * @param {Roster} to
 * @param {string} id
 * @param {Roster} from
 * @param {string} theirs
 * @param {(about: Key) => boolean} [wanted]
 */
function bring(to, id, from, theirs, wanted) {
  to.of(id).absorb(from.of(theirs), wanted);
  to.of(id).merge("animal", from.of(theirs).get("animal") ? null : CREATURES[0], -1);
  to.alias(id, from.everyId(theirs));
}

/**
 * A device counts a game from another only if it sees that game go on.
 * @param {Roster} roster
 */
function unwatched(roster) {
  /** @type {any[]} */
  const sitters = roster.device.get("sitters") ?? [];
  return sitters.map((each) => ({ ...each, watched: false }));
}

/**
 * A file's players and settings, in today's format.
 * @param {Progress} progress
 */
function readProgress(progress) {
  const store = storeOver({ ...progress });
  // The id follows from the contents, so that the same file brings the same player each time.
  if (isOutdated(store))
    for (const key of upgrade(store, idFrom(fingerprint(progress)))) store.set(key, null);
  return new Roster(store);
}

/** @param {string} text Its 64-bit FNV-1a hash. The browser's own hashes are withheld over plain HTTP. */
function idFrom(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `0${hash.toString(36)}`;
}

/**
 * Why a file's progress cannot be brought in, if it cannot.
 * @param {Roster} here
 * @param {Progress} progress
 * @returns {{cause: "newer" | "crowded"} | {cause: "damaged", key: string} | null}
 */
export function obstacleTo(here, progress) {
  if (progress.players?.format > FORMAT) return { cause: "newer" };
  const owners = Object.keys(progress).flatMap((key) => key.match(/^player:[^:]+:/) ?? []);
  if (new Set(owners).size > MOST_PLAYERS) return { cause: "crowded" };
  const there = readProgress(progress);
  for (const values of [there.device, ...there.ids().map((id) => there.of(id))]) {
    const key = values.keys().find((each) => values.about(each).reach !== "device" && values.isDamaged(each));
    if (key) return { cause: "damaged", key };
  }
  const strangers = there.ids().filter((id) => !there.everyId(id).some((each) => here.find(each)));
  return here.ids().length + strangers.length > MOST_PLAYERS ? { cause: "crowded" } : null;
}

/**
 * Nothing that is here is lost, and doing it again changes nothing.
 * @param {Roster} here
 * @param {Progress} progress
 * @returns {{players: string[], newcomers: string[]}} The file's players, and those of them who are new here.
 */
export function mergeProgress(here, progress) {
  const there = readProgress(progress);
  const coming = there.ids().filter((id) => !there.isUnused(id));
  const duck = here.current;
  const givesWay = here.ids().length === 1 && here.isUnused(duck) && coming.length > 0;
  if (givesWay) here.forget(duck);
  const before = here.creatures();
  for (const theirs of coming) {
    // Two who were joined on the other device are joined here too.
    const [id = theirs, ...same] = new Set(there.everyId(theirs).flatMap((each) => here.find(each) ?? []));
    for (const other of same) here.absorb(id, other);
    bring(here, id, there, theirs);
  }
  here.tellApart(before);
  if (givesWay) here.choose(here.find(there.current) ?? here.current);
  there.device.put("sitters", unwatched(there));
  here.device.absorb(there.device);
  return { players: coming, newcomers: here.ids().filter((id) => !before.has(id)) };
}
