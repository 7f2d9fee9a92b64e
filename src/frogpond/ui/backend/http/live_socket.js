/** A table's or a gathering's WebSocket, which reconnects after sleep, a change of network or a restart of the server. */

/** @import {Watcher} from "../backend.js" */

import { ownServer } from "./device_key.js";
import { remote } from "./remote.js";
import { backoff } from "./requests.js";

const GONE = 4404;
const PING_EVERY_MS = 20_000;
const PONG_WITHIN_MS = 5000;

/** @template {{version: number}} Shown */
export class LiveSocket {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;
  #version = 0;

  /**
   * @param {string} path
   * @param {Pick<Watcher, "status" | "gone"> & Partial<Pick<Watcher, "reaction">> &
   *   {snapshot: (shown: Shown) => void, pong?: () => void}} watcher
   * @param {AbortSignal} signal Closes it for good.
   */
  constructor(path, watcher, signal, pingEvery = PING_EVERY_MS) {
    this.path = path;
    this.watcher = watcher;
    this.signal = signal;
    // A socket can die with no event while a phone sleeps or changes network.
    const pings = setInterval(() => this.#ping(), pingEvery);
    document.addEventListener("visibilitychange", () => document.hidden || this.#ping(), { signal });
    addEventListener("online", () => this.connect(), { signal });
    addEventListener("offline", () => this.#lost(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(pings);
      this.#drop();
    });
    this.connect();
  }

  connect() {
    this.#drop();
    const socket = (remote ?? ownServer).socket(this.path);
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#lost(), 2 * PONG_WITHIN_MS);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      clearTimeout(this.#timer);
      this.#failures = 0;
      this.watcher.status(true);
      if (message.type === "snapshot") this.#receive(message);
      if (message.type === "reaction") this.watcher.reaction?.(message.seat, message.picture);
      if (message.type === "pong") this.watcher.pong?.();
    };
    socket.onclose = ({ code }) => (code === GONE ? this.watcher.gone() : this.#lost());
  }

  /**
   * @param {object} message
   * @returns {boolean} Whether the socket was open to take it.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {boolean} answered Whether the server has just answered a request about this table. */
  reportStatus(answered) {
    if (!this.signal.aborted) this.watcher.status(answered && this.#failures === 0);
  }

  /** @param {Shown} snapshot A version falls only when the server has been restored from a backup. */
  #receive(snapshot) {
    if (snapshot.version < this.#version) return this.watcher.gone();
    this.#version = snapshot.version;
    this.watcher.snapshot(snapshot);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #lost() {
    this.#drop();
    this.watcher.status(false);
    this.#timer = setTimeout(() => this.connect(), backoff(this.#failures++));
  }

  #ping() {
    if (!this.send({ type: "ping" })) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), PONG_WITHIN_MS);
  }
}
