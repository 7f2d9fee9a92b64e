/** A live table's menu. */

/** @import {Game} from "../../app/types.js" */
/** @import {CommandDetails} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {SeatsSheet} from "../seats/seats_sheet.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {LiveTable} from "./live_table.js" */

import { linkButton, withQuery, withWayBack } from "../../app/links.js";
import { backend } from "../../backend/backend.js";
import { icon } from "../../kit/art.js";
import { button, stack } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { closeSheet, openSheet, toastReason } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { remember } from "../../storage/device.js";
import { recordButton } from "../files/record_button.js";
import { faceOf, nameOf } from "../players/characters.js";
import { canSitDown, openInvite, openJoin } from "../seats/guests.js";
import { openSettings } from "../settings/settings.js";

/** @typedef {(command: string, details?: CommandDetails) => unknown} Command */

/**
 * @param {Game} game
 * @param {Stage} stage
 * @param {LiveTable} table
 * @param {SeatsSheet} seatsSheet
 * @param {Command} command
 * @param {() => Child} moveListSwitch
 */
export function openMenu(game, stage, table, seatsSheet, command, moveListSwitch) {
  const snapshot = table.latest;
  const { seats, commands, outcome } = snapshot;
  const mine = seats.flatMap((seat, number) => (seat.yours ? [number] : []));
  /** @type {(key: string, value: unknown) => void} */
  const change = (key, value) => {
    remember(key, value);
    stage.push(table.latest);
  };
  // Leaving is offered wherever a resignation would end the game for more than one's opponent.
  const othersPlayOn = seats.length > 2 && seats.filter(({ kind }) => kind !== "bot").length > 1;
  const leave = (/** @type {number} */ seat) =>
    button(
      [faceOf(seats, seat), icon("robot")],
      _("{name} leaves, and the computer plays on", { name: nameOf(seats, seat) }),
      () => seatsSheet.pickBot(seat, "leave_to_bot"),
    );
  const giveUp = (/** @type {number} */ seat) => {
    const name = nameOf(seats, seat);
    const words = othersPlayOn
      ? _("{name} resigns, and the game ends for everyone", { name })
      : _("{name} resigns", { name });
    return button([faceOf(seats, seat), icon("flag")], words, () => command("resign", { seat }));
  };
  const resign = () => confirm(_("Give up this game?"), [othersPlayOn && mine.map(leave), mine.map(giveUp)]);
  const draw = () =>
    mine.length < seats.length
      ? command("draw")
      : confirm(_("Do you all agree to a draw?"), [button("equal", _("Yes, a draw"), () => command("draw"))]);
  const rules = withQuery(`/rules/${game.name}`, game.rewriteRules ? snapshot.view.options : {});
  openSheet(
    _("Menu"),
    h(
      "div",
      { class: "menu" },
      linkButton("book", _("Rules"), withWayBack(rules, `/t/${snapshot.id}`)),
      linkButton("cap", _("Learn to play"), withWayBack(`/learn/${game.name}`, `/t/${snapshot.id}`)),
      button("sliders", _("Settings"), openSettings),
      backend.isShared(snapshot.id) &&
        button("link", _("Invite"), () => openInvite(table).catch(toastReason)),
      canSitDown(snapshot) && button("person", _("Take a seat"), () => openJoin(table)),
      seatsSheet.isOfUse && button("people", _("Seats"), () => seatsSheet.open()),
      commands.includes("draw") && button("equal", _("Offer a draw"), draw),
      commands.includes("resign") && button("flag", _("Resign"), resign),
      outcome && linkButton("eye", _("Replay"), `/t/${snapshot.id}/replay`),
      ...game.menuLinks(snapshot),
      // A saved game can be opened at a table with hints.
      (outcome || (snapshot.hints && !game.hasSecrets)) && recordButton(snapshot),
    ),
    moveListSwitch,
    () => game.menuSettings(snapshot, change),
  );
}

/**
 * @param {string} question
 * @param {Child[]} answers
 */
function confirm(question, answers) {
  openSheet(question, stack(...answers, button("play", _("Play on"), closeSheet, "go")));
}
