import assert from "node:assert/strict";
import { test } from "node:test";
import {
  evenOpponent,
  expectedScore,
  measuredRules,
  ratedGame,
  suggestOpponent,
} from "../../src/frogpond/ui/static/js/progress/rating.js";
import { MEASURED } from "../../src/frogpond/ui/static/js/progress/rating_strengths.js";

const MATCH = [0, 1];
const WIN = { preset: "rulebook", side: 0, level: 3, headStart: 0, score: 1 };
const times = (count, game) => Array(count).fill(game);

function ended(changes = {}, options = {}) {
  return {
    seats: [{ kind: "person" }, { kind: "bot", bot: "level3" }],
    places: [{ former: null }, { former: null }],
    outcome: { winners: [0], reason: "home" },
    actions: 70,
    view: { options: { ...MEASURED.rulebook.options, ...options } },
    ...changes,
  };
}

/** Park and Miller's generator, so that the test repeats. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** The rating of a player at `place` after some matches as suggested, and their score in the next. */
function follow(stored, place, matches, random) {
  const { bot, headStart } = suggestOpponent(stored, "rulebook", MATCH);
  const games = MATCH.map((side) => ({ preset: "rulebook", side, level: Number(bot.slice(-1)), headStart }));
  const chances = games.map((game) => expectedScore(place, game));
  if (!matches) return { stored, score: (chances[0] + chances[1]) / 2 };
  const played = games.map((game) => ({ ...game, score: Number(random() < chances[game.side]) }));
  return follow([...stored, ...played].slice(-40), place, matches - 1, random);
}

function assertEven(trial) {
  const mean = Array.from({ length: 12 }, trial).reduce((sum, { score }) => sum + score, 0) / 12;
  assert.ok(mean >= 0.35 && mean <= 0.65, `${mean}`);
}

test("players of every level settle within fifteen games, by the measured strengths", () => {
  const random = seeded(123456);
  for (const place of [0, 1, 2, 3, 4, 5, 6, 7]) assertEven(() => follow([], place, 7, random));
});

test("the suggestion follows a child who gets better", () => {
  const random = seeded(654321);
  assertEven(() => follow(follow([], 1, 20, random).stored, 3, 15, random));
});

test("a newcomer meets the weakest level, and so does someone who has only lost to the strongest", () => {
  assert.equal(suggestOpponent([], "rulebook", MATCH).bot, "level1");
  assert.equal(suggestOpponent([{ ...WIN, level: 8, score: 0 }], "rulebook", MATCH).bot, "level1");
});

test("at either end of the ladder, a head start evens the game", () => {
  const lost = times(20, { ...WIN, level: 1, headStart: 2, score: 0 });
  assert.deepEqual(suggestOpponent(lost, "rulebook", MATCH), { bot: "level1", headStart: 3 });
  const { bot, headStart } = suggestOpponent(times(20, { ...WIN, side: 1, level: 8 }), "even", MATCH);
  assert.ok(["level7", "level8"].includes(bot) && headStart < 0);
});

test("wins as Pigs under the rulebook, or with a head start, count for less", () => {
  const rank = (changes) => {
    const { bot, headStart } = evenOpponent(times(4, { ...WIN, level: 6, ...changes }));
    return Number(bot.slice(-1)) - headStart / 2;
  };
  assert.ok(rank({ side: 1 }) > rank({}));
  assert.ok(rank({}) > rank({ headStart: 3 }));
});

test("a game's preset and head start are read from its options, for either side", () => {
  assert.deepEqual(ratedGame(ended({}, { first: "frogs", setup: "forward" }), 0), WIN);
  const options = { layout: "staggered", captures_to_win: [4, 2], home_to_win: [3, 1] };
  assert.deepEqual(measuredRules(options, 0), { preset: "even", headStart: -2 });
  assert.deepEqual(measuredRules(options, 1), { preset: "even", headStart: 2 });
  assert.deepEqual(measuredRules({ pieces: 7 }, 0), { preset: "rulebook", headStart: 0 });
  assert.equal(ratedGame(ended({ outcome: { winners: [], reason: "quiet" } }), 0).score, 0.5);
  assert.equal(ratedGame(ended({ outcome: { winners: [1], reason: "resignation" } }), 0).score, 0);
});

test("games that say nothing are left out", () => {
  const silent = [
    ended({}, { max_jumps: 3 }),
    ended({}, { captures_to_win: [4, 4] }),
    ended({ seats: [{ kind: "person" }, { kind: "person", bot: "" }] }),
    ended({ seats: [{ kind: "person" }, { kind: "bot", bot: "random" }] }),
    ended({ places: [{ former: null }, { former: { kind: "person" } }] }),
    ended({ outcome: { winners: [1], reason: "resignation" }, actions: 16 }),
    ended({ outcome: { winners: [1], reason: "time" } }),
    ended({ outcome: { winners: [], reason: "agreement" } }),
  ];
  for (const snapshot of silent) assert.equal(ratedGame(snapshot, 0), null);
});

test("a damaged game counts nothing, and costs no other", () => {
  assert.equal(evenOpponent([{ ...WIN, score: "1" }, { at: 1 }]), null);
  assert.deepEqual(evenOpponent([WIN, { ...WIN, level: 99 }]), evenOpponent([WIN]));
});
