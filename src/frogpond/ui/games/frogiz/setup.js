/** Frogiz on the set-up form: the length of each row, help levels, and a head start for the youngest. */

/** @import {Form, PlannedSeat} from "../../features/setup/plan.js" */
/** @import {Shown} from "../../kit/view.js" */

import { USUAL_HELP } from "../../features/players/player.js";
import { ensurePlayer, isSiblings, peopleIn } from "../../features/setup/plan.js";
import { addSeat } from "../../features/setup/seats.js";
import { art } from "../../kit/art.js";
import { button, repeatable, roundButton } from "../../kit/buttons.js";
import { choice } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { h, range } from "../../kit/view.js";
import { recall, remember, roster } from "../../storage/device.js";
import { QUICK } from "./counting.js";
import { chooseLevel, LEVEL_NAMES, levelChoice, levelOf, seatHelp } from "./help_levels.js";

export const FULL_ROW = 8;
const [SHORT_ROW, MEDIUM_ROW] = [3, 5];
const MOST_PLAYERS = 4;
const HEAD_START = "headStart:frogiz";
// The number of actions is measured. A family's pace is a guess.
const SECONDS_AN_ACTION = 2;

/** @param {PlannedSeat[]} seats */
const longestRow = (seats) => Math.max(...seats.map((seat) => seat.row));

/** @param {PlannedSeat[]} seats */
const shortestRow = (seats) => Math.min(FULL_ROW, ...seats.map((seat) => seat.row));

/** @param {any} value */
const isRow = (value) => Number.isInteger(value) && value >= 1 && value <= FULL_ROW;

/** @param {string} player How many cards shorter their row is. */
function headStartOf(player) {
  const cards = recall(HEAD_START, 0, player);
  return isRow(cards) && cards < FULL_ROW ? cards : 0;
}

/**
 * Change the game's length, and keep each head start. One that a short game has no room for is remembered
 * in `fullHeadStart`, for when the game is made longer again.
 * @param {PlannedSeat[]} seats
 * @param {number} length
 */
function setLength(seats, length) {
  const longest = longestRow(seats);
  for (const seat of seats) {
    const headStart = seat.fullHeadStart ?? longest - seat.row;
    setRow(seat, Math.max(1, length - headStart));
    if (headStart >= length) seat.fullHeadStart = headStart;
  }
}

/**
 * @param {PlannedSeat} seat
 * @param {number} row
 */
function setRow(seat, row) {
  seat.row = row;
  delete seat.fullHeadStart;
}

/**
 * @param {number} row
 * @param {(row: number) => void} onchange
 */
export function lengthChoice(row, onchange) {
  const pads = (/** @type {number} */ count) =>
    h("span", { class: "pads" }, ...range(count).map(() => art("frogiz", "lilypad")));
  const lengths = [
    { value: SHORT_ROW, label: _("Short"), picture: pads(SHORT_ROW) },
    { value: MEDIUM_ROW, label: _("Medium"), picture: pads(MEDIUM_ROW) },
    { value: FULL_ROW, label: _("Whole game"), picture: pads(FULL_ROW) },
  ];
  return choice(_("How long?"), lengths, row, onchange);
}

