/** What the organiser can do about one game or one player. */

/** @import {Board, Round} from "../backend/gathering_types.js" */
/** @import {LiveGathering} from "./live_gathering.js" */

import { whileOpen } from "../app/lifetime.js";
import { faceOf, isHosted, nameOf } from "../lib/characters.js";
import { button, h } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { showLink } from "../lib/link_sheet.js";
import { linkButton } from "../lib/links.js";
import { botTiles } from "../lib/pickers.js";
import { askFirst, openSheet, toastReason } from "../lib/sheet.js";
import { gatherings } from "./live_gathering.js";
import { faces } from "./player_lists.js";
import { askWhoReturned } from "./returns.js";
import { isOpen, roundName, tableName } from "./wording.js";

export class OrganiserSheets {
  /**
   * @param {LiveGathering} live
   * @param {string[]} bots
   */
  constructor(live, bots) {
    this.live = live;
    this.bots = bots;
  }

  invite() {
    return whileOpen(gatherings().invite(this.live.id)).then(
      (found) => showLink(_("Invite a player"), found, _("Everyone scans this code, or opens the link.")),
      toastReason,
    );
  }

  addBot() {
    openSheet(
      _("Add a computer player"),
      botTiles(this.bots, (bot) => this.live.command("add_bot", { bot })),
    );
  }

  /**
   * @param {Round} round
   * @param {number} number
   */
  board(round, number) {
    const board = round.boards[number];
    const where = { round: round.number, board: number };
    /** @type {(winners: number[]) => unknown} */
    const decide = (winners) => this.live.command("set_result", { ...where, winners });
    const wins = board.seats.map((_sitter, seat) => {
      const choice = button("crown", _("{name} wins!", { name: nameOf(board.seats, seat) }), () =>
        decide([seat]),
      );
      choice.prepend(faceOf(board.seats, seat));
      return choice;
    });
    openSheet(
      `${roundName(round.number)} · ${tableName(this.live.latest, number)}`,
      !board.waits && linkButton("eye", _("Look at the table"), `/t/${board.table}`),
      isOpen(board) && faces(this.live.latest, board.players, (player) => this.player(player)),
      h("h3", {}, isOpen(board) ? _("End the game with this result") : _("Correct the result")),
      h(
        "div",
        { class: "stack" },
        ...wins,
        this.live.latest.shares_wins &&
          button("people", _("A shared win"), () => askForWinners(board, decide)),
        button("equal", _("A draw"), () => decide([])),
        button("close", _("Not played: no points"), () => this.live.command("cancel_game", where)),
      ),
    );
  }

  /** @param {number} player */
  player(player) {
    const { players, round } = this.live.latest;
    const { status, bot } = players[player];
    const name = nameOf(players, player);
    const board = round?.boards.find((each) => isOpen(each) && each.players.includes(player));
    const replaced = Boolean(board?.stand_ins[board.players.indexOf(player)]);
    const standIn = () =>
      openSheet(
        _("Who plays this round for {name}?", { name }),
        botTiles(this.bots, (chosen) => this.live.command("stand_in", { player, bot: chosen })),
      );
    const sheet = openSheet(
      name,
      h(
        "div",
        { class: "stack" },
        (status !== "in" || replaced) &&
          button(
            "person",
            _("Give them their place back"),
            () => this.live.command("admit", { player }),
            "go",
          ),
        board &&
          !replaced &&
          (!bot || isHosted(bot)) &&
          button("robot", _("The computer plays this round for them"), standIn),
        !bot && button("swap", _("Was here before"), () => askWhoReturned(this.live, player)),
        status !== "out" && button("flag", _("Take them out"), () => askToWithdraw(this.live, player)),
      ),
      !bot && h("small", {}, _("On a new device? They join again, and you choose “Was here before”.")),
    );
    sheet.querySelector("h2")?.before(faceOf(players, player));
  }
}

/**
 * @param {Board} board
 * @param {(winners: number[]) => unknown} decide
 */
function askForWinners({ seats, result }, decide) {
  const winners = new Set(result?.winners);
  const done = button("check", _("Set this result"), () => decide([...winners]), "go");
  /** @type {(seat: number, on: boolean) => void} */
  const choose = (seat, on) => {
    winners[on ? "add" : "delete"](seat);
    done.disabled = winners.size < 2;
  };
  done.disabled = winners.size < 2;
  openSheet(
    _("Who shares the win?"),
    ...seats.map((_sitter, seat) => toggle(nameOf(seats, seat), winners.has(seat), (on) => choose(seat, on))),
    done,
  );
}

/**
 * @param {LiveGathering} live
 * @param {number} player
 */
export function askToWithdraw(live, player) {
  const { players, round } = live.latest;
  const board = round?.boards.find((each) => isOpen(each) && each.players.includes(player));
  const lost =
    live.latest.games_per_round > 1
      ? _("What is left of this round is lost.")
      : _("The game that is going on is lost.");
  const game =
    board?.players.length === 2 ? lost : _("The computer finishes the game, and earns no points for them.");
  askFirst(
    _("Is {name} leaving?", { name: nameOf(players, player) }),
    `${board ? game : ""} ${_("The points so far stand, and the organiser can give the place back.")}`,
    _("Yes, leaving"),
    () => live.command("withdraw", { player }),
  );
}
