import assert from "node:assert/strict";
import { test } from "node:test";
import { resultCounts } from "../../src/frogpond/ui/features/players/results.js";
import { deedsAt, withDeeds } from "../../src/frogpond/ui/features/pond/firsts.js";
import {
  judgeTap,
  stepToOffer,
  tallyOf,
  verdictOn,
  withCard,
} from "../../src/frogpond/ui/games/frogiz/counting.js";

// Whether the slot had glowed, and whether the tap was right: found, missed, shown, and a slip beside the glow.
const TAPS = { f: [false, true], m: [false, false], s: [true, true], x: [true, false] };

const judged = (step, letters) => [...letters].map((letter) => judgeTap(step, ...TAPS[letter]));

const played = (step, letters, before = null) =>
  judged(step, letters).reduce((streak, { well }) => withCard(streak, step, well), before);

function tally(step, letters) {
  const totals = {};
  for (const { outcome } of judged(step, letters)) totals[`${outcome}:3`] = (totals[`${outcome}:3`] ?? 0) + 1;
  return tallyOf(totals, 3);
}

test("nine cards of ten offer the next step, and four slips in six the one before", () => {
  for (const [step, letters, offered] of [
    ["look", "fffffffff", null],
    ["look", "ffffmfffff", "things"],
    ["look", "fmffmfffff", null],
    ["look", "fmffmfffffff", "things"],
    ["show", "ssssssssss", "look"],
    ["things", "ffmsms", "look"],
    ["things", "mmmfffm", null],
    ["show", "xxxxxx", null],
    ["blank", "ffffffffff", null],
  ])
    assert.equal(stepToOffer(played(step, letters), step), offered, `${step} ${letters}`);
});

test("another step starts the count for an offer again", () => {
  const good = played("look", "ffffffffff");
  assert.equal(stepToOffer(good, "things"), null);
  assert.equal(stepToOffer(played("things", "f", good), "things"), null);
});

test("a number is judged only by cards that no glow gave away", () => {
  const verdicts = ["ssssssff", "ffffm", "fffm", "ffmm"].map((letters) => verdictOn(tally("look", letters)));
  assert.deepEqual(verdicts, ["unknown", "known", "mixed", "missed"]);
});

test("a slip beside a glowing slot is no miss", () => {
  assert.deepEqual(tally("show", "ssxsxssxs"), { found: 0, missed: 0, shown: 9 });
  assert.equal(verdictOn(tally("look", "fffxxx")), "known");
});

test("a shared win is a win for each winner, and no draw for the others", () => {
  assert.deepEqual(
    [resultCounts("frogiz", [0, 1], 1), resultCounts("frogiz", [0, 1], 2), resultCounts("pifrog", [], 0)],
    [["played:frogiz", "won:frogiz"], ["played:frogiz"], ["played:pifrog", "drawn:pifrog"]],
  );
});

test("giving up is no finished game, and a deed is new once, and is never taken away", () => {
  const given = { game: "pifrog", outcome: { winners: [1], reason: "resignation" } };
  assert.deepEqual([deedsAt(given, 0, true), deedsAt(given, 1, true)], [[], ["finished:pifrog"]]);
  assert.deepEqual(withDeeds({ puzzle: 1 }, ["puzzle", "capture"], 9), {
    fresh: ["capture"],
    firsts: { puzzle: 1, capture: 9 },
  });
});
