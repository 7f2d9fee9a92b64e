import assert from "node:assert/strict";
import { test } from "node:test";
import { UI } from "./page.js";

const { firstOpen, starsEarned } = await import(`${UI}features/challenges/stars.js`);

test("only the shortest way, found alone, earns the third star", () => {
  assert.deepEqual(
    [4, 5, 6, 7, 60].map((actions) => starsEarned(actions, 4, false)),
    [3, 2, 2, 1, 1],
  );
  assert.equal(starsEarned(4, 4, true), 2);
});

test("an unsolved challenge is offered before one that lacks a star", () => {
  assert.equal(firstOpen({ a: 1 }, ["a", "b"]), "b");
  assert.equal(firstOpen({ a: 3, b: 2 }, ["a", "b"]), "b");
  assert.equal(firstOpen({ a: 3, b: 3 }, ["a", "b"]), undefined);
});
