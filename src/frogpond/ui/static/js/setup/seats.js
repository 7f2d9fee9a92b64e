/** The set-up page's seats: who sits in each, and who is youngest. */

/** @import {Form, Plan, PlannedSeat} from "./plan.js" */

import { backend } from "../backend/backend.js";
import { ANIMALS, faceOf, nameOf } from "../lib/characters.js";
import { art, button, h, icon, roundButton } from "../lib/dom.js";
import { nameField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { animalTiles, botTiles } from "../lib/pickers.js";
import { asPlayer, isUnsettled, me, playerName } from "../lib/player.js";
import { serverNote } from "../lib/server_note.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { roster } from "../lib/storage.js";
import { plannedSeat } from "./plan.js";

/** @param {Form} form */
export function seatCards(form) {
  const cards = form.plan.seats.map((seat, number) => seatCard(form, seat, number));
  return h("div", { class: "seat-cards" }, ...cards);
}

/** @param {Form} form */
export function addSeat({ game, plan, redraw }) {
  const free = freeAnimals(plan);
  const player = roster.ids().find((id) => free.includes(me(id).animal));
  const seat = plannedSeat(game, plan.seats, player ? me(player) : { animal: free[0] });
  plan.seats.push(seat);
  if (player) game.setup.ownHeadStart?.(plan, seat, player);
  redraw();
}

/**
 * @param {Form} form
 * @param {() => void} change
 */
function rearrange({ game, plan, redraw }, change) {
  if (game.setup.keepHeadStart) game.setup.keepHeadStart(plan, change);
  else change();
  redraw();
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
  const { title, picture } = game.setup.seatHeading(number);
  const rename = (/** @type {string} */ typed) => {
    seat.name = typed;
    form.save();
  };
  const remove = () =>
    rearrange(form, () => {
      plan.seats.splice(number, 1);
      plan.youngest = plan.youngest === number ? 0 : plan.youngest - Number(plan.youngest > number);
    });
  const youngest = h("input", {
    type: "radio",
    name: "youngest",
    checked: plan.youngest === number,
    onchange: () =>
      rearrange(form, () => {
        plan.youngest = number;
      }),
  });
  return h(
    "section",
    { class: "seat-card panel", "aria-label": title },
    picture && h("h3", {}, picture, title),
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
        ? nameField(_("Name"), seat.name, ANIMALS[seat.animal] ?? "", rename)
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
    ...game.setup.seatControls(form, seat),
  );
}

/** @param {string} animal It goes by its player's name, if it has one. */
function labelOf(animal) {
  const player = roster.withCreature(animal);
  return player ? playerName(player) : ANIMALS[animal];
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
  /** @param {string} animal Someone who already has it sits down, with their own help and head start. */
  const sitAs = (animal) => {
    const [leaver, player] = [roster.withCreature(seat.animal), roster.withCreature(animal)];
    if (player && player !== leaver) form.game.setup.ownHeadStart?.(form.plan, seat, player);
    const stranger = leaver && !isUnsettled(leaver) ? asPlayer({ animal }) : { animal };
    sit({ kind: "here", ...(player ? me(player) : stranger) });
  };
  openSheet(
    _("Who plays here?"),
    h("h3", {}, icon("person"), _("Someone on this device")),
    animalTiles(freeAnimals(form.plan, seat), sitAs, labelOf),
    backend.playsByLink
      ? button("link", _("A friend, by link"), () => sit({ kind: "open", animal: "" }))
      : serverNote(),
    h("h3", {}, icon("robot"), _("The computer")),
    botTiles(form.choices.bots, (bot) => sit({ kind: "bot", bot, animal: "" })),
  );
}
