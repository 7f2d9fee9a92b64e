/** The home page's list of this device's games, and the way to open a saved one. */

/** @import {Summary} from "../lib/types.js" */

import { reasonOf, request } from "../lib/api.js";
import { faceOf, nameOf } from "../lib/cast.js";
import { art, button, byId, embedded, fill, h, icon, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { askForGame } from "../lib/opener.js";
import { wireBar } from "../lib/settings.js";
import { closeSheet, openSheet, toast } from "../lib/sheet.js";
import { verdict } from "../table/verdict.js";

const REFRESH_MS = 30_000;

/** @type {{tables: Summary[], titles: Record<string, string>}} */
const { tables, titles } = embedded();
let shown = "";

/** @param {Summary} table */
function line(table) {
  const { seats, to_move: turn } = table;
  const mine = turn !== null && seats[turn].yours;
  let status = verdict(table).headline;
  if (turn !== null)
    status = mine ? _("Your turn") : _("It is {name}'s turn.", { name: nameOf(seats, turn) });
  if (turn !== null && seats[turn].kind === "open") status = _("Waiting for a player");
  const players = seats.map((_seat, number) => nameOf(seats, number)).join(", ");
  return h(
    "li",
    { class: `saved${mine ? " to-move" : ""}` },
    h(
      "a",
      { href: `/t/${table.id}` },
      table.game === "frogiz" ? art("frogiz", "card-frog", "art game") : art("pifrog", "pig", "art game"),
      h(
        "span",
        { class: "saved-words" },
        h("strong", {}, status),
        h("small", {}, `${titles[table.game]} · ${players}`),
      ),
      h("span", { class: "saved-faces" }, ...seats.map((_seat, number) => faceOf(seats, number))),
      mine && h("span", { class: "turn-mark" }, icon("play")),
    ),
    roundButton("trash", _("Delete the game of {players}", { players }), () => askToDelete(table), "quiet"),
  );
}

/** @param {Summary} table */
function askToDelete(table) {
  const shared = table.seats.some((seat) => seat.kind === "person" && !seat.yours);
  const remove = async () => {
    closeSheet();
    await request("DELETE", `/api/tables/${table.id}`).catch((error) => toast(reasonOf(error)));
    await refresh();
  };
  openSheet(
    _("Delete this game?"),
    h(
      "p",
      {},
      shared ? _("You give up your seat. The other players keep the game.") : _("It cannot be brought back."),
    ),
    h(
      "div",
      { class: "button-row" },
      button("trash", _("Delete"), remove),
      button("check", _("Keep it"), closeSheet, "go"),
    ),
  );
}

/** @param {Summary[]} all */
function show(all) {
  if (shown === JSON.stringify(all)) return;
  shown = JSON.stringify(all);
  for (const [id, finished] of /** @type {const} */ ([
    ["playing", false],
    ["finished", true],
  ])) {
    const some = all.filter((table) => (table.outcome !== null) === finished);
    byId(id).hidden = some.length === 0;
    fill(byId(`${id}-list`), ...some.map(line));
  }
}

async function refresh() {
  // While the server is away, the list simply stays as it is.
  if (!document.hidden) await request("GET", "/api/tables").then(show, reasonOf);
}

/** @param {Blob} game */
async function open(game) {
  const { id, finished } = await request("POST", "/api/records", game);
  location.assign(finished ? `/t/${id}/replay` : `/t/${id}`);
}

byId("open").addEventListener("click", () => askForGame(open));
wireBar();
show(tables);
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
