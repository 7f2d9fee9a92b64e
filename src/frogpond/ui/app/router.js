/** Moving between screens with no page load. Only the backend knows how an address looks in the location bar. */

/** @import {Backend} from "../backend/backend.js" */
/** @import {AroundScreen} from "./pages.js" */

import { backend, useBackend } from "../backend/backend.js";
import { ignoreDoubleTaps } from "../kit/double_taps.js";
import { make } from "../kit/elements.js";
import { _ } from "../kit/i18n.js";
import { leaveScreen, whileOpen } from "../kit/lifetime.js";
import { toastReason } from "../kit/sheet.js";
import { ignoreLongPresses } from "../kit/taps.js";
import { hush } from "../kit/voice.js";
import { isSameEdition, loadScreen, preparePage } from "./pages.js";

const SHOW_WAITING_AFTER_MS = 300;
// Safari refuses more than a few changes of address a second.
const ADDRESS_DELAY_MS = 120;

/** The screen on show: its address, and the number of its entry in the history. */
const shown = { address: "", entry: 0 };
/** @type {Map<number, number>} How far each entry was scrolled when it was left. */
const scrolls = new Map();
/** @type {AbortController | null} The move that is under way. */
let moving = null;
let addressTimer = 0;
/** @type {AroundScreen} */
let aroundScreen;

/**
 * @param {Backend} chosen
 * @param {AroundScreen} around
 * @param {() => boolean} [isStale] Whether the document's page may have been made for a stranger.
 */
export async function startApp(chosen, around, isStale) {
  aroundScreen = around;
  useBackend(chosen);
  shown.address = locationAddress();
  shown.entry = history.state?.entry ?? 0;
  history.replaceState({ entry: shown.entry }, "");
  ignoreDoubleTaps();
  ignoreLongPresses();
  addEventListener("click", followLink);
  addEventListener("popstate", followHistory);
  // The browser would scroll before the screen is there. After a real load it does the job well.
  history.scrollRestoration = "manual";
  addEventListener("pagehide", () => {
    history.scrollRestoration = "auto";
  });
  addEventListener("pageshow", ({ persisted }) => {
    history.scrollRestoration = "manual";
    if (persisted) reopen();
  });
  if (isEmpty()) return move(shown.address, shown.entry);
  // This goes on only if the page could not be had again, and then the one that is here must do.
  if (isStale?.()) await reopen();
  const openScreen = await whileOpen(loadScreen(document));
  await openScreen(shown.address, aroundScreen).catch(toastReason);
}

/**
 * Go to another screen.
 * @param {string} address
 * @returns {Promise<void>} It resolves only if this screen stays, because the other could not be had.
 */
export function go(address) {
  return whileOpen(move(address, address === shown.address ? history.state.entry : null));
}

/** @param {string} address It takes this screen's place in the history, so that Back does not return here. */
export const goInstead = (address) => whileOpen(move(address, history.state.entry));

/** Whether another screen is on its way. */
export const isMoving = () => moving !== null;

/** Open the screen on show afresh. */
export const reopen = () => go(shown.address);

/** Load the whole app again, as a change of language needs. */
export const reloadApp = () => location.reload();

/**
 * Change the address of the screen on show, so that a reload or Back comes to the same place in it.
 * @param {string} address
 */
export function keepAddress(address) {
  shown.address = address;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_DELAY_MS);
}

/** The static site's document begins with no screen. */
const isEmpty = () => !document.body.dataset.screen;

const locationAddress = () => backend.address(location.href) ?? "/";

/** @param {"pushState" | "replaceState"} method */
function writeEntry(method) {
  history[method]({ entry: shown.entry }, "", backend.href(shown.address));
}

function writeAddress() {
  // Just after Back or Forward, the history is already at another screen's entry.
  if (history.state?.entry === shown.entry && locationAddress() !== shown.address) writeEntry("replaceState");
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const elsewhere = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.href || link.target || link.download || elsewhere || event.defaultPrevented) return;
  const address = backend.address(link.href);
  if (address === null) return;
  event.preventDefault();
  go(address);
}

function followHistory() {
  // An address that was edited after its # makes an entry that has no number yet.
  if (!history.state) history.replaceState({ entry: shown.entry + 1 }, "");
  const { entry } = history.state;
  if (entry === shown.entry) cancelMove();
  else move(locationAddress(), entry);
}

function cancelMove() {
  moving?.abort();
  endWaiting();
}

function endWaiting() {
  moving = null;
  document.querySelector(".loading")?.remove();
}

/**
 * The screen on show lives on until the next is ready, and stays if that cannot be had.
 * @param {string} address
 * @param {number | null} entry The history's entry for it, or null for a new one.
 */
async function move(address, entry) {
  cancelMove();
  const controller = new AbortController();
  const { signal } = controller;
  moving = controller;
  setTimeout(() => {
    if (moving !== controller) return;
    document.body.append(make("div", { class: "loading", role: "progressbar", "aria-label": _("Loading…") }));
  }, SHOW_WAITING_AFTER_MS);

  let found;
  try {
    found = await backend.page(address, signal);
  } catch (error) {
    if (signal.aborted) return;
    cancelMove();
    if (isEmpty()) throw error;
    if (history.state.entry !== shown.entry) history.go(shown.entry - history.state.entry);
    return toastReason(error);
  }
  if (signal.aborted) return;
  const page = new DOMParser().parseFromString(found.html, "text/html");
  if (found.data !== undefined) page.getElementById("data")?.replaceChildren(JSON.stringify(found.data));
  // A browser remembers that a module failed to load, and only a full load makes it ask again.
  const showPage = isSameEdition(page) && (await preparePage(page, signal).catch(() => null));
  if (signal.aborted) return;

  endWaiting();
  if (!showPage && isEmpty()) throw new Error("The first screen did not load");
  leaveScreen();
  hush();
  enter(found.address, entry);
  if (!showPage) return reloadApp();
  const opened = showPage(found.address, aroundScreen);
  scrollTo(0, scrolls.get(shown.entry) ?? 0);
  await opened.catch(toastReason);
}

/**
 * Bring the history from the screen that was on show to the next.
 * @param {string} address
 * @param {number | null} entry
 */
function enter(address, entry) {
  writeAddress();
  scrolls.set(shown.entry, scrollY);
  Object.assign(shown, { address, entry: entry ?? history.state.entry + 1 });
  if (entry === null) scrolls.delete(shown.entry);
  writeEntry(entry === null ? "pushState" : "replaceState");
}
