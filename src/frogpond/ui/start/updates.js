/** Storing the site for use with no network, and moving to a new version between games. */

import { isSaving, workerBackend } from "../backend/worker/backend.js";
import { site } from "../backend/worker/site.js";

const SCRIPT = new URL("service_worker.js", location.href).href;
const QUIET_MS = 500;

export async function keepUpToDate() {
  // Browsers withhold service workers over plain HTTP, and some do in private windows.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // Until this site has a worker, it may be controlled by that of a site further up the path.
  const isStored = () => workers.controller?.scriptURL === SCRIPT;
  const isHome = () => document.body.dataset.screen === "home";
  const mayReload = () => isHome() && isSaving() && !document.querySelector("dialog[open]");
  let wasStored = isStored();
  let replaced = false;

  async function refresh() {
    if (replaced && mayReload()) return location.reload();
    // A first install that failed leaves no registration, so each try begins by making one.
    const registration = await workers.register(SCRIPT);
    registration.update().catch(() => {});
    if (!isStored()) return;
    if (!registration.waiting) return workers.controller?.postMessage({ running: site.edition });
    // Chromium puts off the change of workers for minutes, if the old one gets a request while it stops.
    await quiet();
    if (mayReload()) registration.waiting?.postMessage({ takeOver: true });
  }

  // With no network, or with storage refused, the site plays as it is, and this is tried again.
  const tryRefresh = () => refresh().catch(() => {});

  /** @param {() => unknown} callback Called on coming to the home screen, and to the front. */
  function onReturn(callback) {
    // The router replaces the body with each screen.
    new MutationObserver((changes) => {
      const moved = changes.some(({ addedNodes }) => [...addedNodes].includes(document.body));
      if (moved && isHome()) callback();
    }).observe(document.documentElement, { childList: true });
    document.addEventListener("visibilitychange", () => document.hidden || callback());
  }

  workers.addEventListener("controllerchange", () => {
    replaced = wasStored;
    wasStored = isStored();
    // If a game has begun meanwhile, it goes on with its own edition, which stays stored.
    if (replaced && mayReload()) location.reload();
  });

  // Any answer means that Python has started, so its own download no longer needs the connection.
  await workerBackend.list().catch(() => {});
  onReturn(tryRefresh);
  addEventListener("online", tryRefresh);
  tryRefresh();
}

/** Resolves once the page has loaded nothing for a moment. */
function quiet() {
  return new Promise((resolve) => {
    let timer = 0;
    const loads = new PerformanceObserver(wait);
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(() => resolve(loads.disconnect()), QUIET_MS);
    }
    loads.observe({ type: "resource" });
    wait();
  });
}
