/** Requests to the server, with their time limits and retries. */

import { _, sentence } from "../../kit/i18n.js";
import { Refusal } from "../../kit/refusal.js";
import { ownServer } from "./device_key.js";
import { randomText, remote } from "./remote.js";

const TIMEOUT_MS = 10_000;
/** The first search on a server waits for its engine to be compiled. */
export const SEARCH_TIMEOUT_MS = 180_000;
const BUSY_PATIENCE_MS = 120_000;

/** Nothing is known of the request's fate, so only sending it again can settle it. */
export const unanswered = () => new Refusal("unanswered", _("The pond cannot be reached just now."));

const wrongSite = () =>
  new Refusal(
    "wrong_site",
    sentence(
      _("the server does not accept this site; ask whoever runs it to update it, or to name this site"),
    ),
  );

/**
 * One request and the whole of its answer, whatever the status.
 * @param {string} path
 * @param {RequestInit} init
 */
export async function exchange(path, { signal, ...init }, timeout = TIMEOUT_MS) {
  signal?.throwIfAborted();
  // `AbortSignal.any` would do this, but it came only with Safari 17.4.
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeout);
  signal?.addEventListener("abort", abort);
  try {
    const response = await (remote ?? ownServer).fetch(path, { ...init, signal: controller.signal });
    return { response, text: await response.text() };
  } catch {
    const refused = !controller.signal.aborted && (await remote?.refusesThisSite(controller.signal));
    signal?.throwIfAborted();
    throw refused ? wrongSite() : unanswered();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * @typedef {object} Details
 * @property {object} [body] Bytes go as they are, and anything else as JSON.
 * @property {AbortSignal} [signal]
 * @property {number} [timeout] In milliseconds.
 */

/**
 * The text of an answer from the API.
 * @param {string} method
 * @param {string} path
 * @param {Details} [details]
 */
export const requestText = async (method, path, details) => (await answered(method, path, details)).text;

/**
 * The source for a picture of a QR code. On a static site, a picture's own request could not carry the token.
 * @param {string} path
 */
export const pictureAt = async (path) =>
  remote ? `data:image/svg+xml,${encodeURIComponent(await requestText("GET", path))}` : path;

/** @param {string} path A file, with the name that the server gives it. */
export async function requestFile(path) {
  const { response, text } = await answered("GET", path);
  const name = response.headers.get("Content-Disposition")?.split('"')[1] ?? "";
  // Reading the answer as text has dropped the byte order mark, which Excel needs.
  return { name, text: name.endsWith(".csv") ? `\ufeff${text}` : text };
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Details} [details]
 */
async function answered(method, path, { body, signal, timeout } = {}) {
  const isFile = body instanceof Uint8Array;
  const content = body && {
    headers: { "Content-Type": isFile ? "text/plain" : "application/json" },
    body: isFile ? /** @type {BodyInit} */ (body) : JSON.stringify(body),
  };
  const { response, text } = await patiently(path, { method, signal, ...content }, timeout);
  if (response.ok) return { response, text };
  const { code, detail } = parse(text);
  throw new Refusal(code, sentence(`${detail}`));
}

/**
 * An exchange that is tried again while the server is too busy for it, which means that nothing was done.
 * @type {typeof exchange}
 */
async function patiently(path, init, timeout) {
  const giveUpAt = Date.now() + BUSY_PATIENCE_MS;
  for (let attempt = 1; ; attempt++) {
    const answer = await exchange(path, init, timeout);
    if (answer.response.status !== 429 || Date.now() >= giveUpAt) return answer;
    const asked = Number(answer.response.headers.get("Retry-After")) || 0;
    await pause(1000 * asked + backoff(attempt));
  }
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @type {(method: string, path: string, details?: Details) => Promise<any>} */
export const request = async (method, path, details) => parse(await requestText(method, path, details));

/** @param {string} text What is not JSON comes from a proxy, while the server behind it is away. */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw unanswered();
  }
}

/**
 * Send a change until it is answered. Every try has the same request id, so it counts only once.
 * @param {string} path
 * @param {object} change
 * @param {(attempt: number) => boolean} [tryAgain] Asked after each try that gets no answer.
 */
export async function send(path, change, tryAgain = (attempt) => attempt < 3) {
  const body = { ...change, request_id: randomText() };
  for (let attempt = 1; ; attempt++) {
    try {
      return await request("POST", path, { body });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "unanswered" && tryAgain(attempt))) throw error;
      await pause(backoff(attempt));
    }
  }
}

/**
 * Milliseconds before another try. The spread keeps devices from returning all at once after a restart.
 * @param {number} attempt
 */
export const backoff = (attempt) => Math.min(3000, 200 * 2 ** attempt) * (0.5 + Math.random() / 2);
