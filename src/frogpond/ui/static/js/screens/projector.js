/** A gathering for the whole room: its code, its live boards and its standings, with no scrolling. */

/** @import {Screen} from "../app/types.js" */
/** @import {Gathering} from "../backend/gathering_types.js" */
/** @import {Snapshot} from "../backend/types.js" */

import { whileOpen } from "../app/lifetime.js";
import { loadTools } from "../gathering/game_tools.js";
import { gatherings, keepAsking, LiveGathering } from "../gathering/live_gathering.js";
import { faces, standingsTable } from "../gathering/player_lists.js";
import { byeLine, seatLine } from "../gathering/round_list.js";
import { playersWho, presentBoards, roundName, tableName } from "../gathering/wording.js";
import { byId, fill, h, range, refill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { ONLY_HERE } from "../lib/link_sheet.js";
import { wireBar } from "../lib/settings.js";
import { toastReason } from "../lib/sheet.js";

/** More rows than this are too small to read from the back of a room, and go in a second column. */
const MOST_ROWS = 16;
/** What a board's frame and its heading add to its height, as a share of its width. */
const FRAME = 0.1;

/** @param {Screen<{gathering: Gathering}>} screen */
export async function open({ data: { gathering: first }, game, signal }) {
  const tools = await loadTools(game);
  const live = new LiveGathering(first);
  const [room, boards, bye] = [byId("room"), h("div", { class: "boards" }), h("div")];
  /** @type {Map<string, Snapshot>} */
  let tables = new Map();

  function drawBoards() {
    const { round } = live.latest;
    if (!round || !boards.isConnected) return;
    const present = presentBoards(live.latest);
    refill(boards, round.number, () => present.map(() => h("div", { class: "live-board" })));
    present.forEach((number, place) => {
      const board = round.boards[number];
      const table = tables.get(board.table);
      const element = /** @type {HTMLElement} */ (boards.children[place]);
      element.classList.toggle("over", board.result !== null);
      refill(element, [board, table?.version], () => {
        const labels = board.players.map((_player, seat) => seatLine(board, seat, tools));
        if (table?.to_move != null) labels[table.to_move].classList.add("to-move");
        return [
          h("h2", {}, tableName(live.latest, number)),
          ...(table ? tools.picture(table, labels) : labels),
        ];
      });
    });
    refill(bye, [round.number, round.byes], () => [byeLine(live.latest, round)]);
    const seats = Math.max(...round.boards.map(({ players }) => players.length));
    fit(boards, present.length, tools.shape(seats) + FRAME);
  }

  live.onNews((gathering) => {
    const { round, finished, hide_standings: hidden, standings } = gathering;
    const ranked = !hidden && standings.some(({ games }) => games > 0);
    const stage = finished ? "over" : round ? "playing" : "joining";
    byId("wall").dataset.stage = stage;
    byId("wall").toggleAttribute("data-ranked", ranked);
    const words = finished ? _("The gathering is over.") : round && roundName(round.number);
    byId("stage-of-play").textContent = words;
    byId("standings").hidden = !ranked;
    if (ranked) showStandings(gathering);
    const present = playersWho(gathering, "in");
    room.hidden = finished && ranked;
    room.style.setProperty("--count", `${Math.ceil(Math.sqrt(Math.max(present.length, 9)))}`);
    if (stage === "playing") refill(room, stage, () => [boards, bye]);
    else refill(room, [stage, present], () => [faces(gathering, present, null)]);
    drawBoards();
  });

  wireBar();
  live.follow(byId("offline"));
  addEventListener("resize", drawBoards, { signal });
  keepAsking(
    async () => (boards.isConnected ? gatherings().boards(live.id) : []),
    (found) => {
      tables = new Map(found.map((table) => [table.id, table]));
      drawBoards();
    },
  );
  await whileOpen(gatherings().invite(live.id)).then(showCode, toastReason);
}

/** @param {import("../backend/backend.js").Invitation} invitation */
function showCode({ url, reachable, qrCode }) {
  fill(
    byId("code"),
    h("h2", {}, _("Scan to join")),
    reachable ? h("img", { src: qrCode, alt: _("QR code of the link") }) : h("p", {}, ONLY_HERE),
    h("code", { dir: "ltr" }, url),
  );
}

/** @param {Gathering} gathering */
function showStandings(gathering) {
  const { standings, finished, tie_breaks: tieBreaks, players } = gathering;
  const columns = Math.min(finished ? 4 : 2, Math.ceil(standings.length / MOST_ROWS));
  const rows = Math.ceil(standings.length / columns);
  byId("wall").style.setProperty("--rows", `${rows}`);
  byId("wall").style.setProperty("--columns", `${columns}`);
  const shown = finished ? tieBreaks.slice(0, columns > 1 ? 1 : 2) : [];
  refill(byId("standings"), [standings, finished, players], () => [
    h("h2", {}, _("Standings")),
    ...range(columns).map((column) =>
      standingsTable(
        { ...gathering, you: null },
        standings.slice(column * rows, (column + 1) * rows),
        shown,
        null,
      ),
    ),
  ]);
}

/**
 * Make the boards as large as they can all be.
 * @param {HTMLElement} boards
 * @param {number} count
 * @param {number} shape A board's height, as a share of its width.
 */
function fit(boards, count, shape) {
  const { clientWidth: width, clientHeight: height } = boards;
  const sizes = range(count).map((each) =>
    Math.min(width / (each + 1), height / Math.ceil(count / (each + 1)) / shape),
  );
  boards.style.setProperty("--size", `${Math.floor(Math.max(...sizes))}px`);
}
