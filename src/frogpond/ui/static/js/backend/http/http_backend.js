/** The backend that asks a Frogpond server, by the routes in docs/http.md. */

/** @import {Backend} from "../backend.js" */

import { sentence } from "../../lib/i18n.js";
import { reasonOf } from "../refusal.js";
import { keepKey } from "./device_key.js";
import { gatherings } from "./gatherings.js";
import { exchange, request, requestText, SEARCH_TIMEOUT_MS, send, unanswered } from "./requests.js";
import { TableSocket } from "./table_socket.js";

/** @param {string} id */
const tablePath = (id) => `/api/tables/${id}`;

/** @type {(path: string, body: object, signal: AbortSignal) => Promise<any>} */
const search = (path, body, signal) => request("POST", path, { body, signal, timeout: SEARCH_TIMEOUT_MS });

/** @implements {Backend} */
export class HttpBackend {
  playsByLink = true;
  gatherings = gatherings;
  /** @type {Map<string, TableSocket>} The tables that are being watched, by id. */
  #sockets = new Map();

  /** Make sure of the device's second key. If the server is away, the next screen tries again. */
  keepKey() {
    keepKey(() => request("POST", "/api/token")).catch(reasonOf);
  }

  /** @type {Backend["href"]} */
  href(address) {
    return address;
  }

  /** @type {Backend["address"]} */
  address(url) {
    const { protocol, host, pathname, search, hash } = new URL(url);
    if (protocol !== location.protocol || host !== location.host) return null;
    // An address that began with two slashes would be read as the name of a host.
    return pathname.replace(/^\/+/, "/") + search + hash;
  }

  /** @type {Backend["linkTo"]} */
  async linkTo(address) {
    const { url, reachable } = await request("GET", "/api/address");
    return { url: url + address, reachable, qrCode: "" };
  }

  /** @type {Backend["page"]} */
  async page(address, signal) {
    const { response, text } = await exchange(address, { headers: { Accept: "text/html" }, signal });
    if (!response.headers.get("Content-Type")?.startsWith("text/html")) throw unanswered();
    this.keepKey();
    const { pathname, search } = new URL(response.url);
    return { address: response.redirected ? pathname + search : address, html: text };
  }

  /** @type {Backend["list"]} */
  list(offset = 0) {
    return request("GET", offset ? `/api/tables?offset=${offset}` : "/api/tables");
  }

  /** @type {Backend["create"]} */
  create(table) {
    return send("/api/tables", table);
  }

  /** @type {Backend["look"]} */
  look(id) {
    return request("GET", tablePath(id));
  }

  /** @type {Backend["watch"]} */
  watch(id, watcher, signal) {
    this.#sockets.set(id, new TableSocket(`${tablePath(id)}/live`, watcher, signal));
    signal.addEventListener("abort", () => this.#sockets.delete(id));
  }

  /** @type {Backend["act"]} */
  act(id, action, version, timeLeft) {
    return this.#change(id, "actions", { action, version, time_left: timeLeft });
  }

  /** @type {Backend["command"]} */
  command(id, command, details) {
    return this.#change(id, "commands", { command, ...details });
  }

  /** @type {Backend["join"]} */
  async join(id, guest) {
    await send(`${tablePath(id)}/join`, guest);
    this.#sockets.get(id)?.connect(); // So that the others see this seat as connected.
  }

  /** @type {Backend["claim"]} */
  claim(id, seat) {
    return send(`${tablePath(id)}/claim`, { seat });
  }

  /** @type {Backend["restart"]} */
  restart(id, seat, player) {
    return send(`${tablePath(id)}/restart`, { seat, player });
  }

  /** @type {Backend["returnToSeat"]} */
  returnToSeat(id, key) {
    return request("POST", `${tablePath(id)}/return`, { body: { key } });
  }

  /** @type {Backend["leave"]} */
  async leave(id) {
    await requestText("DELETE", tablePath(id));
  }

  /** @type {Backend["react"]} */
  react(id, picture) {
    this.#sockets.get(id)?.send({ type: "react", picture });
  }

  /** @type {Backend["check"]} */
  async check(id, action) {
    const { refusal } = await request("GET", `${tablePath(id)}/check?action=${encodeURIComponent(action)}`);
    return refusal && sentence(refusal.detail);
  }

  /** @type {Backend["hint"]} */
  hint(id, signal) {
    return request("GET", `${tablePath(id)}/hint`, { signal, timeout: SEARCH_TIMEOUT_MS });
  }

  /** @type {Backend["invite"]} */
  async invite(id, seat) {
    const path = seat === undefined ? tablePath(id) : `${tablePath(id)}/seats/${seat}`;
    const link = await request("GET", `${path}/${seat === undefined ? "invite" : "link"}`);
    return { ...link, qrCode: `${path}/qr.svg` };
  }

  /** @type {Backend["history"]} */
  history(id, start) {
    return request("GET", `${tablePath(id)}/history?start=${start}`);
  }

  /** @type {Backend["record"]} */
  record(id, format = "json") {
    return requestText("GET", `${tablePath(id)}/record?format=${format}`);
  }

  /** @type {Backend["replay"]} */
  replay(id, start) {
    return request("GET", `${tablePath(id)}/replay?start=${start}`);
  }

  /** @type {Backend["openRecord"]} */
  openRecord(file) {
    return request("POST", "/api/records", { body: file });
  }

  /** @type {Backend["gamesIn"]} A large file takes a while to send. */
  gamesIn(file) {
    return request("POST", "/api/records/games", { body: file, timeout: SEARCH_TIMEOUT_MS });
  }

  /** @type {Backend["readTree"]} */
  readTree(file) {
    return request("POST", "/api/analysis/tree", { body: file });
  }

  /** @type {Backend["writeTree"]} */
  async writeTree(tree) {
    return (await request("POST", "/api/analysis/tree/text", { body: tree })).text;
  }

  /** @type {Backend["refusedMoves"]} */
  refusedMoves(tree) {
    return request("POST", "/api/analysis/tree/refused", { body: tree });
  }

  /** @type {Backend["moment"]} */
  moment(line) {
    return request("POST", "/api/analysis/moment", { body: line });
  }

  /** @type {Backend["bestLines"]} */
  bestLines(line, signal) {
    return search("/api/analysis/lines", line, signal);
  }

  /** @type {Backend["review"]} */
  review(line, actions, signal) {
    return search("/api/analysis/review", { ...line, judge: actions }, signal);
  }

  /** @type {Backend["attemptPuzzle"]} */
  attemptPuzzle(id, actions, signal) {
    return search(`/api/puzzles/${id}`, { actions }, signal);
  }

  /** @type {Backend["attemptChallenge"]} */
  attemptChallenge(game, id, actions) {
    return request("POST", `/api/challenges/${game}/${id}`, { body: { actions } });
  }

  /** @type {Backend["challengeHint"]} */
  challengeHint(game, id, actions, signal) {
    return search(`/api/challenges/${game}/${id}/hint`, { actions }, signal);
  }

  /**
   * A change to a table is tried again for as long as the table is watched.
   * @param {string} id
   * @param {string} route
   * @param {object} change
   */
  async #change(id, route, change) {
    const socket = this.#sockets.get(id);
    const snapshot = await send(`${tablePath(id)}/${route}`, change, () => {
      socket?.reportStatus(false);
      return socket?.signal.aborted === false;
    });
    socket?.reportStatus(true);
    return snapshot;
  }
}
