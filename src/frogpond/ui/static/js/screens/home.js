/** The home page's list of this device's games, and the way to open a saved one. */

/** @import {Screen} from "../app/types.js" */
/** @import {Listed} from "../backend/types.js" */

import { later } from "../app/lifetime.js";
import { backend } from "../backend/backend.js";
import { reasonOf } from "../backend/refusal.js";
import { faceOf, nameOf } from "../lib/characters.js";
import {
  deleteGame,
  finishOverdueDeletions,
  isDeletion,
  onDeletionEnded,
  restoreGame,
  timeToRestore,
} from "../lib/deleted_games.js";
import { art, button, byId, fill, h, icon, roundButton } from "../lib/dom.js";
import { showGatherings } from "../lib/gathering_list.js";
import { headline } from "../lib/headline.js";
import { offerHomeScreen } from "../lib/home_screen.js";
import { _ } from "../lib/i18n.js";
import { link, linkButton } from "../lib/links.js";
import { askForFile } from "../lib/open_file.js";
import { showPlayerStrip } from "../lib/player_strip.js";
import { fingerprint } from "../lib/same.js";
import { wireBar } from "../lib/settings.js";
import { closeSheet, openSheet, toastReason } from "../lib/sheet.js";

/** The most tables that one call of `backend.list` gives. */
const PAGE = 100;
const REFRESH_MS = 30_000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {Listed} table */
const playersOf = ({ seats }) => seats.map((_seat, number) => nameOf(seats, number)).join(", ");

/** @param {Listed} table */
function statusOf(table) {
  const { seats, to_move: turn } = table;
  if (turn === null) return headline(table);
  if (seats[turn].kind === "open") return _("Waiting for a player");
  return seats[turn].yours ? _("Your turn") : _("It is {name}'s turn.", { name: nameOf(seats, turn) });
}

/**
 * "5 minutes ago" or "yesterday", in the page's language.
 * @param {number} time In seconds since 1970.
 */
function timeAgo(time) {
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" });
  const then = new Date(time * 1000);
  const minutes = Math.floor((Date.now() - then.getTime()) / 60_000);
  if (minutes < 1) return words.format(0, "second");
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  const days = Math.round((new Date().setHours(12, 0, 0, 0) - new Date(then).setHours(12, 0, 0, 0)) / DAY_MS);
  if (days < 7) return words.format(-days, "day");
  return then.toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
}

/**
 * A player's face, over how far they have come.
 * @param {Listed} table
 * @param {number} seat
 */
function standing({ seats, progress }, seat) {
  const far = progress[seat];
  return h(
    "span",
    {},
    faceOf(seats, seat),
    far &&
      h(
        "small",
        { role: "img", "aria-label": _("{done} of {goal}", far), dir: "ltr" },
        `${far.done}/${far.goal}`,
      ),
  );
}

/**
 * @param {Listed} table
 * @param {string} title Its game's.
 * @param {() => void} redraw
 */
function savedItem(table, title, redraw) {
  const { seats, to_move: turn } = table;
  const mine = turn !== null && seats[turn].yours;
  const players = playersOf(table);
  return h(
    "li",
    { class: `saved${mine ? " to-move" : ""}`, "data-table": table.id },
    link(
      `/t/${table.id}`,
      {},
      art(table.game, "emblem", "art game"),
      h(
        "span",
        { class: "saved-words" },
        h("strong", {}, mine && h("span", { class: "turn-mark" }, icon("play")), statusOf(table)),
        h("small", {}, players),
        h("small", {}, `${title} · \u2068${timeAgo(table.updated)}\u2069`),
      ),
      h("span", { class: "saved-faces" }, ...seats.map((_seat, number) => standing(table, number))),
    ),
    roundButton(
      "trash",
      _("Delete the game of {players}", { players }),
      () => askToDelete(table, redraw).catch(toastReason),
      "quiet",
    ),
  );
}

/**
 * It stands in the deleted game's place, so that no other game moves under the finger.
 * @param {Listed} table
 * @param {() => void} redraw
 */
function deletedItem(table, redraw) {
  const restore = () => {
    restoreGame(table.id);
    redraw();
  };
  return h(
    "li",
    { class: "deleted", "data-table": table.id },
    h("span", { class: "saved-words" }, h("strong", {}, _("Deleted")), h("small", {}, playersOf(table))),
    button("undo", _("Bring it back"), restore, "go"),
  );
}

