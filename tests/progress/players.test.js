import assert from "node:assert/strict";
import { test } from "node:test";
import { fileText, MOST_BYTES, parseFile } from "../../src/frogpond/ui/storage/files.js";
import { CREATURES, MOST_PLAYERS } from "../../src/frogpond/ui/storage/keys.js";
import { obstacleTo, wholeDevice } from "../../src/frogpond/ui/storage/transfer.js";
import { backupOf, device, everyone, fileOf, open, released, storedBy } from "./devices.js";

const MIA = { name: "Mia", animal: "fox" };
const NOA = { name: "Noa", animal: "rabbit" };

function withPlayer(labels, counts = ["found:1"]) {
  const roster = device();
  if (labels) roster.relabel(roster.current, labels);
  roster.count(roster.current, counts);
  return roster;
}

const totals = (roster) => roster.ids().map((id) => roster.totals(id));

test("the unnamed duck keeps her counts when a file brings Ben, or another duck", () => {
  for (const [labels, shown] of [
    [{ name: "Ben", animal: "duck" }, "Ben rabbit"],
    [null, "rabbit"],
  ])
    for (const save of [backupOf, (roster) => fileOf(roster, roster.current)]) {
      const here = withPlayer(null, ["found:1", "found:1"]);
      const [duck, file] = [here.current, save(withPlayer(labels, ["found:2"]))];
      for (const _time of [1, 2]) open(here, file);
      assert.deepEqual([everyone(here), here.current], [["duck", shown], duck]);
      assert.deepEqual(totals(here), [{ "found:1": 2 }, { "found:2": 1 }]);
    }
});

test("a duck that nobody has been gives way to a file's player", () => {
  const [old, fresh] = [withPlayer(MIA), device()];
  const noa = old.add(NOA);
  const file = fileOf(old, noa);
  assert.ok(!file.includes("Mia"));
  open(fresh, file);
  assert.deepEqual([everyone(fresh), fresh.current], [["Noa rabbit"], noa]);
});

test("a child who plays on two devices keeps both sides' play, and the newer step", (context) => {
  let now = 1000;
  context.mock.method(Date, "now", () => now);
  const [home, car] = [withPlayer(MIA), device()];
  const mia = home.current;
  open(car, fileOf(home, mia));
  car.of(mia).set("level", "look");
  car.count(mia, ["found:1", "found:1", "found:1"]);
  now += 1000;
  home.of(mia).set("level", "things");
  home.count(mia, ["missed:2"]);
  assert.deepEqual(open(car, fileOf(home, mia)).newcomers, []);
  assert.deepEqual([car.totals(mia), car.of(mia).get("level")], [{ "found:1": 4, "missed:2": 1 }, "things"]);
});

test("two with one name are two until an adult joins them, and then one for every later file", () => {
  const [here, there] = [
    withPlayer({ name: "Dad ", animal: "fox" }),
    withPlayer({ name: "Dad", animal: "fox" }),
  ];
  const { newcomers } = open(here, backupOf(there));
  assert.deepEqual(everyone(here), ["Dad fox", "Dad duck"]);
  here.join(here.current, newcomers[0]);
  there.count(there.current, ["found:1"]);
  assert.deepEqual(open(here, backupOf(there)).newcomers, []);
  assert.deepEqual([everyone(here), totals(here)], [["Dad fox"], [{ "found:1": 3 }]]);
});

test("a backup carries the colours and the language, and a player's file does not", () => {
  const old = withPlayer(MIA);
  old.device.set("theme", "dark");
  old.device.set("language", "he");
  const looks = (file) => {
    const here = device();
    open(here, file);
    return ["theme", "language"].map((key) => here.device.get(key));
  };
  assert.deepEqual(
    [looks(backupOf(old)), looks(fileOf(old, old.current))],
    [
      ["dark", "he"],
      [null, null],
    ],
  );
});

test("a game that was finished and counted on another device is not counted again here", () => {
  const [here, there] = [withPlayer(MIA), device()];
  here.device.set("sitters", [{ table: "t", players: [here.current], watched: true }]);
  open(there, backupOf(here));
  assert.equal(there.device.get("sitters")[0].watched, false);
  there.device.set("sitters", [{ ...there.device.get("sitters")[0], watched: true, counted: true }]);
  open(here, backupOf(there));
  assert.equal(here.device.get("sitters")[0].counted, true);
});