/** @type {import("../../app/types.js").GameSetup} */
export const setup = {
  mostSeats: MOST_PLAYERS,
  offersLength: true,

  seatFields(others, { row, fullHeadStart }) {
    if (!isRow(row)) return { row: others.length ? longestRow(others) : FULL_ROW };
    return row === 1 && isRow(fullHeadStart) && fullHeadStart < FULL_ROW ? { row, fullHeadStart } : { row };
  },

  keepHeadStart(plan, change) {
    const length = longestRow(plan.seats);
    const before = plan.seats[plan.youngest];
    const { row, fullHeadStart } = before;
    change();
    if (row === length) return;
    const youngest = plan.seats[plan.youngest];
    if (youngest.row === length) {
      setRow(before, length);
      Object.assign(youngest, { row, fullHeadStart });
    }
    // Whoever had the full row may have left.
    const others = plan.seats.filter((seat) => seat !== youngest);
    const longest = longestRow(others);
    for (const seat of others) if (seat.row === longest) setRow(seat, length);
  },

  quickSeats({ seats }) {
    const length = longestRow(seats);
    const own = seats.filter((seat) => !isSiblings(seat));
    const mine = Math.min(length, shortestRow(peopleIn({ seats: own })));
    return [{ row: mine }, { row: mine < length ? length : Math.min(length, shortestRow(own)) }];
  },

  ownHeadStart({ seats }, seat, player) {
    const [cards, length] = [headStartOf(player), longestRow(seats)];
    setRow(seat, Math.max(1, length - cards));
    if (cards >= length) seat.fullHeadStart = cards;
  },

  noteHeadStarts({ seats }) {
    for (const { player, fullHeadStart, row } of peopleIn({ seats }))
      if (player) remember(HEAD_START, fullHeadStart ?? longestRow(seats) - row, player);
  },

  differences({ seats }) {
    const [{ row: mine }, { row: theirs }] = seats;
    const length = longestRow(seats);
    return [
      ![SHORT_ROW, MEDIUM_ROW, FULL_ROW].includes(length) &&
        _("Cards in the row: {count}", { count: length }),
      mine !== theirs && _("A head start: {mine} against {theirs}", { mine, theirs }),
      levelOf(roster.current) === QUICK && `${_("Help")}: ${LEVEL_NAMES[QUICK]}`,
    ].filter((words) => words !== false);
  },

  makeUsual({ seats }) {
    for (const seat of seats) if (!isSiblings(seat)) setRow(seat, FULL_ROW);
    // A counting step is a child's progress, and no departure from the usual game.
    if (levelOf(roster.current) === QUICK) chooseLevel(roster.current, USUAL_HELP);
  },

  options: ({ youngest, seats }) => ({ first: youngest, row: seats.map((seat) => seat.row) }),

  lengthChoice: ({ plan, save }) =>
    lengthChoice(longestRow(plan.seats), (row) => {
      setLength(plan.seats, row);
      save();
    }),

  expectedSeconds({ plan: { seats }, findings }) {
    // The shortest row is usually the one that ends the game.
    return findings.actions[seats.length][shortestRow(seats)] * SECONDS_AN_ACTION;
  },

  fairness({ plan: { seats, youngest }, findings }) {
    const on = seats[youngest].row < longestRow(seats);
    // A row of one leaves no room for a head start.
    const longest = Math.max(2, longestRow(seats));
    const shorter = Math.round((longest * findings.handicap) / FULL_ROW);
    const toggle = () => {
      for (const seat of seats) setRow(seat, longest);
      if (!on) seats[youngest].row = Math.max(1, Math.min(shorter, longest - 1));
    };
    return { label: _("A head start for the youngest"), on, toggle };
  },

  seatHeading: (number) => ({ title: _("Player {number}", { number: number + 1 }) }),

  seatControls: (form, seat) => [rowLength(form, seat), seat.kind === "here" && ownLevel(form, seat)],

  seatsButton: (form) =>
    form.plan.seats.length < MOST_PLAYERS && button("plus", _("Add a player"), () => addSeat(form)),
};

/**
 * @param {Form} form
 * @param {PlannedSeat} seat
 */
function ownLevel(form, seat) {
  return levelChoice(_("Help"), seat.player ? levelOf(seat.player) : seat.help, (level) => {
    seat.help = seatHelp(level);
    chooseLevel(ensurePlayer(seat), level);
    form.save();
  });
}

/**
 * @param {Form} form
 * @param {PlannedSeat} seat
 */
function rowLength(form, seat) {
  /** @type {(by: number, picture: string, label: string) => Shown} */
  const stepButton = (by, picture, label) =>
    roundButton(picture, label, () => {
      setRow(seat, Math.min(FULL_ROW, Math.max(1, seat.row + by)));
      form.save();
    });
  const cards = range(seat.row).map((index) => art("frogiz", `card-${index + 1}`));
  return h(
    "div",
    { class: "row-length", dir: "ltr" },
    repeatable(stepButton(-1, "minus", _("A shorter row"))),
    h(
      "span",
      { class: "mini-row", role: "img", "aria-label": _("Cards in the row: {count}", { count: seat.row }) },
      ...cards,
    ),
    repeatable(stepButton(1, "plus", _("A longer row"))),
  );
}
