/** The set-up page's seats: who sits in each, who is youngest, and the head start that goes to them. */

/** @import {Form, PlannedSeat} from "./plan.js" */

import { art, icon, stars } from "../../kit/art.js";
import { button, roundButton } from "../../kit/buttons.js";
import { choice } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { closeSheet, openSheet } from "../../kit/sheet.js";
import { h, range } from "../../kit/view.js";
import { roster } from "../../storage/device.js";
import { faceOf, nameOf } from "../players/characters.js";
import { botTiles, playerTiles } from "../players/pickers.js";
import { me } from "../players/player.js";
import { addPlayer } from "../players/player_strip.js";
import { canInvite, friendWords, serverNote } from "./friend.js";
import { freeAnimals, nextPerson, plannedSeat } from "./plan.js";

/** @param {Form} form */
export function seatCards(form) {
  const cards = form.plan.seats.map((seat, number) => seatCard(form, seat, number));
  return h("div", { class: "seat-cards" }, ...cards);
}

/** @param {Form} form */
export function addSeat({ game, plan, save }) {
  const seat = plannedSeat(game, plan.seats, nextPerson(plan));
  plan.seats.push(seat);
  if (seat.player) game.setup.ownHeadStart?.(plan, seat, seat.player);
  save();
}

/**
 * @param {Form} form
 * @param {() => void} change
 */
function rearrange({ game, plan, save }, change) {
  if (game.setup.keepHeadStart) game.setup.keepHeadStart(plan, change);
  else change();
  save();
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
      h("strong", {}, seat.kind === "open" ? friendWords() : name),
      plan.seats.length > 2 && roundButton("close", _("Remove {name}", { name }), remove, "quiet"),
    ),
    h(
      "label",
      { class: "option youngest" },
      youngest,
      art("faces", "youngest"),
      h("span", {}, _("Youngest, and so starts")),
    ),
    ...game.setup.seatControls(form, seat),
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
    Object.assign(seat, { player: "", name: "", animal: "", bot: "" }, changes);
    form.save();
  };
  /** @param {string} player They sit down with their own help and head start. */
  const seatPlayer = (player) => {
    if (player !== seat.player) form.game.setup.ownHeadStart?.(form.plan, seat, player);
    sit({ kind: "here", ...me(player) });
  };
  const elsewhere = form.plan.seats.flatMap((other) => (other === seat ? [] : other.player));
  const players = roster.ids().filter((id) => !elsewhere.includes(id));
  const unusedDuck = players.filter((id) => roster.isUnused(id)).map((id) => me(id).animal);
  const animals = [...unusedDuck, ...freeAnimals(form.plan, seat)];
  openSheet(
    _("Who plays here?"),
    h("h3", {}, icon("person"), _("Someone on this device")),
    players.length > 0 && playerTiles(players, seatPlayer),
    animals.length > 0 && button("plus", _("A new player"), () => addPlayer(seatPlayer, animals, elsewhere)),
    canInvite(form.game) ? button("link", friendWords(), () => sit({ kind: "open" })) : serverNote(),
    h("h3", {}, icon("robot"), _("The computer")),
    botTiles(form.choices.bots, (bot) => sit({ kind: "bot", bot })),
  );
}

const SIZES = [_("None"), _("Small"), _("Bigger"), _("Biggest")];

/** @param {number} steps */
export const headStartWords = (steps) => `${_("A head start for the youngest")}: ${SIZES[steps]}`;

/** @param {Form} form */
export function headStartChoice({ choices: { head_starts: effects }, plan, save }) {
  if (!effects.length) return null;
  const sizes = range(effects.length + 1).map((steps) => ({
    value: steps,
    label: SIZES[steps],
    picture: h("span", { class: "head-start-picture" }, steps === 0 ? icon("equal") : stars(steps)),
  }));
  const choose = (/** @type {number} */ steps) => {
    plan.headStart = steps;
    save();
  };
  return h(
    "div",
    { class: "head-start panel" },
    choice(_("A head start for the youngest"), sizes, plan.headStart, choose),
    plan.headStart > 0 && h("p", {}, effects[plan.headStart - 1]),
  );
}
