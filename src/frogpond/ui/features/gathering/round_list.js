/** A round's pairings and results, with a way to the earlier rounds. */

/** @import {Board, Gathering, Round} from "../../backend/gathering_types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {LiveGathering} from "./live_gathering.js" */
/** @import {GatheringPart} from "./types.js" */

import { link } from "../../app/links.js";
import { art, icon } from "../../kit/art.js";
import { pressable, repeatable, roundButton } from "../../kit/buttons.js";
import { _, listOf, pointsText } from "../../kit/i18n.js";
import { whileOpen } from "../../kit/lifetime.js";
import { toastReason } from "../../kit/sheet.js";
import { h, redraw } from "../../kit/view.js";
import { faceOf, nameOf } from "../players/characters.js";
import { gatherings } from "./live_gathering.js";
import { manageBoard } from "./organiser_sheets.js";
import { gatheringOf } from "./own_gathering.js";
import { mark } from "./player_lists.js";
import { roundName, tableName } from "./wording.js";

/**
 * One seat of a board: its side, who has it, and what they got.
 * @param {Board} board
 * @param {number} seat
 * @param {GatheringPart} part
 */
export function seatLine({ seats, result }, seat, part, isToMove = false) {
  const side = part.side(seat);
  return h(
    "span",
    { class: `seat-line${isToMove ? " to-move" : ""}` },
    faceOf(seats, seat),
    h("span", { class: "who" }, nameOf(seats, seat)),
    result?.winners.includes(seat) && mark(_("Winner"), art("icons", "crown")),
    result && h("strong", {}, result.reason === "not_played" ? "–" : pointsText(result.points[seat])),
    side && mark(side.title, side.picture),
  );
}

/**
 * @param {Gathering} gathering
 * @param {Round} round
 */
export const byeLine = ({ players }, { byes }) =>
  byes.length > 0 &&
  h(
    "p",
    { class: "bye" },
    icon("moon"),
    _("Resting: {names}", { names: listOf(byes.map((player) => nameOf(players, player))) }),
  );

export class RoundList {
  /** @type {Round | null} The earlier round on show, if any. */
  #earlier = null;
  /** @type {number | null} The round that was last asked for, from which another press goes on. */
  #wanted = null;
  #seen;

  /**
   * @param {LiveGathering} live
   * @param {GatheringPart} part
   */
  constructor(live, part) {
    this.live = live;
    this.part = part;
    this.#seen = live.latest;
  }

  /** @param {Gathering} gathering A new round takes an earlier one's place, and a correction shows in it. */
  follow(gathering) {
    const before = this.#seen;
    this.#seen = gathering;
    if (gathering.rounds !== before.rounds || !mayTurn(gathering)) this.#earlier = this.#wanted = null;
    else if (this.#wanted !== null && gathering.version !== before.version) this.#turnTo(this.#wanted);
    for (const { table } of gathering.round?.boards ?? []) gatheringOf.set(table, gathering.id);
  }

  view() {
    const gathering = this.live.latest;
    const round = /** @type {Round} */ (this.#earlier ?? gathering.round);
    /** @type {(picture: string, label: string, by: number) => Child} */
    const turn = (picture, label, by) => {
      const to = (this.#wanted ?? round.number) + by;
      const disabled = to < 0 || to >= gathering.rounds;
      return (
        mayTurn(gathering) &&
        repeatable(roundButton(picture, label, () => void this.#turnTo(to), "", { disabled }))
      );
    };
    const name = h("h3", {}, roundName(round.number));
    return [
      h(
        "div",
        { class: "round-head" },
        turn("back", _("The round before"), -1),
        name,
        turn("forward", _("The round after"), 1),
      ),
      h(
        "ul",
        { key: round.number, class: "pairings" },
        round.boards.map((_board, number) => h("li", {}, this.#pairing(round, number))),
      ),
      byeLine(gathering, round),
    ];
  }

  /** @param {number} number */
  async #turnTo(number) {
    const { id, latest } = this.live;
    const wanted = number === latest.round?.number ? null : number;
    this.#wanted = wanted;
    const round = wanted === null ? null : await whileOpen(gatherings().round(id, number)).catch(toastReason);
    if (this.#wanted !== wanted) return;
    if (round !== undefined) this.#earlier = round;
    this.#wanted = this.#earlier?.number ?? null;
    for (const { table } of round?.boards ?? []) gatheringOf.set(table, id);
    redraw();
  }

  /** @type {(round: Round, number: number) => Child} */
  #pairing(round, number) {
    const { live } = this;
    const { you, organiser } = live.latest;
    const board = round.boards[number];
    const going = board.waits ? _("To come") : _("Playing");
    const state = board.result ? board.result.reason === "not_played" && _("Not played") : going;
    const contents = [
      h("small", {}, tableName(live.latest, number), state && ` · ${state}`),
      board.players.map((_player, seat) => seatLine(board, seat, this.part)),
    ];
    const attributes = { class: `pairing${you !== null && board.players.includes(you) ? " yours" : ""}` };
    if (organiser) return pressable("", () => manageBoard(live, round, number), attributes, contents);
    return board.waits ? h("div", attributes, contents) : link(`/t/${board.table}`, attributes, contents);
  }
}

/** @param {Gathering} gathering */
const mayTurn = ({ rounds, organiser, hide_standings: hidden }) => rounds > 1 && (organiser || !hidden);
