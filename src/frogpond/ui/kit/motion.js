/** Movement, at the speed that this device has chosen. */

import { recall } from "../storage/device.js";
import { art } from "./art.js";
import { built } from "./elements.js";
import { later, whileOpen } from "./lifetime.js";

/** @type {Record<string, number>} */
const BEAT_MS = { slow: 700, normal: 400, fast: 180, instant: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The length of one change. Nobody is watching a hidden page, so it keeps up at once. */
export const beat = () => (document.hidden ? 0 : (BEAT_MS[recall("speed", "normal")] ?? 400));

export const moving = () => beat() > 0 && !reducedMotion.matches;

/** Whether a sheet is open over the table. Nothing plays itself behind one. */
export const covered = () => document.querySelector("dialog[open]") !== null;

/** @param {number} beats */
export async function pause(beats) {
  if (beat() > 0) await new Promise((resolve) => later(() => resolve(undefined), beats * beat()));
}

/**
 * With reduced motion nothing moves, but the time still passes, so that a turn can be followed.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} [beats]
 * @param {KeyframeAnimationOptions} [options]
 */
export async function animate(element, keyframes, beats = 1, options = {}) {
  if (!moving()) return pause(beats);
  const animation = element.animate(keyframes, {
    duration: beats * beat(),
    easing: "ease-in-out",
    ...options,
  });
  await whileOpen(animation.finished.catch(() => {}));
}

/** @param {Element} element */
export function wiggle(element) {
  if (reducedMotion.matches) return;
  element.animate(
    { rotate: ["0deg", "-7deg", "6deg", "-4deg", "2deg", "0deg"] },
    { duration: 400, composite: "add" },
  );
}

/** @param {Element} element */
export const bounce = (element, beats = 1, most = 1.18) =>
  animate(element, { scale: [1, most, 0.96, 1] }, beats);

/**
 * Point a hand at an element, or with null at nothing.
 * @param {Element | null | undefined} element
 */
export function pointAt(element) {
  document.querySelector(".pointer")?.remove();
  element?.append(built(art("icons", "hand", "pointer")));
}
