/**
 * The life of the screen on show. Screens share one JavaScript realm, so whatever a screen waits for goes
 * through here, and never comes once the screen has been left.
 */

let screen = new AbortController();

/** It is aborted when the screen that is now on show is left. */
export const screenSignal = () => screen.signal;

/** End the present screen's life, and begin the next one's. */
export function leaveScreen() {
  screen.abort();
  screen = new AbortController();
}

/**
 * @template Value
 * @param {Promise<Value>} promise
 * @returns {Promise<Value>} It never settles if the screen is left first, so the code after it never runs.
 */
export function whileOpen(promise) {
  const { signal } = screen;
  return new Promise((resolve, reject) => {
    promise.then(
      (value) => signal.aborted || resolve(value),
      (error) => signal.aborted || reject(error),
    );
  });
}

/**
 * `setTimeout`, for as long as the screen is open.
 * @param {() => unknown} callback
 * @param {number} milliseconds
 */
export function later(callback, milliseconds) {
  const { signal } = screen;
  return setTimeout(() => signal.aborted || callback(), milliseconds);
}

/** A controller for work that may be given up early. Leaving the screen aborts it too. */
export function screenController() {
  const controller = new AbortController();
  screen.signal.addEventListener("abort", () => controller.abort(), { signal: controller.signal });
  return controller;
}
