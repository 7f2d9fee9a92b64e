/** What the organiser can do about one game or one player. */

/** @import {Board, Round} from "../../backend/gathering_types.js" */
/** @import {LiveGathering} from "./live_gathering.js" */

import { linkButton } from "../../app/links.js";
import { icon } from "../../kit/art.js";
import { button, stack } from "../../kit/buttons.js";
import { toggle } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { askFirst, openSheet } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { faceOf, isHosted, nameOf } from "../players/characters.js";
import { botTiles } from "../players/pickers.js";
import { faces } from "./player_lists.js";
import { askWhoReturned } from "./returns.js";
import { isOpen, roundName, tableName } from "./wording.js";

/** @param {LiveGathering} live */
export const addBot = (live) =>
  openSheet(
    _("Add a computer player"),
    botTiles(live.bots, (bot) => live.command("add_bot", { bot })),
  );

/** @type {(live: LiveGathering, round: Round, number: number) => void} */
export function manageBoard(live, round, number) {
  const board = round.boards[number];
  const where = { round: round.number, board: number };
  /** @type {(winners: number[]) => unknown} */
  const decide = (winners) => live.command("set_result", { ...where, winners });
  const wins = board.seats.map((_sitter, seat) =>
    button(
      [faceOf(board.seats, seat), icon("crown")],
      _("{name} wins!", { name: nameOf(board.seats, seat) }),
      () => decide([seat]),
    ),
  );
  openSheet(
    `${roundName(round.number)} · ${tableName(live.latest, number)}`,
    !board.waits && linkButton("eye", _("Look at the table"), `/t/${board.table}`),
    isOpen(board) && faces(live.latest, board.players, (player) => managePlayer(live, player)),
    h("h3", {}, isOpen(board) ? _("End the game with this result") : _("Correct the result")),
    stack(
      wins,
      live.latest.shares_wins && button("people", _("A shared win"), () => askForWinners(board, decide)),
      button("equal", _("A draw"), () => decide([])),
      button("close", _("Not played: no points"), () => live.command("cancel_game", where)),
    ),
  );
}

/** @type {(live: LiveGathering, player: number) => void} */
export function managePlayer(live, player) {
  const { players, round } = live.latest;
  const { status, bot } = players[player];
  const name = nameOf(players, player);
  const board = round?.boards.find((each) => isOpen(each) && each.players.includes(player));
  const replaced = Boolean(board?.stand_ins[board.players.indexOf(player)]);
  const standIn = () =>
    openSheet(
      _("Who plays this round for {name}?", { name }),
      botTiles(live.bots, (chosen) => live.command("stand_in", { player, bot: chosen })),
    );
  const admit = () => live.command("admit", { player });
  openSheet(
    [faceOf(players, player), name],
    stack(
      (status !== "in" || replaced) && button("person", _("Give them their place back"), admit, "go"),
      board &&
        !replaced &&
        (!bot || isHosted(bot)) &&
        button("robot", _("The computer plays this round for them"), standIn),
      !bot && button("swap", _("Was here before"), () => askWhoReturned(live, player)),
      status !== "out" && button("flag", _("Take them out"), () => askToWithdraw(live, player)),
    ),
    !bot && h("small", {}, _("On a new device? They join again, and you choose “Was here before”.")),
  );
}

/** @type {(board: Board, decide: (winners: number[]) => unknown) => void} */
function askForWinners({ seats, result }, decide) {
  const winners = new Set(result?.winners);
  openSheet(_("Who shares the win?"), () => [
    seats.map((_sitter, seat) =>
      toggle(nameOf(seats, seat), winners.has(seat), (on) => winners[on ? "add" : "delete"](seat)),
    ),
    button("check", _("Set this result"), () => decide([...winners]), "go", { disabled: winners.size < 2 }),
  ]);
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
