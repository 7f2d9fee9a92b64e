import assert from "node:assert/strict";
import { test } from "node:test";
import { backupOf, device, fileOf, open } from "./devices.js";

const HISTORIES = process.env.FROGPOND_LONG ? 400 : 12;
const STEPS = 60;
const COUNTS = ["found:1", "missed:1", "played:frogiz"];

/** Mulberry32. */
function seeded(seed) {
  let state = seed;
  return (choices) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return choices[((mixed ^ (mixed >>> 14)) >>> 0) % choices.length];
  };
}

/** Three devices, and beside them a plain list of all that was really done, and of who was said to be who. */
function history(seed) {
  const pick = seeded(seed);
  let now = 1_800_000_000_000;
  Date.now = () => now++;
  const devices = [device(), device(), device()];
  const [files, played, stars, joined] = [[], [], [], []];
  const deeds = {
    add: (here) => here.add({ name: pick(["", "Mia", "Ben"]), animal: pick(["fox", "cat", "pig"]) }),
    play(here, id) {
      const name = pick(COUNTS);
      here.count(id, [name]);
      played.push([id, name]);
    },
    solve(here, id) {
      const earned = pick([1, 2, 3]);
      here.improve(id, "challenges", { step: earned });
      here.improve(id, "ratedGames", [{ at: stars.length }]);
      stars.push([id, earned]);
    },
    step: (here, id) => here.of(id).set("level", pick(["show", "look", "things"])),
    rename: (here, id) => here.relabel(id, { name: pick(["", "Mia", "Zoe"]), animal: pick(["duck", "fox"]) }),
    save: (here, id) => files.push(pick([true, false]) ? backupOf(here) : fileOf(here, id)),
    open: (here) => files.length && open(here, pick(files)),
    join(here, id) {
      const other = pick(here.ids());
      if (other === id) return;
      here.join(id, other);
      joined.push([id, other]);
    },
  };
  const likely = [...Object.keys(deeds), "play", "play", "play", "save", "open", "open"];
  for (let step = 0; step < STEPS; step++) {
    const here = pick(devices);
    now += pick([0, 1000, -500]); // The devices' clocks do not agree.
    deeds[pick(likely)](here, pick(here.ids()));
  }
  for (const _round of [1, 2]) for (const from of devices) for (const to of devices) open(to, backupOf(from));
  for (const file of files) open(pick(devices), file);
  return { devices, played, stars, joined };
}

function samePerson(id, joined) {
  const ids = new Set([id]);
  for (const _pass of joined)
    for (const pair of joined) if (pair.some((each) => ids.has(each))) for (const each of pair) ids.add(each);
  return [...ids].sort();
}

const picture = (roster) =>
  Object.fromEntries(
    roster
      .ids()
      .filter((id) => !roster.isUnused(id))
      .map((id) => [
        roster.everyId(id).sort().join(),
        [
          roster.labels(id).name,
          roster.of(id).get("animal") ?? "duck",
          ...["level", "challenges", "ratedGames", "counts"].map((key) => roster.of(id).get(key)),
        ],
      ]),
  );

test("files passed in any order, with repeats, lose no count and double none", () => {
  for (let seed = 1; seed <= HISTORIES; seed++) {
    const { devices, played, stars, joined } = history(seed);
    for (const here of devices)
      for (const [id] of [...played, ...stars]) {
        const [ids, player] = [samePerson(id, joined), here.find(id)];
        const own = (done) => done.filter(([who]) => ids.includes(who)).map(([_who, what]) => what);
        assert.deepEqual(here.everyId(player).sort(), ids, `seed ${seed}`);
        for (const name of COUNTS)
          assert.equal(
            here.totals(player)[name] ?? 0,
            own(played).filter((each) => each === name).length,
            `seed ${seed}`,
          );
        assert.equal(
          here.of(player).get("challenges")?.step ?? 0,
          Math.max(0, ...own(stars)),
          `seed ${seed}`,
        );
        assert.equal(here.of(player).get("ratedGames")?.length ?? 0, own(stars).length, `seed ${seed}`);
      }
  }
});

test("devices that have all had each other's files agree", () => {
  for (let seed = 1; seed <= HISTORIES; seed++) {
    const [one, ...others] = history(seed).devices.map(picture);
    for (const other of others) assert.deepEqual(other, one, `seed ${seed}`);
  }
});
