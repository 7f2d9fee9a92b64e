/** Putting a page in the document, and opening its screen. */

import { backend } from "../backend/backend.js";
import { byId, embedded, make } from "../kit/elements.js";
import { addMessages } from "../kit/i18n.js";
import { screenSignal } from "../kit/lifetime.js";

/**
 * Whether a page can run on the scripts and messages that are already loaded. The entry script's address
 * holds the edition.
 * @param {Document} page
 */
export function isSameEdition(page) {
  const edition = (/** @type {Document} */ each) =>
    `${each.querySelector("script[type=module]")?.getAttribute("src")} ${each.documentElement.lang}`;
  return edition(page) === edition(document);
}

/**
 * @typedef {(address: string, open: () => unknown) => Promise<void>} AroundScreen It calls `open`.
 * @typedef {(address: string, around: AroundScreen) => Promise<void>} Opener
 */

/**
 * Load the scripts that a page names: its screen, its game, and the games' parts of its feature.
 * @param {Document} page
 * @returns {Promise<Opener>} It opens the screen, once the page is on show.
 */
export async function loadScreen(page) {
  addMessages(JSON.parse(page.getElementById("own-messages")?.textContent ?? "{}"));
  const named = Object.entries(JSON.parse(page.body.dataset.scripts ?? "{}"));
  const loading = named.map(async ([role, path]) => [role, await import(`../${path}`)]);
  const { screen, game, ...others } = Object.fromEntries(await Promise.all(loading));
  const parts = Object.values(others).map(({ part }) => part);
  return async (address, around) => {
    const { body } = document;
    // Templates write their links as app addresses.
    for (const link of body.querySelectorAll('a[href^="/"]'))
      link.setAttribute("href", backend.href(link.getAttribute("href") ?? ""));
    const given = { data: embedded("data"), address, game: game?.game, parts, signal: screenSignal() };
    await around(address, () => screen.open(given));
    body.toggleAttribute("data-ready", true);
  };
}

/**
 * Download all that a page needs, while the document stays as it is.
 * @param {Document} page
 * @param {AbortSignal} signal
 * @returns {Promise<Opener>} It shows the page and opens its screen.
 */
export async function preparePage(page, signal) {
  preloadModules(page);
  const [openScreen, applyStylesheets] = await Promise.all([loadScreen(page), loadStylesheets(page, signal)]);
  return (address, around) => {
    applyStylesheets();
    document.title = page.title;
    page.querySelector("noscript")?.remove();
    byId("data").textContent = page.getElementById("data")?.textContent ?? "null";
    document.body.replaceWith(document.importNode(page.body, true));
    // A screen reader starts again from the heading, as it would after a page load.
    byId("status").focus({ preventScroll: true });
    return openScreen(address, around);
  };
}

/** @param {Document} page */
function preloadModules(page) {
  const preloads = (/** @type {Document} */ each) =>
    Array.from(each.querySelectorAll("link[rel=modulepreload]"), (link) => link.getAttribute("href"));
  const loaded = new Set(preloads(document));
  for (const href of preloads(page))
    if (!loaded.has(href)) document.head.append(make("link", { rel: "modulepreload", href }));
}

const SWITCHED_OFF = "not all";

/**
 * The dark theme's sheet belongs to no page, and stays last.
 * @param {Document} page
 * @returns {HTMLLinkElement[]}
 */
const sheetsOf = (page) => Array.from(page.querySelectorAll("link[rel=stylesheet]:not(#dark-theme)"));

/** @param {Element} link */
const hrefOf = (link) => link.getAttribute("href");

/**
 * Download the sheets that a page needs and the document lacks, without applying them yet.
 * @param {Document} page
 * @param {AbortSignal} signal Takes them out again.
 * @returns {Promise<() => void>} A function that applies them, and drops those that the page does not use.
 */
export async function loadStylesheets(page, signal) {
  const present = sheetsOf(document);
  /** @type {HTMLLinkElement[]} */
  const wanted = [];
  const loads = [];
  for (const sheet of sheetsOf(page)) {
    const link = present.find((each) => hrefOf(each) === hrefOf(sheet)) ?? document.importNode(sheet);
    if (!link.isConnected) {
      link.media = SWITCHED_OFF;
      loads.push(new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
      signal.addEventListener("abort", () => link.remove());
      (wanted.at(-1) ?? present[0]).after(link);
    }
    wanted.push(link);
  }
  await Promise.all(loads);
  return () => {
    for (const link of wanted) link.removeAttribute("media");
    for (const link of present) if (!wanted.includes(link)) link.remove();
  };
}
