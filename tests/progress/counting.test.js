import assert from "node:assert/strict";
import { test } from "node:test";
import {
  asCounting,
  stepToOffer,
  verdictOn,
  withAttempt,
  withOfferAnswered,
} from "../../src/frogpond/ui/static/js/progress/counting.js";
import { deedsAt, deedsIn, withDeeds } from "../../src/frogpond/ui/static/js/progress/firsts.js";
import { resultsIn, withResult } from "../../src/frogpond/ui/static/js/progress/results.js";

const OUTCOMES = { f: "found", m: "missed", s: "shown" };
let cards = 0;

const played = (step, letters, before = null) =>
  [...letters].reduce(
    (stored, letter) =>
      withAttempt(stored, { card: `${cards++}`, number: 3, step, outcome: OUTCOMES[letter] }),
    before,
  );

test("nine cards of ten offer the next step, and four slips in six the one before", () => {
  for (const [step, letters, offered] of [
    ["look", "fffffffff", null],
    ["look", "ffffmfffff", "things"],
    ["look", "fmffmfffff", null],
    ["look", "fmffmfffffff", "things"],
    ["show", "ssssssssss", "look"],
    ["things", "ffmsms", "look"],
    ["things", "mmmfffm", null],
    ["show", "mmmmmm", null],
    ["blank", "ffffffffff", null],
  ])
    assert.equal(stepToOffer(played(step, letters), step), offered, `${step} ${letters}`);
});

test("an answer or another step starts the count for an offer again, and keeps the numbers", () => {
  const good = played("look", "ffffffffff");
  assert.equal(stepToOffer(good, "things"), null);
  assert.equal(stepToOffer(played("things", "f", good), "things"), null);
  assert.equal(stepToOffer(withOfferAnswered(good), "look"), null);
  assert.equal(withOfferAnswered(good).numbers[3].found, 10);
});

test("only the first tap for a card counts", () => {
  const attempt = { card: "table:4", number: 5, step: "look" };
  const missed = withAttempt(null, { ...attempt, outcome: "missed" });
  assert.deepEqual(withAttempt(missed, { ...attempt, outcome: "found" }), missed);
});

test("a number is judged only by cards that no glow gave away", () => {
  const verdicts = ["ssssssff", "ffffm", "fffm", "ffmm"].map((letters) =>
    verdictOn(played("look", letters).numbers[3]),
  );
  assert.deepEqual(verdicts, ["unknown", "known", "mixed", "missed"]);
});

test("damaged counts count nothing, and can be counted on from", () => {
  for (const damage of [7, "text", [], { numbers: { 3: { found: -1 } }, recent: 5, games: 3, count: "x" }]) {
    assert.equal(asCounting(damage).count, 0);
    assert.deepEqual(played("look", "f", damage).numbers[3], { found: 1, missed: 0, shown: 0 });
    assert.deepEqual(resultsIn(withResult(damage, "frogiz", [1], 1), "frogiz"), {
      played: 1,
      won: 1,
      drawn: 0,
    });
    assert.deepEqual(deedsIn({ puzzles: damage, challenges: "text" }), []);
  }
});

test("a deed is only the doer's, is new once, and is never taken away", () => {
  const snapshot = { game: "frogiz", events: [{ seat: 1, freed_frog: true }], score: null, outcome: null };
  assert.deepEqual([deedsAt(snapshot, 0), deedsAt(snapshot, 1)], [[], ["freed-frog"]]);
  const given = {
    game: "pifrog",
    events: [],
    score: { true_pifrog: 1 },
    outcome: { winners: [1], reason: "resignation" },
  };
  assert.deepEqual([deedsAt(given, 0), deedsAt(given, 1)], [[], ["finished:pifrog", "true-pifrog"]]);
  assert.deepEqual(withDeeds({ puzzle: 1 }, ["puzzle", "capture"], 9), {
    fresh: ["capture"],
    firsts: { puzzle: 1, capture: 9 },
  });
});
