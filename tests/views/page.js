/** A page of a real server, in Node: linkedom is its document, and the app's own scripts draw it. */

import { parseHTML } from "linkedom";

export const UI = new URL("../../src/frogpond/ui/", import.meta.url);
const SERVER = process.env.FROGPOND_URL;
const realFetch = fetch;
let token = "";

/** Ask the server, as the device whose token is made of this letter. */
export async function ask(who, path, body) {
  const headers = { Authorization: `Bearer ${who.repeat(32)}`, "Content-Type": "application/json" };
  const answer = await realFetch(SERVER + path, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
  });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

const pageAt = async (address) => parseHTML(await (await fetch(address)).text()).document;

globalThis.fetch = (path, init = {}) =>
  realFetch(SERVER + path, {
    ...init,
    headers: { ...init.headers, Authorization: `Bearer ${token.repeat(32)}` },
  });

globalThis.location = new URL(SERVER);
globalThis.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url, { headers: { Authorization: `Bearer ${token.repeat(32)}` } });
  }
};

const window = parseHTML(await (await realFetch(SERVER)).text());
const stored = {};
Object.defineProperties(stored, {
  getItem: { value: (key) => stored[key] ?? null },
  setItem: { value: (key, value) => Object.assign(stored, { [key]: value }) },
  removeItem: { value: (key) => delete stored[key] },
});
const { document, Node, Element } = window;
Object.assign(document, { cookie: "" });
document.querySelector("link[rel=manifest]").href = `${SERVER}/manifest.webmanifest`;
Object.assign(Element.prototype, { showModal() {}, close() {}, scrollIntoView() {} });
// Preact tells an event's name by whether an element has such a property.
for (const name of ["onclick", "oninput", "onchange", "ontoggle"])
  Object.defineProperty(Element.prototype, name, { value: null, writable: true, configurable: true });
globalThis.navigator ??= {};
// A browser's checkbox has this property, and so Preact sets it.
Object.defineProperty(window.HTMLInputElement.prototype, "checked", { value: false, writable: true });
Object.assign(globalThis, {
  window: globalThis,
  document,
  Node,
  localStorage: stored,
  addEventListener() {},
  matchMedia: () => ({ matches: true }),
  CSS: { supports: () => true },
});

const [{ useBackend }, { httpBackend }, { loadScreen }, { leaveScreen }] = await Promise.all(
  ["backend/backend", "backend/http/backend", "app/pages", "kit/lifetime"].map(
    (path) => import(`${UI}${path}.js`),
  ),
);
useBackend(httpBackend);

/** Open the screen at an address, as a device. */
export async function visit(address, who = "a") {
  leaveScreen();
  token = who;
  const page = await pageAt(address);
  document.getElementById("data").textContent = page.getElementById("data").textContent;
  document.body.innerHTML = page.body.innerHTML;
  document.body.dataset.scripts = page.body.dataset.scripts;
  await (await loadScreen(document))(address, async (_address, open) => open());
}

export function forgetAll() {
  for (const key of Object.keys(stored)) delete stored[key];
}

export const all = (selector) => [...document.querySelectorAll(selector)];

const words = (element) => element.textContent.replace(/[\u2068\u2069]/g, "").trim();

export const texts = (selector) => all(selector).map(words);

/** The last button or field with these words, or this label. */
export function control(name) {
  const named = (each) => words(each) === name || each.getAttribute("aria-label") === name;
  const found = all("button, label, input").findLast(named);
  if (!found) throw new Error(`no control is named ${name}`);
  return found.querySelector("input") ?? found;
}

/** Send an event, and let the views be drawn again. */
export async function send(element, type, properties = {}) {
  Object.assign(element, properties).dispatchEvent(new window.Event(type, { bubbles: true }));
  await new Promise(setImmediate);
}

export const press = (name) => send(control(name), "click");

export async function until(holds) {
  for (const deadline = Date.now() + 30_000; !holds(); await new Promise((done) => setTimeout(done, 10)))
    if (Date.now() > deadline) throw new Error(`waited in vain for ${holds}`);
}
