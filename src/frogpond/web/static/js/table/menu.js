/** A live table's menu. */

/** @import {Connection} from "./connection.js" */
/** @import {Stage} from "./stage.js" */

import { reasonOf } from "../lib/api.js";
import { faceOf, nameOf } from "../lib/cast.js";
import { button, h, linkButton } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { remember } from "../lib/memory.js";
import { helpChoice, helpFor } from "../lib/player.js";
import { openSettings } from "../lib/settings.js";
import { closeSheet, openSheet, toast } from "../lib/sheet.js";
import { faceToFace, sharesDevice } from "../pifrog/seating.js";
import { addressOf } from "../study/address.js";
import { hasOpenSeat, openInvite, openJoin, openSeats } from "./guests.js";

/** @typedef {(command: string, details?: {seat?: number, bot?: string}) => void} Command */

/**
 * @param {Stage} stage
 * @param {Connection} connection
 * @param {string[]} bots
 * @param {Command} command
 */
export function openMenu(stage, connection, bots, command) {
  const snapshot = connection.latest;
  const { seats, commands, game, outcome } = snapshot;
  const mine = seats.flatMap((seat, number) => (seat.yours ? [number] : []));
  /** @type {(key: string, value: unknown) => void} */
  const change = (key, value) => {
    remember(key, value);
    stage.push(connection.latest);
  };
  const help = (game === "frogiz" && !outcome ? mine : []).map((seat) =>
    helpChoice(_("Help for {name}", { name: nameOf(seats, seat) }), helpFor(snapshot, seat), (level) =>
      change(`help:${snapshot.id}:${seat}`, level),
    ),
  );
  const resign = () =>
    confirm(
      _("Give up this game?"),
      mine.map((seat) => {
        const choice = button("flag", _("{name} resigns", { name: nameOf(seats, seat) }), () =>
          command("resign", { seat }),
        );
        choice.prepend(faceOf(seats, seat));
        return choice;
      }),
    );
  const draw = () =>
    mine.length < seats.length
      ? command("draw")
      : confirm(_("Do you all agree to a draw?"), [button("equal", _("Yes, a draw"), () => command("draw"))]);
  openSheet(
    _("Menu"),
    h(
      "div",
      { class: "menu" },
      linkButton("book", _("Rules"), `/rules/${game}`),
      linkButton("cap", _("Learn to play"), `/learn/${game}`),
      button("sliders", _("Settings"), openSettings),
      button("link", _("Invite"), () => openInvite(connection).catch((error) => toast(reasonOf(error)))),
      !mine.length && hasOpenSeat(snapshot) && button("person", _("Take a seat"), () => openJoin(connection)),
      commands.includes("give_to_bot") &&
        button("people", _("Seats"), () => openSeats(snapshot, bots, command)),
      commands.includes("draw") && button("equal", _("Offer a draw"), draw),
      commands.includes("resign") && button("flag", _("Resign"), resign),
      outcome && linkButton("eye", _("Replay"), `/t/${snapshot.id}/replay`),
      game === "pifrog" &&
        (outcome || snapshot.hints) &&
        !snapshot.view.setup &&
        linkButton(
          "board",
          _("Analysis board"),
          addressOf({ options: { ...snapshot.view.options, position: snapshot.view.position }, actions: [] }),
        ),
      (outcome || game === "pifrog") &&
        linkButton("download", _("Save the record"), `${connection.path}/record`),
    ),
    ...help,
    game === "pifrog" &&
      sharesDevice(snapshot) &&
      toggle(_("We sit on opposite sides"), faceToFace(), (on) => change("faceToFace", on)),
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
