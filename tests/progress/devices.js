/** Devices with no browser, and passing files between them as text. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileText, parseFile } from "../../src/frogpond/ui/storage/files.js";
import { upgrade } from "../../src/frogpond/ui/storage/format1.js";
import { Roster, randomId } from "../../src/frogpond/ui/storage/roster.js";
import { mergeProgress, obstacleTo, onePlayer, wholeDevice } from "../../src/frogpond/ui/storage/transfer.js";
import { storeOver } from "../../src/frogpond/ui/storage/values.js";

/** As a page finds it, given what an earlier release stored. */
export function device(values = {}) {
  const store = storeOver(values);
  for (const key of upgrade(store, randomId())) store.set(key, null);
  return new Roster(store);
}

export const backupOf = (roster) => fileText(wholeDevice(roster));

export const fileOf = (roster, id) => fileText(onePlayer(roster, id));

export function open(roster, text) {
  const { progress } = parseFile(text);
  assert.equal(obstacleTo(roster, progress), null);
  return mergeProgress(roster, progress);
}

export const everyone = (roster) =>
  roster.ids().map((id) => Object.values(roster.labels(id)).join(" ").trim());

export const released = (path) => readFileSync(new URL(`../releases/${path}`, import.meta.url), "utf8");

export function storedBy(path) {
  const { localStorage } = JSON.parse(released(path));
  return Object.fromEntries(
    Object.entries(localStorage).map(([key, text]) => [key.slice(9), JSON.parse(text)]),
  );
}
