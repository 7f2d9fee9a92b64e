import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { mergeProgress, obstacleTo, onlyPlayer } from "../../src/frogpond/ui/static/js/progress/merging.js";
import { CREATURES, FIRST, Roster, storeOver } from "../../src/frogpond/ui/static/js/progress/roster.js";

const MIA = { name: "Mia", animal: "fox", help: "look" };
const NOA = { name: "Noa", animal: "rabbit", help: "show" };

function device(values = {}) {
  let made = 0;
  return new Roster(storeOver(values), () => `p${++made}`);
}

const everyone = (roster) => roster.ids().map((id) => Object.values(roster.identity(id)).join(" "));

function firstRelease() {
  const { localStorage } = JSON.parse(
    readFileSync(new URL("../releases/541ed54/browser.json", import.meta.url)),
  );
  return Object.fromEntries(
    Object.entries(localStorage).map(([key, text]) => [key.slice(9), JSON.parse(text)]),
  );
}

test("what the first release kept is the first player's, and stays so when another joins", () => {
  const values = firstRelease();
  const roster = device(values);
  const before = roster.values(FIRST);
  assert.deepEqual(Object.keys(before).sort(), [
    "learned:frogiz",
    "me",
    "plan:frogiz",
    "plan:pifrog",
    "puzzles",
    "speed",
    "voice",
  ]);
  roster.choose(roster.add(NOA));
  assert.deepEqual(roster.values(roster.current), { me: NOA, speed: "fast", voice: false });
  for (const [key, value] of Object.entries(firstRelease())) assert.deepEqual(values[key], value, key);
  assert.equal(values.players.format, 1);
});

test("a reset wipes one player's progress, and keeps who they are", () => {
  const roster = device(firstRelease());
  const noa = roster.add(NOA);
  roster.set(noa, "challenges", { one: 3 });
  roster.reset(FIRST);
  assert.ok(roster.isBlank(FIRST) && !roster.isBlank(noa));
  assert.deepEqual(everyone(roster), ["Mia fox", "Noa rabbit"]);
});

test("removing anyone leaves someone to play, and no trace of the name", () => {
  const values = firstRelease();
  const roster = device(values);
  const noa = roster.add(NOA);
  roster.remove(noa);
  assert.ok(!JSON.stringify(values).includes("Noa"));
  const other = roster.add(NOA);
  roster.remove(FIRST);
  assert.deepEqual([roster.ids(), roster.current], [[other], other]);
  roster.remove(other);
  assert.deepEqual([everyone(roster), roster.current], [[" duck"], FIRST]);
});

test("a remembered set-up follows a player to their new creature", () => {
  const roster = device(firstRelease());
  roster.describe(FIRST, { animal: "rabbit" });
  assert.deepEqual(
    roster.get(FIRST, "plan:frogiz").seats.map(({ animal }) => animal),
    ["rabbit", "fox", ""],
  );
});

test("any one value may be damaged, and there is still a player with a creature", () => {
  const sound = { ...firstRelease(), players: { format: 1, current: "p1" }, "player:p1:me": NOA };
  for (const key of Object.keys(sound))
    for (const damage of [7, "text", [], [null], { current: {}, seats: [7], name: 1 }, false]) {
      const roster = device({ ...structuredClone(sound), [key]: damage });
      assert.ok(roster.ids().includes(roster.current), key);
      assert.ok(CREATURES.includes(roster.identity(roster.current).animal));
      roster.describe(roster.current, { animal: "pig" });
      assert.ok(mergeProgress(roster, { ...structuredClone(sound), [key]: damage }));
    }
});

test("a player moves whole to a new device, and opening the file twice changes nothing", () => {
  const old = device({ me: MIA });
  const noa = old.add(NOA);
  old.set(noa, "firsts", { puzzle: 5 });
  const file = onlyPlayer(old, noa);
  assert.ok(!JSON.stringify(file).includes("Mia"));
  const fresh = device();
  for (const _time of [1, 2]) mergeProgress(fresh, structuredClone(file));
  assert.deepEqual(everyone(fresh), ["Noa rabbit"]);
  assert.deepEqual(fresh.values(fresh.current), old.values(noa));
});

test("a different child is added beside whoever has their creature, and only once", () => {
  const here = device({ me: MIA, puzzles: { a: "alone" } });
  for (const _time of [1, 2]) mergeProgress(here, { me: { ...MIA, name: "Eli" }, puzzles: { b: "helped" } });
  assert.deepEqual(everyone(here), ["Mia fox", "Eli duck"]);
  assert.deepEqual(
    here.ids().map((id) => here.get(id, "puzzles")),
    [{ a: "alone" }, { b: "helped" }],
  );
});

test("the same child keeps the better of each mark, and the longer of two counts", () => {
  const here = device({
    me: MIA,
    puzzles: { a: "helped" },
    challenges: { x: 3, y: 1 },
    results: { count: 2 },
    counting: { count: 9 },
  });
  mergeProgress(here, {
    me: MIA,
    puzzles: { a: "alone" },
    challenges: { x: 1, y: 2, z: 1 },
    results: { count: 5 },
    counting: { count: 1 },
  });
  assert.deepEqual(here.values(FIRST), {
    me: MIA,
    puzzles: { a: "alone" },
    challenges: { x: 3, y: 2, z: 1 },
    results: { count: 5 },
    counting: { count: 9 },
  });
});

test("a ninth player and a newer format are refused before anything changes", () => {
  const values = { me: MIA };
  const here = device(values);
  for (const animal of here.freeCreatures()) here.add({ name: animal, animal });
  const before = structuredClone(values);
  assert.equal(obstacleTo(here, { me: NOA, muted: true }), "full");
  assert.equal(obstacleTo(here, { me: MIA, players: { format: 2 } }), "newer");
  assert.equal(obstacleTo(here, { me: MIA }), null);
  assert.deepEqual(values, before);
});
