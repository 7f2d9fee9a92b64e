/** How a player gets on with finding a number's slot, and when another step is worth offering. */

import { asCount } from "./results.js";

/** The slot glows; numerals are matched; the card has only things to count; the backs are blank too. */
export const STEPS = ["show", "look", "things", "blank"];
/** For someone who needs no exercise: forced steps play themselves. */
export const QUICK = "quick";
export const LEVELS = [...STEPS, QUICK];
export const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8];

const UP = { of: 10, right: 9 };
const DOWN = { of: 6, wrong: 4 };
/** Fewer cards than this say nothing about a number. */
const FEWEST_TO_JUDGE = 3;

/**
 * @typedef {"found" | "missed" | "shown"} Outcome The first tap was on the right slot with nothing to show it;
 *   it was on another slot; or it was on the right one while that glowed.
 * @typedef {Record<Outcome, number>} Tally
 *
 * @typedef {object} Counting
 * @property {number} count
 * @property {Record<number, Tally>} numbers
 * @property {string} step The one at which `recent` was played.
 * @property {boolean[]} recent Whether each of the latest cards went well.
 * @property {string} last Names the card that was counted last, so that a second tap on it counts nothing.
 */

/**
 * @param {any} stored
 * @returns {Counting}
 */
export function asCounting(stored) {
  const tally = (/** @type {any} */ each) => ({
    found: asCount(each?.found),
    missed: asCount(each?.missed),
    shown: asCount(each?.shown),
  });
  return {
    count: asCount(stored?.count),
    numbers: Object.fromEntries(NUMBERS.map((number) => [number, tally(stored?.numbers?.[number])])),
    step: `${stored?.step}`,
    recent: Array.isArray(stored?.recent) ? stored.recent.map(Boolean) : [],
    last: `${stored?.last}`,
  };
}

/**
 * @param {any} stored
 * @param {{card: string, number: number, step: string, outcome: Outcome}} attempt
 */
export function withAttempt(stored, { card, number, step, outcome }) {
  const counting = asCounting(stored);
  if (counting.last === card) return counting;
  counting.numbers[number][outcome]++;
  // At the first step the slot always glows, so following the glow is all that can be done.
  const well = outcome === "found" || (outcome === "shown" && step === STEPS[0]);
  const recent = [...(counting.step === step ? counting.recent : []), well].slice(-UP.of);
  return { ...counting, count: counting.count + 1, step, recent, last: card };
}

/**
 * @param {any} stored
 * @param {string} step
 * @returns {string | null} The step above or below, if the latest cards speak for it.
 */
export function stepToOffer(stored, step) {
  const counting = asCounting(stored);
  if (counting.step !== step) return null;
  const place = STEPS.indexOf(step);
  if (counting.recent.length === UP.of && counting.recent.filter(Boolean).length >= UP.right)
    return STEPS[place + 1] ?? null;
  const wrong = counting.recent.slice(-DOWN.of).filter((well) => !well).length;
  return wrong >= DOWN.wrong ? (STEPS[place - 1] ?? null) : null;
}

/** @param {any} stored After an answer, the next offer has to be earned afresh. */
export const withOfferAnswered = (stored) => ({ ...asCounting(stored), recent: [] });

/**
 * A slot that glowed says nothing about knowing its number, so such cards are left out.
 * @param {Tally} tally
 * @returns {"known" | "mixed" | "missed" | "unknown"}
 */
export function verdictOn({ found, missed }) {
  if (found + missed < FEWEST_TO_JUDGE) return "unknown";
  if (found >= 4 * missed) return "known";
  return found > missed ? "mixed" : "missed";
}
