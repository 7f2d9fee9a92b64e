/**
 * Tables' heads and logs in IndexedDB, for store.py. Data crosses as JSON text, and undefined says that the
 * browser's storage failed.
 */

const NAME = "frogpond";
/** The stored format's version. A new one needs a step in `upgrade`. */
const VERSION = 1;

/** @typedef {{base: number | null, head: {id: string, version: number, setup: object | null}, entries: unknown[]}} Change */

/** @param {IDBDatabase} database */
function upgrade(database) {
  database.createObjectStore("heads", { keyPath: "id" });
  database.createObjectStore("log"); // By table and version.
}

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(id: string, after?: number) => IDBKeyRange} */
const logOf = (id, after = 0) => IDBKeyRange.bound([id, after], [id, Infinity], true);

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;
  #everOpened = false;
  /** @type {Set<IDBTransaction>} */
  #underWay = new Set();
  /** @type {Promise<unknown> | undefined} Pending while the page is put away. */
  #away;
  #tabs = new BroadcastChannel(NAME);

  /** @param {(id: string) => void} onChange Told when another tab has written to a table. */
  constructor(onChange) {
    this.#tabs.onmessage = ({ data }) => onChange(data);
    // WebKit freezes a page that it keeps for Back, and a transaction that is open just then locks every
    // later page out of the database. A worker cannot end one in time, so this class runs in the page.
    addEventListener("pagehide", () => {
      this.#away = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
      for (const transaction of this.#underWay) {
        try {
          transaction.abort();
        } catch {
          // It is already being committed, and ends by itself.
        }
      }
      this.#close();
    });
  }

  /**
   * Store all of the changes. False, with nothing stored, if any table is not at its `base`.
   * @param {string} text
   */
  async write(text) {
    /** @type {Change[]} */
    const changes = JSON.parse(text);
    const written = await this.#transact("readwrite", async (heads, log) => {
      for (const { base, head } of changes) {
        if (((await result(heads.get(head.id)))?.version ?? null) !== base) return false;
      }
      for (const { head, entries } of changes) {
        heads.put(head);
        const first = head.version - entries.length + 1;
        // A table that was deleted and restored while storage was full still has its old log here.
        log.delete(logOf(head.id, head.setup ? head.version : 0));
        if (head.setup)
          for (const [index, entry] of entries.entries()) log.put(entry, [head.id, first + index]);
      }
      return true;
    });
    if (written) for (const { head } of changes) this.#tabs.postMessage(head.id);
    return written;
  }

  /**
   * @param {string} id
   * @param {number} after
   */
  read(id, after) {
    return this.#read({ head: null, entries: [] }, async (heads, log) => ({
      head: (await result(heads.get(id))) ?? null,
      entries: await result(log.getAll(logOf(id, after))),
    }));
  }

  heads() {
    return this.#read([], (heads) => result(heads.getAll()));
  }

  /** @param {string} id A deleted table's. */
  forget(id) {
    return this.#transact("readwrite", async (heads) => {
      if (!(await result(heads.get(id)))?.setup) heads.delete(id);
      return true;
    });
  }

  /**
   * @param {object} nothing What a browser that refuses all storage holds.
   * @param {(heads: IDBObjectStore, log: IDBObjectStore) => Promise<object>} work
   */
  async #read(nothing, work) {
    return JSON.stringify(
      (await this.#transact("readonly", work)) ?? (this.#everOpened ? undefined : nothing),
    );
  }

  /**
   * Safari can drop a connection while a page is in the background, so a failure gets one try on a new one.
   * @template Value
   * @param {IDBTransactionMode} mode
   * @param {(heads: IDBObjectStore, log: IDBObjectStore) => Promise<Value>} work
   */
  async #transact(mode, work) {
    for (let tries = 2; tries > 0; tries--) {
      try {
        await this.#away;
        const database = await this.#open();
        await this.#away;
        const transaction = database.transaction(["heads", "log"], mode, { durability: "strict" });
        this.#underWay.add(transaction);
        const committed = new Promise((oncomplete, onabort) =>
          Object.assign(transaction, { oncomplete, onabort }),
        ).finally(() => this.#underWay.delete(transaction));
        const working = work(transaction.objectStore("heads"), transaction.objectStore("log")).catch(
          (error) => {
            transaction.abort();
            throw error;
          },
        );
        return (await Promise.all([working, committed]))[0];
      } catch {
        this.#close();
      }
    }
  }

  #open() {
    this.#opening ??= (async () => {
      const request = indexedDB.open(NAME, VERSION);
      request.onupgradeneeded = () => upgrade(request.result);
      const database = await result(request);
      database.onversionchange = () => this.#close(); // A newer Frogpond in another tab waits for this.
      this.#everOpened = true;
      return database;
    })();
    return this.#opening;
  }

  #close() {
    this.#opening?.then((database) => database.close()).catch(() => {});
    this.#opening = undefined;
  }
}
