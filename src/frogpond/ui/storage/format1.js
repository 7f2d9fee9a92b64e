/**
 * Reading what earlier releases stored, in a browser or in a file. Their first player has no id, a remembered
 * set-up knows players by creature, and each count is a single number.
 */

/** @import {Store} from "./values.js" */

import { CREATURES, FORMAT, isId } from "./keys.js";
import { Roster } from "./roster.js";
import { isCount, isMap } from "./shapes.js";

const FIRST = "first";
const REPLACED = /^(player:[^:]+:)?(me|counting|results|rating)$/;
const SHOWS_A_FIRST_PLAYER = /^(me|puzzles|puzzleHelp|counting|level|results|rating|challenges|firsts)$/;

/** @param {Store} store A page of an earlier release that is still open may write the old keys again. */
export const isOutdated = (store) =>
  store.get("players")?.format !== FORMAT || store.keys().some((key) => REPLACED.test(key));

/**
 * Write everything in today's format. Doing so again changes nothing.
 * @param {Store} store
 * @param {string} firstId For the first player, if there is one with no id.
 * @returns {string[]} The keys that it has replaced, to be deleted once the new ones are safely stored.
 */
export function upgrade(store, firstId) {
  const roster = new Roster(store);
  const replaced = store.keys().filter((key) => REPLACED.test(key));
  const hasOthers = roster.ids().length > 0 || replaced.some((key) => key.includes(":"));
  const hasFirst = !hasOthers || store.keys().some((key) => SHOWS_A_FIRST_PLAYER.test(key));
  if (hasFirst && !roster.device.get("firstPlayer")) roster.device.set("firstPlayer", firstId);
  const first = roster.device.get("firstPlayer");
  /** @type {(id: any) => string | null} */
  const idOf = (id) => (id === FIRST ? first : isId(id) ? id : null);

  const owners = replaced.map((key) => idOf(key.includes(":") ? key.split(":")[1] : FIRST));
  for (const id of new Set([...roster.ids(), ...owners]))
    if (id) upgradePlayer(roster, id, (key) => store.get(id === first ? key : `player:${id}:${key}`));
  for (const id of roster.ids()) upgradePlans(roster, id);
  const sitters = roster.device.get("sitters")?.map((/** @type {any} */ each) => ({
    watched: true,
    ...each,
    players: Array.isArray(each.players) ? each.players.map(idOf) : [],
  }));
  if (sitters) roster.device.put("sitters", sitters);
  roster.choose(idOf(store.get("players")?.current) ?? roster.current);
  return replaced;
}

/**
 * @param {Roster} roster
 * @param {string} id
 * @param {(key: string) => any} stored
 */
function upgradePlayer(roster, id, stored) {
  const values = roster.of(id);
  /** @type {number[]} */
  const firsts = Object.values(values.get("firsts") ?? {}).sort((one, other) => one - other);
  // Nothing says when a setting was chosen, so the latest sign of play stands for that.
  const time = Math.max(0, ...firsts);
  /** @type {(key: string, value: unknown) => void} */
  const merge = (key, value) => values.merge(key, values.about(key).read(value), time);

  const { name, animal, help } = stored("me") ?? {};
  if (typeof name === "string") merge("name", name.trim() || null);
  // A duck that was only ever the default must stay unused.
  if (animal !== CREATURES[0] || id !== roster.device.get("firstPlayer")) merge("animal", animal);
  if (help !== "show") merge("seatHelp", help);
  for (const key of values.keys()) if (!values.about(key).merge && stored("me")) merge(key, values.get(key));

  const [counting, rating] = [stored("counting"), stored("rating")];
  const games = Array.isArray(rating?.games) ? rating.games.filter(isMap) : [];
  const rated = Math.max(isCount(rating?.count) ? rating.count : 0, games.length);
  const counts = [...cardCounts(counting), ...resultCounts(stored("results")), ["rated", rated]];
  const made = counts.filter(([_name, count]) => isCount(count) && count > 0);
  // Two copies of one history share its earliest first. They get one source, and so are not added together.
  const source = firsts.length ? `since${firsts[0]}` : `of${id}`;
  if (made.length) merge("counts", { [source]: Object.fromEntries(made) });
  /** @type {(game: object, index: number) => object} */
  const numbered = (game, index) => ({ ...game, at: rated - games.length + index });
  if (games.length) merge("ratedGames", games.map(numbered));
  if (!values.get("streak") && Array.isArray(counting?.recent))
    values.put("streak", { step: counting.step, well: counting.recent });
}

/** @param {any} counting */
function cardCounts(counting) {
  const numbers = Object.entries(counting?.numbers ?? {}).filter(([_number, tally]) => isMap(tally));
  // A slip while the slot glowed was kept as a miss. For a child who has never had to look, all of them are.
  const onlySlips = counting?.step === "show" && numbers.every(([_number, { found }]) => !found);
  return numbers.flatMap(([number, { found, missed, shown }]) => [
    [`found:${number}`, found],
    [`missed:${number}`, onlySlips ? 0 : missed],
    [`shown:${number}`, onlySlips && isCount(missed) ? shown + missed : shown],
  ]);
}

/** @param {any} results */
const resultCounts = (results) =>
  Object.entries(isMap(results?.games) ? results.games : {}).flatMap(([game, counts]) =>
    ["played", "won", "drawn"].map((name) => [`${name}:${game}`, counts?.[name]]),
  );

/**
 * @param {Roster} roster
 * @param {string} id
 */
function upgradePlans(roster, id) {
  const values = roster.of(id);
  const byCreature = new Map(Array.from(roster.creatures(), ([player, animal]) => [animal, player]));
  /** @param {any} seat */
  const withPlayer = (seat) => {
    const player = seat?.kind === "here" && seat.player === undefined && byCreature.get(seat.animal);
    return player ? { ...seat, player, name: "" } : seat;
  };
  for (const key of values.keys().filter((each) => each.startsWith("plan:"))) {
    const plan = values.get(key);
    if (Array.isArray(plan?.seats)) values.put(key, { ...plan, seats: plan.seats.map(withPlayer) });
  }
}
