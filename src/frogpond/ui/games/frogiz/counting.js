/** How a player gets on with finding a number's slot, and when another step is worth offering. */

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
 * @typedef {"found" | "missed" | "shown"} Outcome With nothing to show the slot, the first tap was on it, or on
 *   another. Or the slot had already glowed.
 * @typedef {Record<Outcome, number>} Tally
 * @typedef {{step: string, well: boolean[]}} Streak Whether each of the latest cards at one step went well.
 */

/**
 * What the first tap for a number card says. A slip of the finger beside a glowing slot says nothing about
 * knowing the number.
 * @param {string} step
 * @param {boolean} lit Whether the slot had glowed.
 * @param {boolean} right
 * @returns {{outcome: Outcome, well: boolean}}
 */
export function judgeTap(step, lit, right) {
  // At the first step the slot always glows, so following the glow is all that can be done.
  if (step === STEPS[0]) return { outcome: "shown", well: right };
  if (lit) return { outcome: "shown", well: false };
  return { outcome: right ? "found" : "missed", well: right };
}

/**
 * @param {Record<string, number>} totals A player's.
 * @param {number} number
 * @returns {Tally}
 */
export function tallyOf(totals, number) {
  const [found, missed, shown] = ["found", "missed", "shown"].map((name) => totals[`${name}:${number}`] ?? 0);
  return { found, missed, shown };
}

/**
 * @param {Streak | null} streak
 * @param {string} step
 * @param {boolean} well
 * @returns {Streak}
 */
export function withCard(streak, step, well) {
  return { step, well: [...(streak?.step === step ? streak.well : []), well].slice(-UP.of) };
}

/**
 * @param {Streak | null} streak
 * @param {string} step
 * @returns {string | null} The step above or below, if the latest cards speak for it.
 */
export function stepToOffer(streak, step) {
  if (streak?.step !== step) return null;
  const place = STEPS.indexOf(step);
  if (streak.well.length === UP.of && streak.well.filter(Boolean).length >= UP.right)
    return STEPS[place + 1] ?? null;
  const wrong = streak.well.slice(-DOWN.of).filter((well) => !well).length;
  return wrong >= DOWN.wrong ? (STEPS[place - 1] ?? null) : null;
}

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
