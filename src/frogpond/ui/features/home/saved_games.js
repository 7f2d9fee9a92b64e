/** A game in the home page's lists. */

/** @import {Listed} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */

import { link, linkButton } from "../../app/links.js";
import { backend } from "../../backend/backend.js";
import { art, icon } from "../../kit/art.js";
import { button, buttonRow, roundButton } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { closeSheet, closing, openSheet, toastReason } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { faceOf, nameOf } from "../players/characters.js";
import { headline } from "../table/headline.js";
import { deleteGame, restoreGame, timeToRestore } from "./deleted_games.js";
import { isMyTurn } from "./shared_games.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** @type {(table: Listed, title: string, waits: boolean) => Child} */
export const savedGame = (table, title, waits) =>
  timeToRestore(table.id) ? deletedItem(table) : savedItem(table, title, waits);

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
 * @param {boolean} waits Whether its server is away.
 */
function savedItem(table, title, waits) {
  const { seats } = table;
  const mine = !waits && isMyTurn(table);
  const mark = (mine || waits) && h("span", { class: "turn-mark" }, icon(waits ? "offline" : "play"));
  const players = playersOf(table);
  return h(
    "li",
    { class: `saved${mine ? " to-move" : ""}`, key: table.id, "data-table": table.id },
    link(
      `/t/${table.id}`,
      {},
      art(table.game, "emblem", "art game"),
      h(
        "span",
        { class: "saved-words" },
        h("strong", {}, mark, waits ? _("Waiting for the connection…") : statusOf(table)),
        h("small", {}, players),
        h("small", {}, `${title} · \u2068${timeAgo(table.updated)}\u2069`),
      ),
      h("span", { class: "saved-faces" }, ...seats.map((_seat, number) => standing(table, number))),
    ),
    roundButton(
      "trash",
      _("Delete the game of {players}", { players }),
      () => askToDelete(table).catch(toastReason),
      "quiet",
    ),
  );
}

/**
 * It stands in the deleted game's place, so that no other game moves under the finger.
 * @param {Listed} table
 */
function deletedItem(table) {
  return h(
    "li",
    { class: "deleted", key: table.id, "data-table": table.id },
    h("span", { class: "saved-words" }, h("strong", {}, _("Deleted")), h("small", {}, playersOf(table))),
    button("undo", _("Bring it back"), () => restoreGame(table.id), "go"),
  );
}

/** @param {Listed} table */
async function askToDelete(table) {
  // The server hears of a deletion only half a minute later, so what it would refuse is found out first.
  const now = backend.isShared(table.id) && !table.outcome ? await backend.look(table.id) : null;
  if (now?.gathering && !now.outcome) {
    openSheet(
      _("This game cannot be deleted yet"),
      h("p", {}, _("It is part of a gathering. Finish it, or ask the organiser to end it.")),
      linkButton("people", _("Back to the gathering"), `/g/${now.gathering}`, "go"),
    );
    return;
  }
  const shared = table.seats.some((seat) => seat.kind === "person" && !seat.yours && !seat.by_message);
  openSheet(
    _("Delete this game?"),
    shared && h("p", {}, _("You give up your seat. The other players keep the game.")),
    h("p", {}, _("You can undo this for half a minute.")),
    buttonRow(
      button(
        "trash",
        _("Delete"),
        closing(() => deleteGame(table.id)),
      ),
      button("check", _("Keep it"), closeSheet, "go"),
    ),
  );
}
