/** The clock on the set-up form, for a game that is played with one. */

/** @import {Child} from "../../kit/view.js" */
/** @import {Plan} from "./plan.js" */

import { choice, numberField } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { isSame } from "../../storage/same.js";

/** @typedef {{seconds: number, increment: number}} TimeControl */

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
 * @param {Pick<Plan, "clock">} plan
 * @param {() => void} onchange
 * @returns {() => Child} A view.
 */
export function clockForm(plan, onchange) {
  // A typed time may happen to be a usual one, and its fields must then stay.
  let isTyping = false;

  /** @param {number} kind */
  function choose(kind) {
    plan.clock = kind === NONE ? null : { ...(USUAL[kind] ?? plan.clock ?? FIRST_OTHER) };
    isTyping = kind === OTHER;
    onchange();
  }

  /** @param {Partial<TimeControl>} change */
  function type(change) {
    Object.assign(plan.clock ?? {}, change);
    isTyping = true;
    onchange();
  }

  return () => {
    const { clock } = plan;
    const usual = USUAL.findIndex((each) => isSame(each, clock));
    const chosen = clock && (isTyping || usual === NONE) ? OTHER : usual;
    const kinds = [
      { value: NONE, label: _("No clock") },
      ...USUAL.map(({ seconds, increment }, value) => ({
        value,
        picture: h("strong", {}, amount("minute", seconds / 60)),
        label: _("+ {time} a move", { time: amount("second", increment) }),
      })),
      { value: OTHER, label: _("Another time") },
    ];
    return [
      choice(_("Time for each side"), kinds, chosen, choose, "time-controls"),
      clock &&
        chosen === OTHER && [
          numberField(_("Minutes for each side"), clock.seconds / 60, MINUTES, (minutes) =>
            type({ seconds: 60 * Number(minutes) }),
          ),
          numberField(_("Seconds added for each move"), clock.increment, INCREMENT, (seconds) =>
            type({ increment: Number(seconds) }),
          ),
        ],
      clock &&
        h(
          "p",
          {},
          _("Each side's set-up and first move are free for a minute. Whoever runs out of time loses."),
        ),
    ];
  };
}
