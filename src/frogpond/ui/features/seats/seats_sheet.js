/** Who sits where: giving a seat to the computer, freeing it, and its private link. */

/** @import {Place} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {LiveTable} from "../table/live_table.js" */
/** @import {Command} from "../table/menu.js" */

import { backend } from "../../backend/backend.js";
import { face, icon } from "../../kit/art.js";
import { button, buttonRow } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { closing, openSheet, toastReason } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { faceOf, nameOf } from "../players/characters.js";
import { botTiles } from "../players/pickers.js";
import { openSeatLink } from "./guests.js";
import { comeBack, isAway, owners } from "./lost_seat.js";

/** @param {Place[]} places Whether any but this device and the computer may sit here. */
export const isShared = (places) => places.some(({ kind, yours }) => kind !== "bot" && !yours);

/** @param {Place} place Whether it is this device's own, and the computer plays in it. */
const canTakeBack = ({ commands, former }) => commands.includes("claim") && Boolean(former?.yours);

export class SeatsSheet {
  /**
   * @param {LiveTable} table
   * @param {string[]} bots
   * @param {Command} command
   */
  constructor(table, bots, command) {
    this.table = table;
    this.bots = bots;
    this.command = command;
  }

  /** Whether this device can do anything in it. */
  get isOfUse() {
    const { places, outcome } = this.table.latest;
    if (places.some(canTakeBack)) return true;
    if (!isShared(places) && outcome) return false;
    return places.some(({ commands }) => commands.includes("give_to_bot") || commands.includes("link"));
  }

  open() {
    openSheet(_("Seats"), () => {
      const { places } = this.table.latest;
      return h(
        "ul",
        { class: "stack" },
        places.map((_place, seat) => this.#line(places, seat)),
      );
    });
  }

  /**
   * Choose who plays on in a seat.
   * @param {number} seat
   * @param {"give_to_bot" | "leave_to_bot"} command
   */
  pickBot(seat, command) {
    this.#ask(_("Who takes the seat?"), seat, command, () => [
      botTiles(this.bots, (bot) => this.command(command, { seat, bot })),
    ]);
  }

  /**
   * @param {Place[]} places
   * @param {number} seat
   */
  #line(places, seat) {
    const { kind, yours, connected, commands } = places[seat];
    const presence = connected ? _("Connected") : _("Away");
    const showLink = () => openSeatLink(this.table, seat).catch(toastReason);
    const takeBack = closing(() => comeBack(this.table, seat));
    return h(
      "li",
      { class: "seat-line" },
      faceOf(places, seat),
      h(
        "p",
        {},
        h("strong", {}, nameOf(places, seat)),
        kind === "person" &&
          !places[seat].by_message &&
          h(
            "small",
            {},
            !yours && icon(connected ? "check" : "offline"),
            yours ? _("On this device") : presence,
          ),
      ),
      buttonRow(
        canTakeBack(places[seat]) &&
          button("undo", _("Give back to {name}", { name: nameOf(owners(places), seat) }), takeBack, "go"),
        commands.includes("give_to_bot") &&
          button("robot", _("Give to the computer"), () => this.pickBot(seat, "give_to_bot")),
        backend.isShared(this.table.id) &&
          kind !== "open" &&
          commands.includes("free_seat") &&
          button("person", _("Free the seat"), () => this.#askToFree(seat)),
        isShared(places) && commands.includes("link") && button("phone", _("Private link"), showLink),
      ),
    );
  }

  /** @param {number} seat */
  #askToFree(seat) {
    const { places } = this.table.latest;
    const question = _("Let someone else have {name}'s seat?", { name: nameOf(places, seat) });
    this.#ask(question, seat, "free_seat", () => [
      h("p", { class: "seat-change" }, faceOf(places, seat), icon("forward"), face("open")),
      buttonRow(
        button("check", _("Yes, free it"), () => this.command("free_seat", { seat })),
        button("close", _("No"), () => this.open(), "go"),
      ),
    ]);
  }

  /**
   * A question about a seat. It is dropped if the seat changes hands or its player comes back meanwhile.
   * @param {string} question
   * @param {number} seat
   * @param {string} command
   * @param {() => Child} answers
   */
  #ask(question, seat, command, answers) {
    const asked = this.table.latest.places[seat];
    openSheet(question, () => {
      const now = this.table.latest.places[seat];
      const same = now.kind === asked.kind && now.name === asked.name && now.animal === asked.animal;
      const returned = isAway(asked) && now.connected;
      return same && !returned && now.commands.includes(command) ? answers() : null;
    });
    speak(question);
  }
}
