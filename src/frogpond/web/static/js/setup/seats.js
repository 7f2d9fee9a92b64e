/** The set-up page's seats: who sits in each, who is youngest, and how much help each gets. */

/** @import {Plan, PlannedSeat} from "./plan.js" */

import { ANIMALS, faceOf, nameOf } from "../lib/cast.js";
import { art, button, h, icon, range, roundButton } from "../lib/dom.js";
import { nameField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { animalTiles, botTiles } from "../lib/pickers.js";
import { helpChoice } from "../lib/player.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { FULL_ROW, plannedSeat } from "./plan.js";

const MOST_PLAYERS = 4;

/**
 * @typedef {object} Form
 * @property {string} game
 * @property {string[]} bots
 * @property {Plan} plan
 * @property {import("./findings.js").Findings} findings
 * @property {() => void} save
 * @property {() => void} redraw Save, and draw the form again.
 */

/** @param {Form} form */
export function seatCards(form) {
  const { plan, game } = form;
  const add = () => {
    const row = Math.max(...plan.seats.map((seat) => seat.row));
    plan.seats.push(plannedSeat({ animal: freeAnimals(plan)[0], row }));
    form.redraw();
  };
  const swap = () => {
    plan.seats.reverse();
    plan.youngest = 1 - plan.youngest;
    form.redraw();
  };
  return [
    h("div", { class: "seat-cards" }, ...plan.seats.map((seat, number) => seatCard(form, seat, number))),
    game === "pifrog" && button("swap", _("Swap sides"), swap),
    game === "frogiz" && plan.seats.length < MOST_PLAYERS && button("plus", _("Add a player"), add),
  ];
}

/**
 * @param {Plan} plan
 * @param {PlannedSeat} [asker]
 */
function freeAnimals(plan, asker) {
  const taken = plan.seats
    .filter((seat) => seat !== asker && seat.kind === "here")
    .map((seat) => seat.animal);
  return Object.keys(ANIMALS).filter((animal) => !taken.includes(animal));
}

/**
 * @param {Form} form
 * @param {PlannedSeat} seat
 * @param {number} number
 */
function seatCard(form, seat, number) {
  const { plan, game } = form;
  const name = nameOf(plan.seats, number);
  const title =
    game === "pifrog" ? [_("Pigs"), _("Frogs")][number] : _("Player {number}", { number: number + 1 });
  /** @type {(changes: Partial<PlannedSeat>) => void} */
  const keep = (changes) => {
    Object.assign(seat, changes);
    form.save();
  };
  const remove = () => {
    plan.seats.splice(number, 1);
    plan.youngest = plan.youngest === number ? 0 : plan.youngest - Number(plan.youngest > number);
    form.redraw();
  };
  const youngest = h("input", {
    type: "radio",
    name: "youngest",
    checked: plan.youngest === number,
    onchange: () => {
      plan.youngest = number;
      form.redraw();
    },
  });
  return h(
    "section",
    { class: "seat-card panel", "aria-label": title },
    game === "pifrog" && h("h3", {}, art("pifrog", ["pig", "frog"][number]), title),
    h(
      "div",
      { class: "seat-who" },
      h(
        "button",
        {
          type: "button",
          class: "who",
          "aria-label": _("Change who plays: {name}", { name }),
          onclick: () => pickSitter(form, seat),
        },
        faceOf(plan.seats, number),
        icon("swap"),
      ),
      seat.kind === "here"
        ? nameField(_("Name"), seat.name, ANIMALS[seat.animal] ?? "", (name) => keep({ name }))
        : h("strong", {}, seat.kind === "open" ? _("A friend, by link") : name),
      plan.seats.length > 2 && roundButton("close", _("Remove {name}", { name }), remove, "quiet"),
    ),
    h(
      "label",
      { class: "option youngest" },
      youngest,
      art("faces", "level1"),
      h("span", {}, _("Youngest, and so starts")),
    ),
    game === "frogiz" && rowStepper(form, seat),
    game === "frogiz" && seat.kind === "here" && helpChoice(_("Help"), seat.help, (help) => keep({ help })),
  );
}

/**
 * @param {Form} form
 * @param {PlannedSeat} seat
 */
function rowStepper(form, seat) {
  /** @type {(by: number, picture: string, label: string) => HTMLElement} */
  const stepButton = (by, picture, label) =>
    roundButton(picture, label, () => {
      seat.row = Math.min(FULL_ROW, Math.max(1, seat.row + by));
      form.redraw();
    });
  const cards = range(seat.row).map((index) => art("frogiz", `card-${index + 1}`));
  return h(
    "div",
    { class: "stepper", dir: "ltr" },
    stepButton(-1, "minus", _("A shorter row")),
    h(
      "span",
      { class: "mini-row", role: "img", "aria-label": _("Cards in the row: {count}", { count: seat.row }) },
      ...cards,
    ),
    stepButton(1, "plus", _("A longer row")),
  );
}

/**
 * @param {Form} form
 * @param {PlannedSeat} seat
 */
function pickSitter(form, seat) {
  /** @type {(changes: Partial<PlannedSeat>) => void} */
  const sit = (changes) => {
    closeSheet();
    Object.assign(seat, changes);
    form.redraw();
  };
  openSheet(
    _("Who plays here?"),
    h("h3", {}, icon("person"), _("Someone on this device")),
    animalTiles(freeAnimals(form.plan, seat), (animal) => sit({ kind: "here", animal })),
    button("link", _("A friend, by link"), () => sit({ kind: "open", animal: "" })),
    h("h3", {}, icon("robot"), _("The computer")),
    botTiles(form.bots, (bot) => sit({ kind: "bot", bot, animal: "" })),
  );
}
