import assert from "node:assert/strict";
import { test } from "node:test";
import {
  firstOpen,
  starsEarned,
  starsIn,
  withStars,
} from "../../src/frogpond/ui/static/js/progress/challenges.js";

test("only the shortest way, found alone, earns the third star", () => {
  assert.deepEqual(
    [4, 5, 6, 7, 60].map((actions) => starsEarned(actions, 4, false)),
    [3, 2, 2, 1, 1],
  );
  assert.equal(starsEarned(4, 4, true), 2);
});

test("a worse attempt takes nothing away", () => {
  assert.deepEqual(withStars({ step: 3, turn: 1 }, "step", 1), { step: 3, turn: 1 });
  assert.deepEqual(withStars({ step: 3, turn: 1 }, "turn", 2), { step: 3, turn: 2 });
});

test("damaged stars count as none, and cost no others", () => {
  for (const stored of [null, 7, "333", [3], { step: "3" }, { step: 9, turn: null }]) {
    assert.equal(starsIn(stored, "step"), 0);
    assert.deepEqual(withStars(stored, "step", 2), { step: 2 });
  }
  assert.deepEqual(withStars({ bend: {}, turn: 3 }, "step", 1), { turn: 3, step: 1 });
});

test("an unsolved challenge is offered before one that lacks a star", () => {
  assert.equal(firstOpen({ a: 1 }, ["a", "b"]), "b");
  assert.equal(firstOpen({ a: 3, b: 2 }, ["a", "b"]), "b");
  assert.equal(firstOpen({ a: 3, b: 3 }, ["a", "b"]), undefined);
});
