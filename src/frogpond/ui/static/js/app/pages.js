/** Putting a page in the document, and opening its screen. */

/** @import {Game} from "./types.js" */

import { backend } from "../backend/backend.js";
import { settleDeletions } from "../lib/deleted_games.js";
import { byId, embedded, h } from "../lib/dom.js";
import { followOwnGathering } from "../lib/own_gathering.js";
import { screenSignal } from "./lifetime.js";
import { loadStylesheets } from "./stylesheets.js";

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
 * Load a page's screen, and its game if it has one.
 * @param {Document} page
 * @returns {Promise<(address: string) => Promise<void>>} A function that opens it, once the page is on show.
 */
export async function loadScreen(page) {
  const { screen: screenName, game: gameName } = page.body.dataset;
  const [screen, gameModule] = await Promise.all([
    import(`../screens/${screenName}.js`),
    gameName && import(`../${gameName}/game.js`),
  ]);
  /** @type {Game | undefined} */
  const game = gameModule?.game;
  return async (address) => {
    // Templates write their links as app addresses.
    for (const link of document.body.querySelectorAll('a[href^="/"]'))
      link.setAttribute("href", backend.href(link.getAttribute("href") ?? ""));
    settleDeletions(address);
    const { body } = document;
    await screen.open({ data: embedded("data"), address, game, signal: screenSignal() });
    body.toggleAttribute("data-ready", true);
    if (!address.startsWith("/g/")) followOwnGathering();
  };
}

/**
 * Download all that a page needs, while the document stays as it is.
 * @param {Document} page
 * @param {AbortSignal} signal
 * @returns {Promise<(address: string) => Promise<void>>} A function that shows the page and opens its screen.
 */
export async function preparePage(page, signal) {
  preloadModules(page);
  const [openScreen, applyStylesheets] = await Promise.all([loadScreen(page), loadStylesheets(page, signal)]);
  return (address) => {
    applyStylesheets();
    document.title = page.title;
    page.querySelector("noscript")?.remove();
    byId("data").textContent = page.getElementById("data")?.textContent ?? "null";
    document.body.replaceWith(document.importNode(page.body, true));
    // A screen reader starts again from the heading, as it would after a page load.
    byId("status").focus({ preventScroll: true });
    return openScreen(address);
  };
}

/** @param {Document} page */
function preloadModules(page) {
  const preloads = (/** @type {Document} */ each) =>
    Array.from(each.querySelectorAll("link[rel=modulepreload]"), (link) => link.getAttribute("href"));
  const loaded = new Set(preloads(document));
  for (const href of preloads(page))
    if (!loaded.has(href)) document.head.append(h("link", { rel: "modulepreload", href }));
}
