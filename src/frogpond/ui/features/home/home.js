/** The home page. Its template has the games' covers, which are thus there before any script. */

/** @import {Screen} from "../../app/types.js" */
/** @import {ListedGathering} from "../../backend/gathering_types.js" */
/** @import {Listed} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */

import { showScreen } from "../../app/frame.js";
import { linkButton } from "../../app/links.js";
import { backend } from "../../backend/backend.js";
import { button } from "../../kit/buttons.js";
import { byId } from "../../kit/elements.js";
import { isApp } from "../../kit/files.js";
import { _ } from "../../kit/i18n.js";
import { later, whileOpen } from "../../kit/lifetime.js";
import { reasonOf } from "../../kit/refusal.js";
import { toastReason } from "../../kit/sheet.js";
import { h, redraw, show } from "../../kit/view.js";
import { askForFile } from "../files/open_file.js";
import { askForLink } from "../files/pasted_link.js";
import { gatheringList } from "../gathering/gathering_list.js";
import { playerStrip } from "../players/player_strip.js";
import { homeScreenOffer } from "../settings/home_screen.js";
import { finishOverdueDeletions, isDeletion, onDeletionEnded, timeToRestore } from "./deleted_games.js";
import { savedGame } from "./saved_games.js";
import { isMyTurn, keepGames, keptGames } from "./shared_games.js";

/** The most tables that one call of `backend.list` gives. */
const PAGE = 100;
const REFRESH_MS = 30_000;
const RETRY_MS = 4000;
const SETTLE_MS = 1000;

/** The tables that one place holds. A site with a server has two, and neither waits for the other. */
class Shelf {
  /** How many the player has asked for. */
  pages = 1;
  hasMore = false;
  /** Whether they are as they were last seen, because the server is away. */
  waits = false;

  /**
   * @param {(offset: number) => Promise<Listed[]>} list
   * @param {Listed[]} tables
   * @param {boolean} isShared
   */
  constructor(list, tables, isShared) {
    this.list = list;
    this.isShared = isShared;
    this.tables = tables;
  }

  /** Every page that is on show is asked for again. */
  async load() {
    const wanted = this.pages;
    /** @type {Listed[]} */
    const listed = [];
    for (let page = 0; page < wanted && listed.length === page * PAGE; page++)
      listed.push(...(await this.list(page * PAGE)));
    if (wanted === this.pages) this.take(listed);
  }

  /** @param {Listed[]} listed */
  take(listed) {
    this.hasMore = listed.length === this.pages * PAGE;
    this.waits = false;
    // A table that changed between two pages may be in both.
    this.tables = [...new Map(listed.map((table) => [table.id, table])).values()];
    if (this.isShared) keepGames(this.tables.slice(0, PAGE));
  }
}

/** @typedef {{shelves: Shelf[], gatherings: ListedGathering[]}} Home */

/** @param {Screen<{tables: Listed[] | null, titles: Record<string, string>, analysed: string}>} screen */
export function open({ data: { tables, titles, analysed }, signal }) {
  const own = new Shelf(backend.list, [], backend.playsByLink && !backend.listShared);
  const remote = backend.listShared && new Shelf(backend.listShared, keptGames(), true);
  /** @type {Home} */
  const home = { shelves: remote ? [own, remote] : [own], gatherings: [] };
  let retry = 0;

  async function refreshRemote() {
    if (!remote || document.hidden) return;
    const waited = remote.waits;
    await remote.load().catch((error) => {
      // Any other refusal is told to whoever opens one of the games.
      remote.waits = reasonOf(error) !== "" && error.code === "unanswered";
    });
    clearTimeout(retry);
    if (remote.waits && remote.tables.length) retry = later(refreshRemote, RETRY_MS);
    else if (waited && !remote.waits) refreshGatherings();
    redraw();
  }

  // While the server is away, the lists simply stay as they are.
  async function refreshGatherings() {
    const found = backend.gatherings && (await whileOpen(backend.gatherings.list()).catch(reasonOf));
    if (Array.isArray(found)) home.gatherings = found;
    redraw();
  }

  function refreshServers() {
    if (document.hidden) return;
    refreshGatherings();
    refreshRemote();
  }

  async function refresh() {
    if (document.hidden) return;
    refreshServers();
    const deleting = finishOverdueDeletions();
    if (!remote) await deleting; // A server that is away must not hold up the device's own games.
    await own.load().catch(reasonOf);
    redraw();
  }

  show(byId("players"), playerStrip);
  showScreen(() => view(home, titles, analysed));
  if (tables) {
    own.take(tables);
    refreshGatherings();
    refreshRemote();
    redraw();
  } else refresh();
  let soon = 0;
  backend.watchList?.(() => {
    clearTimeout(soon);
    soon = later(refresh, SETTLE_MS);
  }, signal);
  // Only a server has to be asked.
  if (backend.playsByLink) {
    const timer = setInterval(remote ? refreshServers : refresh, REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
  document.addEventListener("visibilitychange", refresh, { signal });
  onDeletionEnded((id, gone) => {
    for (const shelf of gone ? home.shelves : [])
      shelf.tables = shelf.tables.filter((table) => table.id !== id);
    if (gone) keepGames(keptGames().filter((table) => table.id !== id));
    redraw();
  }, signal);
  // Another tab may have deleted a game, or brought one back.
  addEventListener("storage", ({ key }) => isDeletion(key) && refresh(), { signal });
}

/** @type {(home: Home, titles: Record<string, string>, analysed: string) => Child} */
function view(home, titles, analysed) {
  // Once it is too late to undo, a game stays out of sight, however long the backend takes.
  const tables = home.shelves.flatMap((shelf) => shelf.tables).filter(({ id }) => timeToRestore(id) !== 0);
  if (home.shelves.length > 1) tables.sort((a, b) => +isMyTurn(b) - +isMyTurn(a) || b.updated - a.updated);
  const waiting = new Set(home.shelves.flatMap((shelf) => (shelf.waits ? shelf.tables : [])));
  const unlisted = home.shelves.filter((shelf) => shelf.hasMore);
  const more = () => {
    for (const shelf of unlisted) shelf.pages++;
    return Promise.all(unlisted.map((shelf) => shelf.load())).catch(toastReason);
  };
  /** @param {boolean} finished */
  const listOfGames = (finished) => {
    const some = tables.filter((table) => (table.outcome !== null) === finished);
    return (
      some.length > 0 && [
        h(
          "ul",
          { class: "saved-list" },
          some.map((table) => savedGame(table, titles[table.game], waiting.has(table))),
        ),
        // Finished games come last, so those that are not yet listed follow whichever list holds the last one.
        unlisted.some((shelf) => Boolean(shelf.tables.at(-1)?.outcome) === finished) &&
          button("plus", _("More games"), more),
      ]
    );
  };
  const [playing, finished] = [false, true].map(listOfGames);
  return [
    homeScreenOffer(tables.length > 0),
    gatheringList(home.gatherings, titles),
    playing && h("section", { id: "playing" }, h("h2", {}, _("Go on playing")), playing),
    h(
      "nav",
      { class: "button-row more", "aria-label": _("More") },
      linkButton("puzzle", _("Puzzles"), "/puzzles"),
      linkButton("board", _("Analysis board"), "/analysis"),
      button("upload", _("Open a game"), () => askForFile(analysed), "", { id: "open" }),
      isApp() && button("link", _("Paste a link"), askForLink, "", { id: "paste" }),
      linkButton("chart", _("For grown-ups"), "/grown-ups"),
    ),
    finished && h("details", { id: "finished" }, h("summary", {}, _("Finished games")), finished),
  ];
}
