/** A round's pairings and results, with a way to the earlier rounds. */

/** @import {Board, Gathering, Round} from "../backend/gathering_types.js" */
/** @import {LiveGathering} from "./live_gathering.js" */
/** @import {GatheringTools} from "./types.js" */

import { whileOpen } from "../app/lifetime.js";
import { faceOf, nameOf } from "../lib/characters.js";
import { art, h, icon, refill, repeatable, roundButton } from "../lib/dom.js";
import { _, listOf, pointsText } from "../lib/i18n.js";
import { link } from "../lib/links.js";
import { toastReason } from "../lib/sheet.js";
import { gatherings } from "./live_gathering.js";
import { mark } from "./player_lists.js";
import { roundName, tableName } from "./wording.js";

/**
 * One seat of a board: its side, who has it, and what they got.
 * @param {Board} board
 * @param {number} seat
 * @param {GatheringTools} tools
 */
export function seatLine({ seats, result }, seat, tools) {
  const side = tools.side(seat);
  return h(
    "span",
    { class: "seat-line" },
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

/**
 * @param {HTMLElement} body
 * @param {LiveGathering} live
 * @param {GatheringTools} tools
 * @param {(round: Round, board: number) => void} manage What the organiser's tap on a board does.
 */
export function showRounds(body, live, tools, manage) {
  /** @type {Round | null} The earlier round on show, if any. */
  let earlier = null;
  let fetchedAt = -1;
  /** @type {number | null} The round that is on its way, from which another press goes on. */
  let wanted = null;

  /** @param {number} number */
  async function turnTo(number) {
    fetchedAt = live.latest.version;
    const isLatest = number === live.latest.round?.number;
    wanted = number;
    try {
      const round = isLatest ? null : await whileOpen(gatherings().round(live.id, number));
      if (wanted !== number) return;
      earlier = round;
    } finally {
      if (wanted === number) wanted = null;
    }
    draw(live.latest);
  }

  /** @param {Gathering} gathering */
  function draw(gathering) {
    const { organiser, hide_standings: hidden, rounds, players, you } = gathering;
    const mayTurn = rounds > 1 && (organiser || !hidden);
    if (!mayTurn) earlier = null;
    const round = earlier ?? gathering.round;
    if (!round) return;
    if (earlier && fetchedAt !== gathering.version) turnTo(wanted ?? earlier.number).catch(toastReason);
    /** @param {number} number */
    const exists = (number) => number >= 0 && number < rounds;
    /** @type {(picture: string, label: string, by: number) => HTMLElement} */
    const turn = (picture, label, by) => {
      const press = () => {
        const to = (wanted ?? round.number) + by;
        if (exists(to)) turnTo(to).catch(toastReason);
      };
      const disabled = !exists(round.number + by);
      return Object.assign(repeatable(roundButton(picture, label, press)), { disabled });
    };
    /** @type {(board: Board, number: number) => HTMLElement} */
    const item = (board, number) => {
      const going = board.waits ? _("To come") : _("Playing");
      const state = board.result ? board.result.reason === "not_played" && _("Not played") : going;
      const contents = [
        h("small", {}, tableName(gathering, number), state && ` · ${state}`),
        ...board.players.map((_player, seat) => seatLine(board, seat, tools)),
      ];
      const attributes = { class: `pairing${you !== null && board.players.includes(you) ? " yours" : ""}` };
      const onclick = () => manage(round, number);
      if (organiser) return h("li", {}, h("button", { ...attributes, type: "button", onclick }, ...contents));
      return h(
        "li",
        {},
        board.waits ? h("div", attributes, ...contents) : link(`/t/${board.table}`, attributes, ...contents),
      );
    };
    refill(body, [round, rounds, mayTurn, organiser, you, players.length], () => [
      h(
        "div",
        { class: "round-head" },
        mayTurn && turn("back", _("The round before"), -1),
        h("h3", {}, roundName(round.number)),
        mayTurn && turn("forward", _("The round after"), 1),
      ),
      h("ul", { class: "pairings" }, ...round.boards.map(item)),
      byeLine(gathering, round),
    ]);
  }

  live.onNews(draw);
}
