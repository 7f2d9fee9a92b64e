/** Requests to the server. */

import { _, sentence } from "./i18n.js";

const TIMEOUT_MS = 10_000;
/** The first search on a server waits for its engine to be compiled. */
export const SEARCH_TIMEOUT_MS = 180_000;

export class Refusal extends Error {
  /**
   * @param {number} status 0 when no answer came.
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** Whether nothing is known of the request's fate, so that only sending it again can settle it. */
  get unanswered() {
    return this.code === "unanswered";
  }
}

/** `crypto.randomUUID` is withheld over plain HTTP, as on a home network. */
export function requestId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] A Blob goes as it is, and anything else as JSON.
 * @param {number} [timeout] In milliseconds.
 * @returns {Promise<any>}
 */
export async function request(method, path, body, timeout = TIMEOUT_MS) {
  let response;
  let answer;
  try {
    response = await fetch(path, {
      method,
      headers:
        body === undefined
          ? {}
          : { "Content-Type": body instanceof Blob ? "text/plain" : "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(timeout),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal(0, "unanswered", _("The pond cannot be reached just now."));
  }
  if (!response.ok) throw new Refusal(response.status, answer.code, sentence(`${answer.detail}`));
  return answer;
}

/**
 * Send a change until it is answered. Every try has the same request id, so it counts only once.
 * @param {string} path
 * @param {object} body
 * @param {{tries?: number, onRetry?: () => void}} [options]
 */
export async function send(path, body, { tries = 3, onRetry } = {}) {
  const once = { ...body, request_id: requestId() };
  for (let attempt = 1; ; attempt++) {
    try {
      return await request("POST", path, once);
    } catch (error) {
      if (!(error instanceof Refusal && error.unanswered) || attempt >= tries) throw error;
      onRetry?.();
      await new Promise((resolve) => setTimeout(resolve, backoff(attempt)));
    }
  }
}

/**
 * Milliseconds before another try. The spread keeps devices from returning all at once after a restart.
 * @param {number} attempt
 */
export const backoff = (attempt) => Math.min(3000, 200 * 2 ** attempt) * (0.5 + Math.random() / 2);

/**
 * The words for an error that a player should see. Any other is a fault, and is thrown on.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
