/**
 * The device's second key: a copy of its token in the browser's storage, which outlasts a lost cookie.
 *
 * It reaches the server as a cookie of the page's own. Unlike a header, that also goes with a WebSocket, a
 * picture and a page load, and it leaves `Authorization` to a proxy that asks for a password.
 */

import { cookie, recall, remember } from "../../lib/storage.js";

const COOKIE = "frogpond_key";

const keptKey = () => /^[\w-]{32,128}$/.exec(recall("deviceKey", ""))?.[0];

/** Have the next request carry the key. Returns whether it would not have, so that a page may be a stranger's. */
export function presentKey() {
  const key = keptKey();
  if (!key || cookie(COOKIE) === key) return false;
  const secure = location.protocol === "https:" ? "; secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld over plain HTTP.
  document.cookie = `${COOKIE}=${key}; path=/; max-age=34560000; samesite=lax${secure}`;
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
