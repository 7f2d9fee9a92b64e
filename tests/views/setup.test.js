import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { all, control, forgetAll, press, send, texts, UI, until, visit } from "./page.js";

const { recall, remember } = await import(`${UI}storage/device.js`);
const { redraw } = await import(`${UI}kit/view.js`);

beforeEach(forgetAll);

test("Frogiz's three lengths stand above the opponents, and the choice is kept", async () => {
  await visit("/new/frogiz");
  assert.deepEqual(
    all("#length, #opponents").map(({ id }) => id),
    ["length", "opponents"],
  );
  assert.deepEqual(
    all("#length .pads").map(({ children }) => children.length),
    [3, 5, 8],
  );
  await send(control("Short"), "change");
  assert.deepEqual(
    recall("plan:frogiz").seats.map(({ row }) => row),
    [3, 3],
  );
  assert.deepEqual(all("#differences"), []);
});

test("a bot that is no stronger than the one before is not offered", async () => {
  await visit("/new/frogiz");
  assert.deepEqual(
    all(".bots .stars").map(({ children }) => children.length),
    [0, 1, 2],
  );
});

test("the suggested opponent's card keeps its place until the service has named one", async () => {
  remember("learned:pifrog", true);
  await visit("/new/pifrog");
  const [card] = all(".suggestion");
  assert.deepEqual(texts(".suggestion"), ["Just right for you"]);
  await until(() => card.textContent.includes("Tadpole"));
  assert.ok(card.isConnected);
});

test("a house rule is listed outside its fold, and one press makes it usual again", async () => {
  await visit("/new/pifrog/setup");
  const [rule] = all("#house-rules [type=checkbox]");
  await send(rule, "change", { checked: true });
  assert.equal(all("#differences li").length, 1);
  await press("Usual rules");
  assert.deepEqual([rule.checked, all("#differences"), recall("plan:pifrog").rules], [false, [], {}]);
});

test("a number that is being typed outlasts a redraw", async () => {
  await visit("/new/pifrog/setup");
  await send(control("Another time"), "change");
  const minutes = control("Minutes for each side");
  assert.equal(minutes.value, "20");
  minutes.value = "4";
  redraw();
  assert.deepEqual([minutes.value, minutes.isConnected], ["4", true]);
});

test("each seat's choices are a group of their own", async () => {
  await visit("/new/frogiz/setup");
  await press("Add a player");
  const groups = all(".levels").map((group) => group.querySelector("input").getAttribute("name"));
  assert.equal(new Set(groups).size, 3);
});

test("the even game is one tap from PiFroG's page, and not offered again once it is on", async () => {
  const offers = () => all('nav a[href="/new/pifrog?preset=even"]').map((link) => link.textContent);
  await visit("/new/pifrog");
  assert.deepEqual(offers(), ["The even game"]);
  await visit("/new/pifrog?preset=even");
  assert.deepEqual(offers(), []);
});
