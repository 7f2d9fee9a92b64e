/** For growth.py: making a backup's progress and merging it in, at a usual size and at ten times that. */

import { Roster } from "../src/frogpond/ui/storage/roster.js";
import { mergeProgress, obstacleTo, wholeDevice } from "../src/frogpond/ui/storage/transfer.js";
import { storeOver } from "../src/frogpond/ui/storage/values.js";

const REPEATS = 5;
const each = (count, make) => Array.from({ length: count }, (_, number) => make(number));

const SIZES = {
  players: [6, (roster, count) => each(count, (n) => roster.add({ name: `Child ${n}`, animal: "fox" }))],
  variants: [
    30,
    ({ device }, count) => each(count, (n) => device.set(`variant:pifrog:${n}`, { options: {} })),
  ],
  "saved analyses": [
    50,
    ({ device }, count) =>
      device.set(
        "analyses",
        each(count, (n) => ({ id: `${n}` })),
      ),
  ],
  "solved puzzles": [
    200,
    (roster, count) =>
      roster.improve(roster.current, "puzzles", Object.fromEntries(each(count, (n) => [`p${n}`, "alone"]))),
  ],
};

/** Values are kept as text, as a browser keeps them. */
function newDevice() {
  const texts = storeOver({});
  const set = (key, value) => texts.set(key, value === null ? null : JSON.stringify(value));
  return new Roster({ keys: texts.keys, get: (key) => JSON.parse(texts.get(key)), set });
}

function milliseconds(fill, size) {
  const here = newDevice();
  fill(here, size);
  const times = each(REPEATS, () => {
    const [start, there] = [performance.now(), newDevice()];
    const progress = wholeDevice(here);
    if (obstacleTo(there, progress)) throw new Error("the backup was refused");
    mergeProgress(there, progress);
    return performance.now() - start;
  });
  return Math.min(...times);
}

for (const [what, [size, fill]] of Object.entries(SIZES)) {
  const [large, usual] = [milliseconds(fill, 10 * size), milliseconds(fill, size)];
  console.log(`${10 * size} ${what}, against ${size}`);
  console.log(`  back up and restore: ${large.toFixed(0)} ms, ratio ${(large / usual).toFixed(1)}`);
}
