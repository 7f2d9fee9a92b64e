/** What the organiser can do about one game or one player. */

/** @import {Round} from "../backend/gathering_types.js" */
/** @import {LiveGathering} from "./live_gathering.js" */

import { whileOpen } from "../app/lifetime.js";
import { faceOf, isHosted, nameOf } from "../lib/characters.js";
import { button, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { showLink } from "../lib/link_sheet.js";
import { linkButton } from "../lib/links.js";
import { botTiles } from "../lib/pickers.js";
import { askFirst, openSheet, toastReason } from "../lib/sheet.js";
import { gatherings } from "./live_gathering.js";
import { faces } from "./player_lists.js";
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

  invite(asOrganiser = false) {
    const title = asOrganiser ? _("The organiser's private link") : _("Invite a player");
    const words = asOrganiser
      ? _("Whoever opens this link is an organiser too. Keep it, to come back from any device.")
      : _("Everyone scans this code, or opens the link.");
    const link = gatherings().invite(this.live.id, asOrganiser);
    return whileOpen(link).then((found) => showLink(title, found, words), toastReason);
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
    const { players } = this.live.latest;
    const board = round.boards[number];
    const where = { round: round.number, board: number };
    /** @type {(winners: number[]) => unknown} */
    const decide = (winners) => this.live.command("set_result", { ...where, winners });
    const wins = board.players.map((player, seat) => {
      const choice = button("crown", _("{name} wins!", { name: nameOf(players, player) }), () =>
        decide([seat]),
      );
      choice.prepend(faceOf(players, player));
      return choice;
    });
    openSheet(
      `${roundName(round.number)} · ${tableName(number)}`,
      linkButton("eye", _("Look at the table"), `/t/${board.table}`),
      isOpen(board) && faces(this.live.latest, board.players, (player) => this.player(player)),
      h("h3", {}, isOpen(board) ? _("End the game with this result") : _("Correct the result")),
      h(
        "div",
        { class: "stack" },
        ...wins,
        button("equal", _("A draw"), () => decide([])),
        button("close", _("Not played: no points"), () => this.live.command("cancel_game", where)),
      ),
    );
  }

  /** @param {number} player */
  player(player) {
    const { players, round } = this.live.latest;
    const { status, bot, paired } = players[player];
    const name = nameOf(players, player);
    const board = round?.boards.find((each) => isOpen(each) && each.players.includes(player));
    const replaced = Boolean(board?.stand_ins[board.players.indexOf(player)]);
    const standIn = () =>
      openSheet(
        _("Who plays this game for {name}?", { name }),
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
          button("robot", _("The computer plays this game for them"), standIn),
        !paired && !bot && button("swap", _("Was here before"), () => this.giveBack(player)),
        status !== "out" && button("flag", _("Take them out"), () => askToWithdraw(this.live, player)),
      ),
      !bot && h("small", {}, _("On a new device? They join again, and you choose “Was here before”.")),
    );
    sheet.querySelector("h2")?.before(faceOf(players, player));
  }

  /** @param {number} newcomer */
  giveBack(newcomer) {
    const { players } = this.live.latest;
    const earlier = players.flatMap(({ kind }, number) =>
      kind === "person" && number !== newcomer ? [number] : [],
    );
    openSheet(
      _("Who is {name}?", { name: nameOf(players, newcomer) }),
      h("p", {}, _("They get that player's points and seat, on their new device.")),
      faces(this.live.latest, earlier, (player) => this.live.command("give_back", { player, newcomer })),
    );
  }
}

/**
 * @param {LiveGathering} live
 * @param {number} player
 */
export function askToWithdraw(live, player) {
  const { players, round } = live.latest;
  const board = round?.boards.find((each) => isOpen(each) && each.players.includes(player));
  const game =
    board?.players.length === 2
      ? _("The game that is going on is lost.")
      : _("The computer finishes the game.");
  askFirst(
    _("Is {name} leaving?", { name: nameOf(players, player) }),
    `${board ? game : ""} ${_("The points so far stand, and the organiser can give the place back.")}`,
    _("Yes, leaving"),
    () => live.command("withdraw", { player }),
  );
}
