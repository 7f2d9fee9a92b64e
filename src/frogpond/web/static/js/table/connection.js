/** A live table's link to the server, which mends itself after sleep, a change of network or a restart. */

/** @import {Snapshot} from "../lib/types.js" */

import { backoff, Refusal, request, SEARCH_TIMEOUT_MS, send } from "../lib/api.js";
import { sentence } from "../lib/i18n.js";

const GONE = 4404;
const PING_EVERY_MS = 20_000;
const PONG_WITHIN_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {(snapshot: Snapshot) => void} snapshot
 * @property {(seat: number, picture: string) => void} reaction
 * @property {(online: boolean) => void} status
 * @property {() => void} gone
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;

  /**
   * @param {Snapshot} snapshot
   * @param {Listener} listener
   */
  constructor(snapshot, listener) {
    this.latest = snapshot;
    this.listener = listener;
    this.path = `/api/tables/${snapshot.id}`;
  }

  start() {
    this.#connect();
    // A socket can die without a word while a phone sleeps or changes network.
    setInterval(() => this.#ping(), PING_EVERY_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.#ping());
    addEventListener("online", () => this.#connect());
    addEventListener("offline", () => this.#lost());
  }

  /** @param {string} action */
  async play(action) {
    const seen = this.latest;
    try {
      await this.#change("actions", { action, version: seen.version });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale_version")) throw error;
      this.#receive(await request("GET", this.path));
      // An offer or a new guest raises the version too, and leaves the position as the player saw it.
      const same =
        this.latest.actions === seen.actions &&
        JSON.stringify(this.latest.view) === JSON.stringify(seen.view);
      if (!same || !this.latest.legal_actions.includes(action)) throw error;
      await this.play(action);
    }
  }

  /**
   * @param {string} command
   * @param {{seat?: number, bot?: string, version?: number}} [details]
   */
  command(command, details = {}) {
    return this.#change("commands", { command, ...details });
  }

  /** @param {{name: string, animal: string, help: string}} guest */
  async join(guest) {
    await send(`${this.path}/join`, guest);
    this.#connect(); // So that the others see this seat as connected.
  }

  /** @param {string} action */
  async why(action) {
    const { refusal } = await request("GET", `${this.path}/check?action=${encodeURIComponent(action)}`);
    return refusal && sentence(refusal.detail);
  }

  /** @returns {Promise<{action: string, version: number}>} */
  hint() {
    return request("GET", `${this.path}/hint`, undefined, SEARCH_TIMEOUT_MS);
  }

  /** @param {string} picture */
  react(picture) {
    this.#tell({ type: "react", picture });
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async #change(route, body) {
    const onRetry = () => this.listener.status(false);
    const snapshot = await send(`${this.path}/${route}`, body, { tries: Infinity, onRetry });
    this.listener.status(this.#socket?.readyState === WebSocket.OPEN || this.#failures === 0);
    if (snapshot.version > this.latest.version) this.#receive(snapshot);
  }

  /** @param {Snapshot} snapshot */
  #receive(snapshot) {
    const { latest } = this;
    // The same version comes again when someone connects or leaves.
    const sameSeats = JSON.stringify(snapshot.seats) === JSON.stringify(latest.seats);
    if (snapshot.version < latest.version || (snapshot.version === latest.version && sameSeats)) return;
    this.latest = snapshot;
    this.listener.snapshot(snapshot);
  }

  #connect() {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${this.path}/live`);
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#lost(), 2 * PONG_WITHIN_MS);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      clearTimeout(this.#timer);
      this.#failures = 0;
      this.listener.status(true);
      if (message.type === "snapshot") this.#receive(message);
      if (message.type === "reaction") this.listener.reaction(message.seat, message.picture);
    };
    socket.onclose = ({ code }) => (code === GONE ? this.listener.gone() : this.#lost());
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
    this.listener.status(false);
    this.#timer = setTimeout(() => this.#connect(), backoff(this.#failures++));
  }

  #ping() {
    if (!this.#tell({ type: "ping" })) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), PONG_WITHIN_MS);
  }

  /** @param {object} message */
  #tell(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }
}
