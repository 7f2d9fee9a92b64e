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
import { _ } from "../../kit/i18n.js";
import { whileOpen } from "../../kit/lifetime.js";
import { reasonOf } from "../../kit/refusal.js";
import { toastReason } from "../../kit/sheet.js";
import { h, redraw, show } from "../../kit/view.js";
import { askForFile } from "../files/open_file.js";
import { gatheringList } from "../gathering/gathering_list.js";
import { playerStrip } from "../players/player_strip.js";
import { homeScreenOffer } from "../settings/home_screen.js";
import { finishOverdueDeletions, isDeletion, onDeletionEnded, timeToRestore } from "./deleted_games.js";
import { savedGame } from "./saved_games.js";

/** The most tables that one call of `backend.list` gives. */
const PAGE = 100;
const REFRESH_MS = 30_000;

/**
 * @typedef {object} Home
 * @property {Listed[]} tables
 * @property {number} pages How many the player has asked for.
 * @property {boolean} hasMore
 * @property {ListedGathering[]} gatherings
 */

/** @param {Screen<{tables: Listed[] | null, titles: Record<string, string>, analysed: string}>} screen */
export function open({ data: { tables, titles, analysed }, signal }) {
  /** @type {Home} */
  const home = { tables: tables ?? [], pages: 1, hasMore: tables?.length === PAGE, gatherings: [] };

  // While the server is away, the lists simply stay as they are.
  async function refreshGatherings() {
    const found = backend.gatherings && (await whileOpen(backend.gatherings.list()).catch(reasonOf));
    if (Array.isArray(found)) home.gatherings = found;
    redraw();
  }

  async function refresh() {
    if (document.hidden) return;
    refreshGatherings();
    await finishOverdueDeletions();
    await load(home).catch(reasonOf);
    redraw();
  }

  show(byId("players"), playerStrip);
  showScreen(() => view(home, titles, analysed));
  if (tables) refreshGatherings();
  else refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal });
  onDeletionEnded((id, gone) => {
    if (gone) home.tables = home.tables.filter((table) => table.id !== id);
    redraw();
  }, signal);
  // Another tab may have deleted a game, or brought one back.
  addEventListener("storage", ({ key }) => isDeletion(key) && refresh(), { signal });
}

/** @param {Home} home Every page that is on show is asked for again. */
async function load(home) {
  const wanted = home.pages;
  /** @type {Listed[]} */
  const listed = [];
  for (let page = 0; page < wanted && listed.length === page * PAGE; page++)
    listed.push(...(await backend.list(page * PAGE)));
  if (wanted !== home.pages) return;
  home.hasMore = listed.length === wanted * PAGE;
  // A table that changed between two pages may be in both.
  home.tables = [...new Map(listed.map((table) => [table.id, table])).values()];
}

/** @type {(home: Home, titles: Record<string, string>, analysed: string) => Child} */
function view(home, titles, analysed) {
  // Once it is too late to undo, a game stays out of sight, however long the backend takes.
  const tables = home.tables.filter((table) => timeToRestore(table.id) !== 0);
  const more = () => {
    home.pages++;
    return load(home).catch(toastReason);
  };
  /** @param {boolean} finished */
  const listOfGames = (finished) => {
    const some = tables.filter((table) => (table.outcome !== null) === finished);
    return (
      some.length > 0 && [
        h(
          "ul",
          { class: "saved-list" },
          some.map((table) => savedGame(table, titles[table.game])),
        ),
        // Finished games come last, so those that are not yet listed follow whichever list holds the last one.
        home.hasMore && some.at(-1) === tables.at(-1) && button("plus", _("More games"), more),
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
      linkButton("chart", _("For grown-ups"), "/grown-ups"),
    ),
    finished && h("details", { id: "finished" }, h("summary", {}, _("Finished games")), finished),
  ];
}
