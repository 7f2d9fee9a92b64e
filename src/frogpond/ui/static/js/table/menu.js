/** A live table's menu. */

/** @import {Game} from "../app/types.js" */
/** @import {CommandDetails} from "../backend/types.js" */
/** @import {LiveTable} from "./live_table.js" */
/** @import {SeatsSheet} from "./seats_sheet.js" */
/** @import {Stage} from "./stage.js" */

import { backend } from "../backend/backend.js";
import { faceOf, nameOf } from "../lib/characters.js";
import { button, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { linkButton } from "../lib/links.js";
import { withQuery } from "../lib/query.js";
import { openSettings } from "../lib/settings.js";
import { closeSheet, openSheet, toastReason } from "../lib/sheet.js";
import { remember } from "../lib/storage.js";
import { withWayBack } from "../lib/way_back.js";
import { canSitDown, openInvite, openJoin } from "./guests.js";
import { recordButton } from "./record_button.js";

/** @typedef {(command: string, details?: CommandDetails) => unknown} Command */

/**
 * @param {Game} game
 * @param {Stage} stage
 * @param {LiveTable} table
 * @param {SeatsSheet} seatsSheet
 * @param {Command} command
 * @param {HTMLElement} moveListSwitch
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
  /** @type {(seat: number, choice: HTMLElement) => HTMLElement} */
  const withFace = (seat, choice) => {
    choice.prepend(faceOf(seats, seat));
    return choice;
  };
  // Leaving is offered wherever a resignation would end the game for more than one's opponent.
  const othersPlayOn = seats.length > 2 && seats.filter(({ kind }) => kind !== "bot").length > 1;
  const leave = (/** @type {number} */ seat) =>
    button("robot", _("{name} leaves, and the computer plays on", { name: nameOf(seats, seat) }), () =>
      seatsSheet.pickBot(seat, "leave_to_bot"),
    );
  const giveUp = (/** @type {number} */ seat) => {
    const name = nameOf(seats, seat);
    const words = othersPlayOn
      ? _("{name} resigns, and the game ends for everyone", { name })
      : _("{name} resigns", { name });
    return button("flag", words, () => command("resign", { seat }));
  };
  const resign = () =>
    confirm(_("Give up this game?"), [
      ...(othersPlayOn ? mine.map((seat) => withFace(seat, leave(seat))) : []),
      ...mine.map((seat) => withFace(seat, giveUp(seat))),
    ]);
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
      backend.playsByLink && button("link", _("Invite"), () => openInvite(table).catch(toastReason)),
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
    ...game.menuSettings(snapshot, change),
  );
}

/**
 * @param {string} question
 * @param {HTMLElement[]} answers
 */
function confirm(question, answers) {
  openSheet(
    question,
    h("div", { class: "stack" }, ...answers, button("play", _("Play on"), closeSheet, "go")),
  );
}
