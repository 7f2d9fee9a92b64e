/** What the study of both games found, put to use: how long a game takes, and how to make it fair. */

/** @import {Form} from "./seats.js" */

import { button, h, icon } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { FULL_ROW } from "./plan.js";

/**
 * @typedef {object} Findings
 * @property {{actions: Record<number, Record<number, number>>, handicap: number}} frogiz Actions by players and row.
 * @property {{actions: number, fairest: Record<string, unknown>}} pifrog
 */

// The number of actions is measured. A family's pace is a guess.
const SECONDS_AN_ACTION = { frogiz: 2, pifrog: 8 };

/** @param {Form} form */
export function expectedLength({ game, plan, findings }) {
  // The shortest row is usually the one that ends the game.
  const row = Math.min(...plan.seats.map((seat) => seat.row));
  const seconds =
    game === "frogiz"
      ? findings.frogiz.actions[plan.seats.length][row] * SECONDS_AN_ACTION.frogiz
      : findings.pifrog.actions * SECONDS_AN_ACTION.pifrog * (plan.match ? 2 : 1);
  const step = seconds < 600 ? 1 : 5;
  const minutes = Math.max(1, step * Math.round(seconds / 60 / step));
  const unit = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "minute" });
  return h("p", { class: "expected" }, icon("tortoise"), _("About {time}", { time: unit.format(minutes) }));
}

/** @param {Form} form */
export function fairnessButton(form) {
  const { plan, findings } = form;
  const longest = Math.max(...plan.seats.map((seat) => seat.row));
  const shorter = Math.max(1, Math.round((longest * findings.frogiz.handicap) / FULL_ROW));
  const { fairest } = findings.pifrog;
  const frogiz = form.game === "frogiz";
  const on = frogiz
    ? plan.seats[plan.youngest].row < longest
    : Object.entries(fairest).every(([name, value]) => plan.rules[name] === value);
  const press = () => {
    if (frogiz) {
      for (const seat of plan.seats) seat.row = longest;
      if (!on) plan.seats[plan.youngest].row = Math.max(1, Math.min(shorter, longest - 1));
    } else plan.rules = { setup: plan.rules.setup, ...(on ? {} : fairest) };
    form.redraw();
  };
  const label = frogiz ? _("A head start for the youngest") : _("Fairest rules");
  const choice = button(on ? "check" : "equal", label, press, on ? "go" : "");
  choice.ariaPressed = `${on}`;
  return choice;
}
