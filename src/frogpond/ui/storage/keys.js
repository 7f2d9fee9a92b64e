/**
 * Everything that a browser stores for Frogpond, beside the static site's games. Reading, merging, backups and
 * players' files all follow from this list, and a key that is not in it cannot be used.
 *
 * A key may go on after a colon, as in `plan:frogiz`. When a shape changes, raise `FORMAT`, and add a migration
 * beside `format1.js`.
 */

/** @import {Shape} from "./shapes.js" */

import { fingerprint } from "./same.js";
import { bestOf, FLAG, isCount, isMap, listOf, mapOf, oneOf, RECORD, TEXT, when } from "./shapes.js";

export const FORMAT = 2;
/** New players are offered them in this order. */
export const CREATURES = ["duck", "rabbit", "fox", "turtle", "cat", "hedgehog", "frog", "pig"];
/** What a seat is told. The later counting steps are `look` to it. */
export const SEAT_HELP = ["show", "look", "quick"];
const RATED_GAMES_KEPT = 40;
export const PUZZLE_RESULTS_KEPT = 150;
export const MISTAKES_KEPT = 100;
/** Far more than there are creatures, so that no family's file is ever refused. */
export const MOST_PLAYERS = 64;

/**
 * @typedef {Shape & {reach?: "device" | "backup", earned?: true, incidental?: true, cookie?: true}} Key
 *   `reach` keeps it on this device, or out of a player's file. What is `earned` goes in a reset. What is
 *   `incidental` does not show that anyone is this player. A `cookie` is one, since a server needs it.
 */

/** @type {(value: any) => boolean} */
export const isId = (value) => typeof value === "string" && /^[a-z0-9]{1,32}$/.test(value);

/** @type {(one: any, other: any) => number} */
const byTime = (one, other) => one.at - other.at || (fingerprint(one) < fingerprint(other) ? -1 : 1);

/** @type {(table: any) => boolean} */
const isListed = (table) =>
  isId(table?.id) &&
  Array.isArray(table.progress) &&
  Array.isArray(table.seats) &&
  table.seats.every(isMap) &&
  isMap(table.seats[table.to_move]);

const ID = when(isId);
const IDS = listOf(isId, String, (ids) => ids.sort());
const LEVEL = oneOf(...SEAT_HELP, "things", "blank");
const TOKEN = when((token) => typeof token === "string" && /^[\w-]{32,128}$/.test(token));
const TIME = when(Number.isFinite);
const DONE = bestOf(false, true);

/** @type {(most: number, isSound: (item: any) => boolean) => Key} Of things that each say when they happened. */
const latest = (most, isSound) => ({
  ...listOf(
    (item) => Number.isFinite(item?.at) && isSound(item),
    fingerprint,
    (items) => items.sort(byTime).slice(-most),
  ),
  earned: true,
});

/** @type {Record<string, Key>} */
export const PLAYER_KEYS = {
  name: TEXT,
  animal: oneOf(...CREATURES),
  /** The creature that they are shown as here, because someone on this device already had theirs. */
  standIn: { ...oneOf(...CREATURES), reach: "device", incidental: true },
  /** The other ids that an adult has said are this same player's. */
  aliases: IDS,
  seated: DONE,
  /** When each setting was last changed. */
  changed: { ...mapOf(TIME), reach: "device", incidental: true },

  speed: { ...oneOf("slow", "normal", "fast", "instant"), incidental: true },
  voice: { ...FLAG, incidental: true },
  moveList: { ...FLAG, incidental: true },
  odds: { ...FLAG, incidental: true },
  openings: { ...FLAG, incidental: true },
  /** By game. It names the others at the table. */
  plan: { ...RECORD, reach: "backup", incidental: true },
  headStart: { ...when(isCount), incidental: true },
  seatHelp: { ...oneOf(...SEAT_HELP), earned: true },
  level: { ...LEVEL, earned: true },

  /** By source, and then by what is counted. Only one device ever adds to a source, so the larger is the later. */
  counts: { ...mapOf(mapOf(when(isCount, Math.max))), earned: true },
  /** The one that this device adds to. It is new after a reset, so that an old file cannot hide new play. */
  source: { ...ID, reach: "device", earned: true },
  /** Whether each of the latest number cards went well, and at which step. */
  streak: { ...when((each) => Array.isArray(each?.well)), reach: "device", earned: true },
  ratedGames: latest(RATED_GAMES_KEPT, () => true),
  learned: { ...DONE, earned: true },
  firsts: { ...mapOf({ ...TIME, merge: Math.min }), earned: true },
  challenges: { ...mapOf(bestOf(1, 2, 3)), earned: true },
  puzzles: { ...mapOf(bestOf("helped", "alone")), earned: true },
  puzzleHelp: { ...mapOf({ ...TIME, merge: Math.max }), earned: true },
  puzzleResults: latest(PUZZLE_RESULTS_KEPT, ({ id, right }) => isId(id) && typeof right === "boolean"),
  puzzlePreset: { ...TEXT, incidental: true },
  /** Positions from their reviewed games, to be solved as puzzles. */
  mistakes: latest(
    MISTAKES_KEPT,
    ({ id, options, played, better }) => isId(id) && isMap(options) && TEXT.read(played) && TEXT.read(better),
  ),
};

