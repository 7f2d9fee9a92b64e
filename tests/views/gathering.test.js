import assert from "node:assert/strict";
import { test } from "node:test";
import { all, ask, control, press, send, texts, until, visit } from "./page.js";

async function gathering(players, plan = {}) {
  const { id } = await ask("o", "/api/gatherings", { game: "pifrog", ...plan });
  const path = `/api/gatherings/${id}`;
  for (const [index, name] of players.entries())
    await ask(`${index}`, `${path}/join`, { name, animal: "fox" });
  return { id, path, command: (command, details) => ask("o", `${path}/commands`, { command, ...details }) };
}

test("the organiser's next step follows the gathering, and a button that stays is the same node", async () => {
  const { id, path } = await gathering(["Ada"]);
  await visit(`/g/${id}`, "o");
  const start = control("Start round 1");
  assert.deepEqual([texts(".next-step h2"), start.disabled], [["Waiting for players…"], true]);
  await ask("z", `${path}/join`, { name: "<b>Ben", animal: "cat" });
  await until(() => !start.disabled);
  assert.deepEqual(texts("#players .who"), ["Ada", "<b>Ben"]);
  await press("Start round 1");
  await until(() => all(".pairing").length === 1);
  assert.ok(!start.isConnected, "a tap that began on Start must not end the round");
  assert.deepEqual(texts(".next-step button"), ["End the round"]);
});

test("the pairings leave an earlier round when a new one starts", async () => {
  const { id, command } = await gathering(["Ada", "Ben", "Cy", "Di"]);
  for (const round of [0, 1]) for (const name of ["start_round", "end_round"]) await command(name, { round });
  await visit(`/g/${id}`, "o");
  await press("The round before");
  await until(() => texts(".round-head h3")[0] === "Round 1");
  await press("Start round 3");
  await until(() => texts(".round-head h3")[0] === "Round 3");
});

test("a visitor joins by a name and a creature, and sees none of the organiser's tools", async () => {
  const { id } = await gathering([]);
  await visit(`/g/${id}`, "v");
  await send(control("Your name"), "input", { value: "Noa" });
  await press("Turtle");
  await until(() => texts("#own h2")[0] === "Noa");
  assert.deepEqual(all("#organiser, #keep-link"), []);
});

test("the form offers two games a round where one side is the stronger, until the organiser chooses", async () => {
  await visit("/new/pifrog/gathering");
  const isTwo = () => control("Two, one with each side").checked;
  assert.equal(isTwo(), true);
  await send(control("The even game"), "change");
  assert.equal(isTwo(), false);
  await send(control("Two, one with each side"), "change");
  assert.equal(isTwo(), true);
});

test("the projector shows every table, and no hidden standings", async () => {
  const { id, command } = await gathering(["Ada", "Ben", "Cy", "Di"], { hide_standings: true });
  await command("start_round", { round: 0 });
  await command("set_result", { round: 0, board: 0, winners: [0] });
  await visit(`/g/${id}/projector`, "o");
  await until(() => all(".mini-board").length === 2);
  assert.deepEqual([all(".live-board.over").length, all("#standings")], [1, []]);
});
