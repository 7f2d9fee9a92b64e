import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { all, ask, control, forgetAll, press, send, texts, UI, until, visit } from "./page.js";

const { remember, roster } = await import(`${UI}storage/device.js`);

beforeEach(forgetAll);

test("games in play and finished ones are listed apart, and a deleted one can be brought back", async () => {
  const seats = [
    { kind: "here", name: "Mia" },
    { kind: "here", name: "Ben" },
  ];
  await ask("h", "/api/tables", { game: "frogiz", seats });
  const { id } = await ask("h", "/api/tables", { game: "pifrog", seats });
  await ask("h", `/api/tables/${id}/commands`, { command: "resign", seat: 0 });
  await visit("/", "h");
  assert.deepEqual([texts("#playing strong"), texts("#finished strong")], [["Your turn"], ["Ben wins!"]]);
  await send(all("#finished li > button")[0], "click");
  await press("Delete");
  assert.deepEqual(texts("#finished strong"), ["Deleted"]);
  await press("Bring it back");
  assert.deepEqual(texts("#finished strong"), ["Ben wins!"]);
});

test("a new player takes a free creature, and is then who is playing", async () => {
  await visit("/");
  await press("A new player");
  await send(control("Your name"), "input", { value: "Noa" });
  await press("Fox");
  assert.deepEqual(roster.labels(roster.current), { name: "Noa", animal: "fox" });
  assert.equal(all(".player-face[aria-pressed=true] use")[0].getAttribute("href").split("#")[1], "fox");
});

test("a pond holds the creatures of both games, and tells of the newest", async () => {
  remember("firsts", { "freed-frog": 1, capture: 2 });
  await visit("/pond");
  assert.equal(all(".dweller").length, 3);
  assert.deepEqual(texts("#story"), ["The crab came when you made your first capture."]);
});

test("each game adds its part to a player's report", async () => {
  roster.count(roster.current, ["found:3", "found:3", "found:3", "rated"]);
  remember("ratedGames", [{ preset: "even", side: 0, level: 1, headStart: 0, score: 0, at: 1 }]);
  await visit("/grown-ups");
  assert.ok(texts(".report p").includes("Found at once at least four times in five: 3."));
  await until(() =>
    texts(".report p").includes("Suggested PiFroG opponent: Tadpole. Games that this rests on: 1."),
  );
});

test("solved puzzles are drawn once they are asked for, and the chosen game is remembered", async () => {
  localStorage["frogpond:puzzles"] = JSON.stringify({ d52a0b: "alone", fork1: "alone" });
  await visit("/puzzles");
  assert.deepEqual(all(".puzzle-group .tile"), []);
  await send(all(".puzzle-group")[0], "toggle");
  assert.deepEqual(texts(".puzzle-group .tile"), ["1"]);
  assert.equal(texts(".themes small")[0], "1 / 140");
  await send(control("The even game"), "change");
  await until(() => texts(".themes small")[0] === "0 / 140");
  await visit("/puzzles");
  assert.equal(texts(".themes small")[0], "0 / 140");
});

test("the hand points at the first challenge that is unsolved", async () => {
  remember("challenges", { step: 2 });
  await visit("/challenges/pifrog");
  assert.deepEqual(texts("[aria-current] .course-number"), ["2"]);
  assert.equal(all("[aria-current] .pointer").length, 1);
});
