/** The backend of the static site: the service runs in a worker of this browser. */

/** @import {Backend} from "../backend.js" */

import { sentence } from "../../lib/i18n.js";
import { toast, toastReason } from "../../lib/sheet.js";
import { watchStorage } from "../../lib/storage.js";
import { reasonOf } from "../refusal.js";
import { StartNotice, showUnsaved } from "./notices.js";
import { notLoaded, Python } from "./python.js";
import { fileText, site } from "./site.js";

const needsServer = () => Promise.reject(new Error("The static site has no play by link"));

/** @implements {Backend} */
export class WorkerBackend {
  playsByLink = false;
  /** False while some change is only in memory, which a reload would lose. */
  saving = true;
  /** @type {{id: string, signal: AbortSignal} | undefined} */
  #watched;
  #notice = new StartNotice();
  #python = new Python({
    progress: (share) => this.#notice.progress(share),
    saving: (saving) => {
      this.saving = saving;
      showUnsaved("games", !saving);
    },
    botFailed: (table, reason) =>
      table === this.#watched?.id && !this.#watched.signal.aborted && toast(reason),
  });

  constructor() {
    watchStorage((saving) => showUnsaved("progress", !saving));
    addEventListener("beforeunload", (event) => this.saving || event.preventDefault());
  }

  /** Start Python before anything needs it. */
  warmUp() {
    this.#python.start();
  }

  /** @type {Backend["href"]} */
  href(address) {
    return `#${address}`;
  }

  /** @type {Backend["address"]} */
  address(url) {
    const [page, ...fragment] = url.split("#");
    if (page !== location.href.split("#")[0]) return null;
    return fragment[0]?.startsWith("/") ? fragment.join("#") : "/";
  }

  /** @type {Backend["linkTo"]} */
  async linkTo(address) {
    return { url: new URL(this.href(address), location.href).href, reachable: true, qrCode: "" };
  }

  /** @type {Backend["page"]} */
  async page(asked, signal) {
    const ready = !this.#python.ready && site.ready[asked];
    const { address, name, data } = ready
      ? { address: asked, name: ready, data: undefined }
      : await this.#call("page", [asked], signal);
    const html = await fileText(`pages/${document.documentElement.lang}/${name}.txt`, signal).catch(() => {
      throw notLoaded();
    });
    return { address, html, data };
  }

  /** @type {Backend["list"]} Nobody waits for it: the home page is of use without it. */
  list(offset = 0) {
    return this.#python.call("list", [offset]).catch((error) => {
      toastReason(error); // Or the games would seem to be lost.
      throw error;
    });
  }

  /** @type {Backend["create"]} */
  create(table) {
    return this.#keep("create", [table]);
  }

  /** @type {Backend["look"]} */
  look(id) {
    return this.#call("look", [id]);
  }

  /** @type {Backend["watch"]} */
  watch(id, watcher, signal) {
    this.#watched = { id, signal };
    this.#python.call("watch", [id], signal, watcher.snapshot).then(watcher.gone, (error) => {
      if (!signal.aborted && reasonOf(error)) watcher.gone();
    });
  }

  /** @type {Backend["act"]} */
  act(id, action, version) {
    return this.#call("act", [id, action, version]);
  }

  /** @type {Backend["command"]} */
  command(id, command, details) {
    return this.#call("command", [id, command, details]);
  }

  /** @type {Backend["leave"]} */
  leave(id, inBackground = false) {
    return inBackground ? this.#python.call("leave", [id]) : this.#call("leave", [id]);
  }

  /** @type {Backend["claim"]} */
  claim(id, seat) {
    return this.#call("claim", [id, seat]);
  }

  join = needsServer;
  restart = needsServer;
  returnToSeat = needsServer;
  invite = needsServer;
  react = needsServer;

  /** @type {Backend["check"]} */
  async check(id, action) {
    const reason = await this.#call("check", [id, action]);
    return reason && sentence(reason);
  }

  /** @type {Backend["hint"]} */
  hint(id, signal) {
    return this.#call("hint", [id], signal);
  }

  /** @type {Backend["record"]} */
  record(id, format = "json") {
    return this.#call("record", [id, format]);
  }

  /** @type {Backend["history"]} */
  history(id, start) {
    return this.#call("history", [id, start]);
  }

  /** @type {Backend["replay"]} */
  replay(id, start) {
    return this.#call("replay", [id, start]);
  }

  /** @type {Backend["openRecord"]} */
  openRecord(file) {
    return this.#keep("open_record", file);
  }

  /** @type {Backend["gamesIn"]} */
  gamesIn(file) {
    return this.#call("games_in", file);
  }

  /** @type {Backend["readTree"]} */
  readTree(file) {
    return this.#call("read_tree", file);
  }

  /** @type {Backend["writeTree"]} */
  writeTree(tree) {
    return this.#call("write_tree", [tree]);
  }

  /** @type {Backend["refusedMoves"]} */
  refusedMoves(tree) {
    return this.#call("refused_moves", [tree]);
  }

  /** @type {Backend["moment"]} */
  moment(line, inBackground = false) {
    return inBackground ? this.#python.call("moment", [line]) : this.#call("moment", [line]);
  }

  /** @type {Backend["bestLines"]} */
  bestLines(line, signal) {
    return this.#call("best_lines", [line], signal);
  }

  /** @type {Backend["review"]} */
  review(line, actions, signal) {
    return this.#call("review", [line, actions], signal);
  }

  /** @type {Backend["attemptPuzzle"]} */
  attemptPuzzle(id, actions, signal) {
    return this.#call("attempt_puzzle", [id, actions], signal);
  }

  /** @type {Backend["attemptChallenge"]} */
  attemptChallenge(game, id, actions) {
    return this.#call("attempt_challenge", [game, id, actions]);
  }

  /** @type {Backend["challengeHint"]} */
  challengeHint(game, id, actions, signal) {
    return this.#call("challenge_hint", [game, id, actions], signal);
  }

  /** @type {Backend["backups"]} */
  backups = {
    make: () => this.#call("back_up", []),
    restore: (text) => this.#keep("restore", [text]),
  };

  /**
   * A call that stores a new table. Firefox asks the player before it lets storage persist, so the request
   * waits until there is something to keep.
   * @type {Python["call"]}
   */
  #keep(...call) {
    navigator.storage?.persist?.().catch(() => {});
    return this.#call(...call);
  }

  /** @type {Python["call"]} */
  #call(...call) {
    const answer = this.#python.call(...call);
    return this.#python.ready ? answer : this.#notice.during(answer);
  }
}
