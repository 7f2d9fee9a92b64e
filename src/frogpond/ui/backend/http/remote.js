/**
 * A static site's way to its server. No cookie is used, since browsers keep those from another host: the site
 * makes a token of its own, and sends that with each request.
 */

import { recall, remember } from "../../storage/device.js";

/** @type {Remote | undefined} There is none on a server's own pages. */
export let remote;

/** @type {(origin: string, protocol: number) => Remote} An empty origin is the site's own. */
export function useRemote(origin, protocol) {
  remote = new Remote(origin, protocol);
  return remote;
}

/** `crypto.randomUUID` is withheld over plain HTTP, as on a home network. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

class Remote {
  #keyName;

  /**
   * @param {string} origin
   * @param {number} protocol
   */
  constructor(origin, protocol) {
    this.origin = origin || location.origin;
    this.protocol = protocol;
    // Two sites on one host share their storage, and neither's server may learn the other's token.
    this.#keyName = this.origin === location.origin ? "deviceKey" : `deviceKey:${this.origin}`;
  }

  /** Whether anyone on this device has used a link. Until then, the server is asked for nothing. */
  get isUsed() {
    return recall(this.#keyName, "") !== "";
  }

  get #token() {
    if (!this.isUsed) remember(this.#keyName, randomText());
    return recall(this.#keyName, "");
  }

  /** @type {(path: string, init: RequestInit) => Promise<Response>} */
  fetch(path, init) {
    const headers = {
      ...init.headers,
      Authorization: `Bearer ${this.#token}`,
      "Frogpond-Site": `${this.protocol}`,
      "Accept-Language": document.documentElement.lang,
    };
    return fetch(this.origin + path, { ...init, headers, credentials: "omit" });
  }

  /** @param {string} path */
  socket(path) {
    const offered = [`frogpond-site.${this.protocol}`, `token.${this.#token}`];
    return new WebSocket(this.origin.replace("http", "ws") + path, offered);
  }

  /**
   * A browser does not say whether a server is away or will not talk to this site, as one of an earlier release
   * will not. But any Frogpond that is there gives a picture to anyone.
   * @param {AbortSignal} signal
   */
  async refusesThisSite(signal) {
    const picture = Object.assign(new Image(), { src: `${this.origin}/static/art/logo.svg?${randomText()}` });
    const givenUp = new Promise((_resolve, reject) => signal.addEventListener("abort", reject));
    const succeeds = (/** @type {Promise<unknown>} */ step) =>
      Promise.race([step, givenUp]).then(
        () => true,
        () => false,
      );
    if (!(await succeeds(picture.decode()))) return false;
    return !(await succeeds(this.fetch("/api/address", { signal }))) && !signal.aborted;
  }
}