/** @type {(field: string) => Shape} */
const listBy = (field) =>
  listOf(
    (item) => typeof item?.[field] === "string",
    (item) => item[field],
  );

/** @type {Record<string, Key>} */
export const DEVICE_KEYS = {
  /** The `format`, and the `current` player. */
  players: { ...RECORD, reach: "device" },
  /** Of the device's first player, whose values have plain keys. Anyone else's are under `player:ID:`. */
  firstPlayer: { ...ID, reach: "device" },
  /** So that an old game of theirs does not bring them back. */
  removedPlayers: { ...IDS, reach: "device" },
  /** When each setting was last changed. */
  deviceChanged: { ...mapOf(TIME), reach: "device" },

  /** The second key to this device's seats at a server (on a static site, by that server), and the cookie that takes it there. */
  deviceKey: { ...TOKEN, reach: "device" },
  frogpond_key: { ...TOKEN, reach: "device", cookie: true },

  language: { ...when((code) => typeof code === "string" && /^[a-z]{2,3}$/.test(code)), cookie: true },
  theme: { ...oneOf("auto", "light", "dark"), cookie: true },
  muted: FLAG,
  faceToFace: FLAG,
  /** On iOS, an adult has put away the offer of the home screen, or has brought a file to the app there. */
  homeScreenSettled: { ...FLAG, reach: "device" },
  /** Who sits at the near side of the screen, and who at the far. */
  places: { ...when(Array.isArray), reach: "device" },

  /** By game and id. */
  variant: when((each) => isMap(each?.options)),
  variantDraft: RECORD,
  analyses: listBy("id"),
  reviews: listBy("key"),

  /** Who has which seat at the latest tables, and which of those games have been counted. */
  sitters: listOf(
    (each) => typeof each?.table === "string" && Array.isArray(each.players),
    (each) => each.table,
  ),
  /** The latest number cards whose slots have glowed, or that have been counted. */
  cards: { ...listBy("card"), reach: "device" },
  /** By table and seat, for someone who is none of the players. */
  help: LEVEL,
  /** By table: the facings chosen so far in a set-up. */
  draft: mapOf(oneOf("n", "ne", "e", "se", "s", "sw", "w", "nw")),
  /** By table: when it was deleted, while it can still be brought back. */
  deleted: { ...TIME, reach: "device" },
  /** The games in play that a server last listed, for when it is away, and to know whose turn it is. */
  sharedGames: { ...when((all) => Array.isArray(all) && all.every(isListed)), reach: "device" },
  /** In a lesson, the tries that have not yet reached the teacher. */
  unsentTries: { ...when((all) => Array.isArray(all) && all.every(isMap)), reach: "device" },
  /** The one that may call this device to a table. */
  gathering: { ...RECORD, reach: "device" },
};

/**
 * @param {Record<string, Key>} keys
 * @param {string} key
 */
export function describe(keys, key) {
  const [kind] = key.split(":", 1);
  return Object.hasOwn(keys, kind) ? keys[kind] : undefined;
}
