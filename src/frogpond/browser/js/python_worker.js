/** The worker that runs the service. It starts Python, and passes messages between the page and worker.py. */

import { watchDownloads } from "./downloads.js";
import { Engines } from "./engines.js";
import { download, install, startPython } from "./python_runtime.js";

/**
 * @typedef {{language: string, bytes: number, maxTouchPoints: number}} Start The page's first message.
 *   `bytes` is how much there is to download, or 0 if it is all stored already.
 * @typedef {{number: number, name?: string, given?: string, file?: Uint8Array, changed?: string}} Call
 *   With no name, it cancels one. `changed` names a table that another tab has written to.
 */

/** @param {object} message */
const tell = (message) => postMessage(JSON.stringify(message));

/** @type {Map<number, (answer: unknown) => void>} */
const asked = new Map();
let questions = 0;

/** @param {string} method One of database.js, which runs in the page. */
function ask(method) {
  return (/** @type {unknown[]} */ ...given) =>
    new Promise((resolve) => {
      asked.set(++questions, resolve);
      tell({ question: questions, method, given });
    });
}

const database = { write: ask("write"), read: ask("read"), heads: ask("heads"), forget: ask("forget") };

/** @param {Start} start */
async function startService({ language, bytes, maxTouchPoints }) {
  // Pyodide avoids WebAssembly's garbage collection on iOS, where it has crashed. It tells an iPad from a
  // Mac by this property, which a worker does not have.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  /** @type {(archive: string) => Promise<string>} */
  const messagesOf = (archive) => download(`${archive}.${language}.json`).then((response) => response.text());
  const watching = new AbortController();
  const report = (/** @type {number} */ loaded) => tell({ progress: Math.min(1, loaded / bytes) });
  const [python, messages] = await Promise.race([
    watchDownloads(bytes ? report : null, watching.signal),
    Promise.all([startPython(), messagesOf("frogpond")]),
  ]);
  watching.abort();
  const post = (/** @type {string} */ text) => postMessage(text);
  /** @type {(archive: string) => Promise<string>} */
  const fetchArchive = async (archive) =>
    (await Promise.all([messagesOf(archive), install(python, archive)]))[0];
  const worker = python
    .pyimport("frogpond.browser.worker")
    .Worker(database, new Engines(new URL("../engine/", import.meta.url).href), messages, post, fetchArchive);

  /** @param {Call} call */
  return ({ number, name, given, file, changed }) => {
    if (changed) return worker.changed(changed);
    if (name) worker.call(number, name, given, file);
    else worker.cancel(number);
  };
}

/** @param {MessageEvent<Start>} event */
self.onmessage = ({ data: start }) => {
  const started = startService(start);
  started.then(
    () => tell({ ready: true }),
    (error) => tell({ failed: `${error}` }),
  );
  /** @param {MessageEvent<Call | {question: number, stored: unknown}>} event */
  self.onmessage = ({ data }) => {
    if ("question" in data) {
      asked.get(data.question)?.(data.stored);
      asked.delete(data.question);
    } else
      started.then((pass) => pass(data)).catch((error) => tell({ number: data.number, failed: `${error}` }));
  };
};
