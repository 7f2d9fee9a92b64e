/** The clock on the set-up form, for a game that is played with one. */

/** @import {GameSetup} from "../app/types.js" */
/** @import {Plan} from "./plan.js" */

import { fill, h } from "../lib/dom.js";
import { choice, numberField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { isSame } from "../lib/same.js";

/**
 * @typedef {{seconds: number, increment: number}} TimeControl
 * @typedef {GameSetup & {takesClock?: boolean}} TimedSetup
 */

/** @type {TimeControl[]} */
const USUAL = [
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
  { seconds: 900, increment: 10 },
];
const NONE = -1;
const OTHER = USUAL.length;
const FIRST_OTHER = { seconds: 1200, increment: 0 };
const MINUTES = { min: 1, max: 180, optional: false };
const INCREMENT = { min: 0, max: 180, optional: false };

/** @param {TimedSetup} setup */
export const takesClock = (setup) => setup.takesClock === true;

/**
 * @param {any} stored
 * @returns {TimeControl | null} Null unless the form could have made it.
 */
export function asTimeControl(stored) {
  /** @type {(value: number, limits: {min: number, max: number}) => boolean} */
  const within = (value, { min, max }) => Number.isInteger(value) && value >= min && value <= max;
  const { seconds, increment } = stored ?? {};
  const sound = Number.isInteger(seconds) && within(seconds / 60, MINUTES) && within(increment, INCREMENT);
  return sound ? { seconds, increment } : null;
}

/** @type {(unit: string, count: number) => string} */
const amount = (unit, count) =>
  new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit }).format(count);

/** @param {TimeControl} control */
export function clockWords({ seconds, increment }) {
  const parts = [amount("minute", seconds / 60), increment && amount("second", increment)];
  const time = parts.filter(Boolean).join(" + ");
  return _("Clock: {time}", { time });
}

/**
 * The controls. They draw themselves again, and leave the focus where it is.
 * @param {Pick<Plan, "clock">} plan
 * @param {() => void} onchange
 */
export function clockControls(plan, onchange) {
  const details = h("div", { class: "stack" });
  const usual = USUAL.findIndex((each) => isSame(each, plan.clock));
  const chosen = plan.clock && usual === NONE ? OTHER : usual;

  /** @param {number} kind */
  function drawDetails(kind) {
    const { clock } = plan;
    if (!clock) return fill(details);
    /** @param {Partial<TimeControl>} change */
    const set = (change) => {
      Object.assign(clock, change);
      onchange();
    };
    const fields = [
      numberField(_("Minutes for each side"), clock.seconds / 60, MINUTES, (minutes) =>
        set({ seconds: 60 * Number(minutes) }),
      ),
      numberField(_("Seconds added for each move"), clock.increment, INCREMENT, (seconds) =>
        set({ increment: Number(seconds) }),
      ),
    ];
    const rule = _("The clocks start once each side has moved. Whoever runs out of time loses.");
    fill(details, ...(kind === OTHER ? fields : []), h("p", {}, rule));
  }

  /** @param {number} kind */
  function choose(kind) {
    plan.clock = kind === NONE ? null : { ...(USUAL[kind] ?? plan.clock ?? FIRST_OTHER) };
    drawDetails(kind);
    onchange();
  }

  const kinds = [
    { value: NONE, label: _("No clock") },
    ...USUAL.map(({ seconds, increment }, value) => ({
      value,
      picture: h("strong", {}, amount("minute", seconds / 60)),
      label: _("+ {time} a move", { time: amount("second", increment) }),
    })),
    { value: OTHER, label: _("Another time") },
  ];
  drawDetails(chosen);
  return [choice(_("Time for each side"), kinds, chosen, choose, "time-controls"), details];
}