/**
 * @param {Listed} table
 * @param {() => void} redraw
 */
async function askToDelete(table, redraw) {
  // The server hears of a deletion only half a minute later, so what it would refuse is found out first.
  const now = backend.gatherings && !table.outcome ? await backend.look(table.id) : null;
  if (now?.gathering && !now.outcome) {
    openSheet(
      _("This game cannot be deleted yet"),
      h("p", {}, _("It is part of a gathering. Finish it, or ask the organiser to end it.")),
      linkButton("people", _("Back to the gathering"), `/g/${now.gathering}`, "go"),
    );
    return;
  }
  const shared = table.seats.some((seat) => seat.kind === "person" && !seat.yours);
  const remove = () => {
    closeSheet();
    deleteGame(table.id);
    redraw();
  };
  openSheet(
    _("Delete this game?"),
    shared && h("p", {}, _("You give up your seat. The other players keep the game.")),
    h("p", {}, _("You can undo this for half a minute.")),
    h(
      "div",
      { class: "button-row" },
      button("trash", _("Delete"), remove),
      button("check", _("Keep it"), closeSheet, "go"),
    ),
  );
}

/** @param {Screen<{tables: Listed[] | null, titles: Record<string, string>}>} screen */
export function open({ data: { tables, titles }, signal }) {
  let all = tables ?? [];
  let pages = 1;
  let mayBeMore = all.length === PAGE;
  let shown = "";
  const moreButton = button("plus", _("More games"), () => {
    pages++;
    load().catch(toastReason);
  });
  let undoTimer = 0;

  function draw() {
    const undoTimes = all.map((table) => timeToRestore(table.id) || Infinity);
    const soonest = Math.min(...undoTimes);
    clearTimeout(undoTimer);
    if (soonest < Infinity) undoTimer = later(draw, soonest);
    // Once it is too late to undo, a game stays out of sight, however long the backend takes.
    all = all.filter((table) => timeToRestore(table.id) !== 0);
    // Finished games come last, so those that are not yet listed follow whichever list holds the last one.
    if (!mayBeMore) moreButton.remove();
    else {
      const list = byId(all.at(-1)?.outcome ? "finished-list" : "playing-list");
      if (list.nextSibling !== moreButton) list.after(moreButton);
    }
    offerHomeScreen(byId("home-screen"), all.length > 0);
    const key = fingerprint(all.map((table) => [table, timeAgo(table.updated), !timeToRestore(table.id)]));
    if (shown === key) return;
    shown = key;
    const focused = document.activeElement?.closest("li")?.dataset.table;
    for (const [id, finished] of /** @type {const} */ ([
      ["playing", false],
      ["finished", true],
    ])) {
      const some = all.filter((table) => (table.outcome !== null) === finished);
      byId(id).hidden = some.length === 0;
      fill(byId(`${id}-list`), ...some.map(item));
    }
    const control = document.querySelector(`[data-table="${focused}"] :is(a, button)`);
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  }

  /** @param {Listed} table */
  const item = (table) =>
    timeToRestore(table.id) ? deletedItem(table, draw) : savedItem(table, titles[table.game], draw);

  /** Ask again for every page that is on show. */
  async function load() {
    const wanted = pages;
    /** @type {Listed[]} */
    const listed = [];
    for (let page = 0; page < wanted && listed.length === page * PAGE; page++)
      listed.push(...(await backend.list(page * PAGE)));
    if (wanted !== pages) return;
    mayBeMore = listed.length === wanted * PAGE;
    // A table that changed between two pages may be in both.
    all = [...new Map(listed.map((table) => [table.id, table])).values()];
    draw();
  }

  async function refresh() {
    if (document.hidden) return;
    showGatherings(titles);
    await finishOverdueDeletions();
    // While the server is away, the list simply stays as it is.
    await load().catch(reasonOf);
    draw();
  }

  byId("open").addEventListener("click", () => askForFile());
  wireBar();
  offerHomeScreen(byId("home-screen"), all.length > 0);
  showPlayerStrip(byId("players"));
  if (tables) {
    draw();
    showGatherings(titles);
  } else refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal });
  onDeletionEnded((id, gone) => {
    if (gone) all = all.filter((table) => table.id !== id);
    draw();
    if (!gone) refresh();
  }, signal);
  // Another tab may have deleted a game, or brought one back.
  addEventListener("storage", ({ key }) => isDeletion(key) && refresh(), { signal });
}
