/** The page's end of the worker that runs Python. */

import { _, sentence } from "../../kit/i18n.js";
import { Refusal } from "../../kit/refusal.js";
import { site } from "./site.js";

/**
 * @typedef {{resolve: (answer: any) => void, reject: (error: unknown) => void, onNews?: (news: any) => void}} Caller
 * @typedef {object} Listener
 * @property {(share: number) => void} progress Of the download.
 * @property {(saving: boolean) => void} saving Whether the browser has stored every change.
 * @property {(table: string, reason: string) => void} botFailed Its turn is tried again every few seconds.
 */

const PAST_ANY_VERSION = 2 ** 31;

/** The refusal for a file that could not be had. rescue.js looks whether a newer version is the cause. */
export function notLoaded() {
  dispatchEvent(new Event("not-loaded"));
  return new Refusal("unanswered", _("Frogpond could not be loaded. Check the connection, and try again."));
}

class Python {
  ready = false;
  /** @type {Listener | undefined} It is there before any call is made. */
  listener;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Caller>} */
  #callers = new Map();
  #count = 0;
  /** @type {Promise<any> | undefined} */
  #database;

  /** It starts once, unless that fails. */
  start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(`${site.edition}worker/python_worker.js`, { type: "module" });
    worker.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if ("question" in message) this.#store(worker, message);
      else this.#hear(message);
    };
    worker.onerror = () => this.ready || this.#fail();
    worker.postMessage({
      language: document.documentElement.lang,
      bytes: navigator.serviceWorker?.controller ? 0 : site.pythonBytes,
      maxTouchPoints: navigator.maxTouchPoints,
    });
    this.#worker = worker;
    return worker;
  }

  /**
   * @param {string} name A method of `Calls`, in calls.py.
   * @param {unknown[]} given Its arguments, of which the last may be a file.
   * @param {AbortSignal} [signal] Cancels it.
   * @param {Caller["onNews"]} [onNews]
   * @returns {Promise<any>}
   */
  async call(name, given, signal, onNews) {
    signal?.throwIfAborted();
    const worker = this.start();
    const number = ++this.#count;
    const cancel = () => {
      worker.postMessage({ number });
      this.#callers.get(number)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#callers.set(number, { resolve, reject, onNews });
        const file = given.find((each) => each instanceof Uint8Array);
        worker.postMessage({ number, name, given: JSON.stringify(file ? given.slice(0, -1) : given), file });
      });
    } finally {
      this.#callers.delete(number);
      signal?.removeEventListener("abort", cancel);
    }
  }

  /**
   * The page uses IndexedDB on the worker's behalf. database.js says why.
   * @param {Worker} worker
   * @param {{question: number, method: string, given: unknown[]}} message
   */
  async #store(worker, { question, method, given }) {
    const stored = await this.#useDatabase(method, given);
    worker.postMessage({ question, stored });
  }

  /** @type {(method: string, given: unknown[]) => Promise<any>} It gives nothing if storage has failed. */
  #useDatabase(method, given) {
    this.#database ??= import(new URL(`${site.edition}worker/database.js`, document.baseURI).href).then(
      ({ Database }) =>
        new Database((/** @type {string} */ changed) => this.#worker?.postMessage({ changed })),
    );
    return this.#database.then((database) => database[method](...given)).catch(() => undefined);
  }

  /**
   * Whether this device has a table. Until Python has started, all that it has is in the database.
   * @param {string} id
   * @returns {Promise<boolean>}
   */
  async holds(id) {
    if (this.ready) return this.call("holds", [id]);
    return Boolean(JSON.parse((await this.#useDatabase("read", [id, PAST_ANY_VERSION])) ?? "{}").head);
  }

  /** @param {Record<string, any>} message */
  #hear(message) {
    const caller = this.#callers.get(message.number);
    if ("answer" in message) caller?.resolve(message.answer);
    else if ("news" in message) caller?.onNews?.(message.news);
    else if ("refusal" in message)
      caller?.reject(new Refusal(message.refusal.code, sentence(message.refusal.detail)));
    else if ("progress" in message) this.listener?.progress(message.progress);
    else if ("saving" in message) this.listener?.saving(message.saving);
    else if ("botFailed" in message) this.listener?.botFailed(message.botFailed, sentence(message.reason));
    else if ("ready" in message) this.ready = true;
    else {
      console.warn(message.failed);
      if (this.ready) caller?.reject(notLoaded());
      else this.#fail();
    }
  }

  #fail() {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const caller of this.#callers.values()) caller.reject(notLoaded());
  }
}

export const python = new Python();