test("a worse mark takes nothing away, a damaged one costs no other, and only the latest games are kept", () => {
  const here = device({ challenges: { step: 3, turn: 1, bend: "3" } });
  here.improve(here.current, "challenges", { step: 1, turn: 2 });
  assert.deepEqual(here.of(here.current).get("challenges"), { step: 3, turn: 2 });
  for (let at = 1; at <= 100; at++) here.improve(here.current, "ratedGames", [{ at }]);
  const games = here.of(here.current).get("ratedGames");
  assert.deepEqual([games.length, games[0].at], [40, 61]);
});

test("a reset wipes one player's progress, and an older file does not hide their play since", () => {
  const here = withPlayer(MIA, ["found:1", "found:1"]);
  const [mia, noa] = [here.current, here.add(NOA)];
  const file = fileOf(here, mia);
  here.count(noa, ["found:2"]);
  here.reset(mia);
  assert.deepEqual(
    [everyone(here), totals(here)],
    [
      ["Mia fox", "Noa rabbit"],
      [{}, { "found:2": 1 }],
    ],
  );
  here.count(mia, ["found:1"]);
  open(here, file);
  assert.deepEqual(here.totals(mia), { "found:1": 3 });
});

test("removing anyone leaves someone to play, and no trace of the name", () => {
  const values = storedBy("541ed54/browser.json");
  const here = device(values);
  const [mia, zoe] = [here.current, here.add({ name: "Zoe", animal: "pig" })];
  here.remove(mia);
  assert.deepEqual([here.ids(), here.current, JSON.stringify(values).includes("Mia")], [[zoe], zoe, false]);
  here.remove(zoe);
  assert.deepEqual([everyone(here), JSON.stringify(values).includes("Zoe")], [["duck"], false]);
});

test("any one value may be damaged, and there is still a player with a creature", () => {
  const upgraded = storedBy("052db6a/browser/storage.json");
  device(upgraded);
  for (const sound of [storedBy("052db6a/browser/storage.json"), upgraded])
    for (const key of Object.keys(sound))
      for (const damage of [
        7,
        "text",
        [null],
        { current: {}, seats: [7], name: 1, games: [1], numbers: 3 },
      ]) {
        const here = device({ ...structuredClone(sound), [key]: damage });
        assert.ok(here.ids().includes(here.current), key);
        assert.ok(CREATURES.includes(here.labels(here.current).animal));
        here.count(here.current, ["found:1"]);
        open(device(), backupOf(here));
      }
});

test("no backup is written that is too large to restore", () => {
  assert.equal(fileText({}, " ".repeat(MOST_BYTES)), null);
});

test("an earlier release's file brings the same player each time, and its counts are not added twice", () => {
  const here = device(storedBy("052db6a/browser/storage.json"));
  const [mia, before] = [here.current, here.totals(here.current)];
  for (const name of ["mia.json", "backup.json"]) {
    const file = released(`052db6a/browser/${name}`);
    const { newcomers } = open(here, file);
    assert.deepEqual(
      newcomers.map((id) => here.labels(id).name),
      ["Mia"],
    );
    here.join(mia, newcomers[0]);
    assert.deepEqual(open(here, file).newcomers, []);
  }
  assert.deepEqual([everyone(here), here.totals(mia)], [["Mia fox", "נועה rabbit", "turtle"], before]);
  assert.equal(here.of(mia).get("ratedGames").length, 1);
});

test("a file that cannot be added whole is refused, with its cause", () => {
  const here = withPlayer({ name: "Zoë", animal: "fox" });
  here.improve(here.current, "puzzles", { a: "helped" });
  const file = backupOf(here);
  const crowd = Object.fromEntries(
    Array.from({ length: MOST_PLAYERS }, (_each, id) => [`player:${id}:animal`, "cat"]),
  );
  assert.match(file, /^[ -~\n]+$/);
  for (const [text, cause] of [
    [file, undefined],
    [file.slice(0, -40), "cut"],
    [file.replace("\\u00eb", "\ufffd"), "encoding"],
    [file.replace('"format": 2', '"format": 3'), "newer"],
    [file.replace('"tables"', '"games"'), "incomplete"],
    [file.replace('"helped"', "7"), "damaged"],
    [fileText({ ...wholeDevice(device()), ...crowd }), "crowded"],
    ...['{"game": "pifrog"}', "\x89PNG", "[".repeat(100_000), "", "null"].map((other) => [other, "other"]),
  ]) {
    const parsed = parseFile(text);
    assert.equal(parsed.cause ?? obstacleTo(here, parsed.progress)?.cause, cause, text.slice(0, 80));
  }
});
