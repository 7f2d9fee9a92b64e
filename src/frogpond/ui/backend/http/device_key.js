/**
 * The device's second key: a copy of its token in the browser's storage, which outlasts a lost cookie.
 *
 * It reaches the server as a cookie of the page's own. Unlike a header, that also goes with a WebSocket, a
 * picture and a page load, and it leaves `Authorization` to a proxy that asks for a password.
 */

import { recall, remember } from "../../storage/device.js";

const COOKIE = "frogpond_key";

const keptKey = () => recall("deviceKey", "");

/** Have the next request carry the key. Returns whether it would not have, so that a page may be a stranger's. */
export function presentKey() {
  const key = keptKey();
  if (!key || recall(COOKIE, "") === key) return false;
  remember(COOKIE, key);
  return true;
}

/** @param {() => Promise<{token: string}>} askServer It is asked only if no key is kept yet. */
export async function keepKey(askServer) {
  if (keptKey()) return;
  const { token } = await askServer();
  // Another tab may have been quicker, and have begun a game with its key.
  if (!keptKey()) remember("deviceKey", token);
  presentKey();
}

/** The way to the server from its own pages, which `Remote` replaces on a static site. */
export const ownServer = {
  /** @type {(path: string, init: RequestInit) => Promise<Response>} */
  fetch(path, init) {
    presentKey();
    return fetch(path, init);
  },

  /** @param {string} path */
  socket(path) {
    presentKey();
    return new WebSocket(location.origin.replace("http", "ws") + path);
  },
};
