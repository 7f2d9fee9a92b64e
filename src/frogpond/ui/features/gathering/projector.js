/** A gathering for the whole room: its code, its live boards and its standings, with no scrolling. */

/** @import {Screen} from "../../app/types.js" */
/** @import {Gathering, Round} from "../../backend/gathering_types.js" */
/** @import {Snapshot} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {GatheringPart} from "./types.js" */

import { showScreen, showWayBack } from "../../app/frame.js";
import { byId } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { later, whileOpen } from "../../kit/lifetime.js";
import { Refusal } from "../../kit/refusal.js";
import { h, range, redraw, show } from "../../kit/view.js";
import { ONLY_HERE } from "../seats/link_sheet.js";
import { gatherings, LiveGathering } from "./live_gathering.js";
import { faces, standingsTable } from "./player_lists.js";
import { byeLine, seatLine } from "./round_list.js";
import { playersWho, presentBoards, roundName, showName, tableName } from "./wording.js";

/** More rows than this are too small to read from the back of a room, and go in a second column. */
const MOST_ROWS = 16;
/** What a board's frame and its heading add to its height, as a share of its width. */
const FRAME = 0.1;
const BOARDS_EVERY_MS = 1500;

/** @param {Screen<{gathering: Gathering}, GatheringPart>} screen */
export function open({ data: { gathering: first }, parts: [part], signal }) {
  showName(first);
  showWayBack(`/g/${first.id}`);
  const live = new LiveGathering(first);
  /** @type {Snapshot[]} */
  let tables = [];
  show(byId("stage-of-play"), () => {
    const { finished, round } = live.latest;
    return finished ? _("The gathering is over.") : round && roundName(round.number);
  });
  showScreen(() => wall(live, tables, part));
  live.follow();
  live.loadInvitation();
  addEventListener("resize", redraw, { signal });
  followBoards(live, (found) => {
    tables = found;
  });
}

/**
 * Keep asking for the tables while any game is on, and once more after the last has ended.
 * @param {LiveGathering} live
 * @param {(tables: Snapshot[]) => void} use
 * @param {number} [endedAt] The version of the gathering for which they were last fetched with every game over.
 */
async function followBoards(live, use, endedAt) {
  const { round, finished, version } = live.latest;
  let next = endedAt;
  try {
    if (round && !finished && version !== endedAt && !document.hidden) {
      use(await whileOpen(gatherings().boards(live.id)));
      if (round.boards.every(({ result }) => result)) next = version;
      redraw();
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  later(() => followBoards(live, use, next), BOARDS_EVERY_MS);
}

/** @type {(live: LiveGathering, tables: Snapshot[], part: GatheringPart) => Child} */
function wall({ latest: gathering, trouble, invitation: found }, tables, part) {
  const { round, finished, hide_standings: hidden, standings, tie_breaks: tieBreaks } = gathering;
  const ranked = !hidden && standings.some(({ games }) => games > 0);
  const present = playersWho(gathering, "in");
  const columns = ranked ? Math.min(finished ? 4 : 2, Math.ceil(standings.length / MOST_ROWS)) : 1;
  const rows = Math.ceil(standings.length / columns);
  const shown = finished ? tieBreaks.slice(0, columns > 1 ? 1 : 2) : [];
  const ranking = range(columns).map((column) =>
    standingsTable(
      { ...gathering, you: null },
      standings.slice(column * rows, (column + 1) * rows),
      shown,
      null,
    ),
  );
  const across = Math.ceil(Math.sqrt(Math.max(present.length, 9)));
  const room = round && !finished ? boards(gathering, round, tables, part) : faces(gathering, present, null);
  return h(
    "div",
    {
      id: "wall",
      class: "wall",
      "data-stage": finished ? "over" : round ? "playing" : "joining",
      style: { "--rows": `${rows}`, "--columns": `${columns}`, "--count": `${across}` },
    },
    h("p", { id: "offline", class: "problem-line", role: "status" }, trouble),
    found && [
      h(
        "section",
        { id: "code", class: "code panel" },
        h("h2", {}, _("Scan to join")),
        found.reachable
          ? h("img", { src: found.qrCode, alt: _("QR code of the link") })
          : h("p", {}, ONLY_HERE),
      ),
      h("code", { class: "address panel", dir: "ltr" }, found.url),
    ],
    !(finished && ranked) && h("section", { id: "room", class: "room" }, room),
    ranked && h("section", { id: "standings", class: "ranking panel" }, h("h2", {}, _("Standings")), ranking),
  );
}

/** @type {(gathering: Gathering, round: Round, tables: Snapshot[], part: GatheringPart) => Child} */
function boards(gathering, round, tables, part) {
  const shown = presentBoards(gathering).map((number) => {
    const board = round.boards[number];
    const table = tables.find(({ id }) => id === board.table);
    const labels = board.players.map((_player, seat) => seatLine(board, seat, part, table?.to_move === seat));
    const name = h("h2", {}, tableName(gathering, number));
    return h(
      "div",
      { class: `live-board${board.result ? " over" : ""}` },
      name,
      table ? part.picture(table, labels) : labels,
    );
  });
  const shape = part.shape(Math.max(...round.boards.map(({ players }) => players.length))) + FRAME;
  // Once all the wall is drawn, since its other parts decide how much room there is.
  const ref = (/** @type {HTMLElement | null} */ room) =>
    room && queueMicrotask(() => fit(room, shown.length, shape));
  return [h("div", { class: "boards", ref }, shown), byeLine(gathering, round)];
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
