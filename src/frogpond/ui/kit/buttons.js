/** Buttons. Each is known by its words, so a tap that began on one never ends on another that took its place. */

/** @import {Attributes, Child, Shown} from "./view.js" */

import { icon } from "./art.js";
import { cloneElement } from "./preact.js";
import { h, redraw } from "./view.js";

/**
 * @typedef {(picture: string | Child, label: string, onclick: (event: MouseEvent) => unknown, className?: string,
 *   attributes?: Attributes) => Shown} Button A picture that is a text names an icon.
 */

/** @type {WeakSet<EventTarget>} */
const waiting = new WeakSet();

/**
 * A button whose handler returns a promise ignores taps until that has settled.
 * @param {(event: MouseEvent) => unknown} onclick
 */
const oneAtATime = (onclick) => async (/** @type {MouseEvent} */ event) => {
  const pressed = /** @type {EventTarget} */ (event.currentTarget);
  const answer = waiting.has(pressed) || onclick(event);
  if (!(answer instanceof Promise)) return;
  waiting.add(pressed);
  try {
    await answer;
  } finally {
    waiting.delete(pressed);
    redraw();
  }
};

/** @param {string | Child} picture */
export const pictureOf = (picture) => (typeof picture === "string" ? icon(picture) : picture);

/** @type {(label: string, onclick: Parameters<Button>[2], attributes: Attributes, ...children: Child[]) => Shown} */
export const pressable = (label, onclick, attributes, ...children) =>
  h("button", { key: label, type: "button", onclick: oneAtATime(onclick), ...attributes }, ...children);

/** @type {Button} */
export const button = (picture, label, onclick, className = "", attributes = {}) =>
  pressable(
    label,
    onclick,
    { class: `button ${className}`, ...attributes },
    pictureOf(picture),
    h("span", {}, label),
  );

/** @type {Button} Its words are for screen readers and the tooltip. */
export function roundButton(picture, label, onclick, className = "", attributes = {}) {
  const named = { class: `button round ${className}`, "aria-label": label, title: label };
  return pressable(label, onclick, { ...named, ...attributes }, pictureOf(picture));
}

/** @type {(picture: Child, label: string, onclick: () => unknown, attributes?: Attributes, note?: Child) => Shown} */
export const tile = (picture, label, onclick, attributes = {}, note = null) =>
  pressable(label, onclick, { class: "tile", ...attributes }, picture, label, note);

/** @param {Child[]} buttons */
export const buttonRow = (...buttons) => h("div", { class: "button-row" }, ...buttons);

/** @param {Child[]} children */
export const stack = (...children) => h("div", { class: "stack" }, ...children);

/** @param {Shown} control It counts both halves of a double tap, as a step, a + or a − must. */
export const repeatable = (control) => cloneElement(control, { "data-repeats": true });
