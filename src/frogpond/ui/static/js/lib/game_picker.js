/** Picking one of a file's games. */

/** @import {GameInFile} from "../backend/types.js" */

import { whileOpen } from "../app/lifetime.js";
import { reasonOf } from "../backend/refusal.js";
import { savedName } from "./characters.js";
import { button, fill, h, icon } from "./dom.js";
import { _ } from "./i18n.js";
import { occasionOf } from "./occasion.js";
import { openSheet } from "./sheet.js";

const STYLES = new URL("../../css/game_picker.css", import.meta.url).pathname;
const SHOWN_AT_ONCE = 50;
const FEWEST_TO_SEARCH = 6;

/** Few visits need them, so no page asks for them ahead. The list can be used without them, too. */
function loadStyles() {
  if (document.querySelector(`link[href="${STYLES}"]`)) return Promise.resolve();
  return new Promise((done) =>
    document.head.append(h("link", { rel: "stylesheet", href: STYLES, onload: done, onerror: done })),
  );
}

/**
 * @param {GameInFile} game
 * @param {number} number
 */
function describe(game, number) {
  const { players, winners } = game;
  const trophy = () => h("span", { role: "img", "aria-label": _("Winner") }, icon("trophy"));
  const names = players.flatMap((name, seat) => [
    seat > 0 && " – ",
    winners?.includes(seat) && trophy(),
    h("bdi", {}, savedName(name, game.bots[seat]) || "?"),
  ]);
  const small = [winners?.length === 0 && _("It's a draw!"), occasionOf(game)].filter(Boolean).join(" · ");
  return [
    h("span", { class: "game-number" }, `${number} `),
    h("strong", {}, ...(players.some(Boolean) ? names : [_("Game {number}", { number })]), " "),
    h("small", {}, small),
  ];
}

/**
 * @param {GameInFile[]} games
 * @param {(game: GameInFile) => Promise<void>} open If it fails, the reason is shown under that game.
 */
export async function pickGame(games, open) {
  await whileOpen(loadStyles());
  const problem = h("p", { class: "problem-line", role: "alert" });
  const list = h("ul", { class: "game-picker" });
  const none = h("p", { role: "status" });
  const search = h("input", {
    type: "search",
    class: "name-field",
    dir: "auto",
    "aria-label": _("Find a name or a round"),
    placeholder: _("Find a name or a round"),
    hidden: games.length < FEWEST_TO_SEARCH,
    oninput: filter,
  });
  const more = button("plus", _("Show more"), () => showMore()?.focus());
  const all = games.map((game, index) => {
    const words = [
      ...game.players.map((name, seat) => savedName(name, game.bots[seat])),
      occasionOf(game),
      `#${index + 1}`,
    ];
    return { game, number: index + 1, words: words.join(" ").toLowerCase() };
  });
  let found = all;
  let opening = false;

  /** @param {typeof all[number]} entry */
  function item({ game, number }) {
    async function choose() {
      if (opening) return;
      opening = true;
      try {
        await open(game);
      } catch (error) {
        row.append(problem);
        fill(problem, reasonOf(error));
        problem.scrollIntoView({ block: "nearest" });
      } finally {
        opening = false;
      }
    }
    const row = h(
      "li",
      {},
      h("button", { type: "button", class: "button", onclick: choose }, ...describe(game, number)),
    );
    return row;
  }

  /** Returns the first of the new buttons. */
  function showMore() {
    const rows = found.slice(list.children.length, list.children.length + SHOWN_AT_ONCE).map(item);
    list.append(...rows);
    more.hidden = list.children.length === found.length;
    return rows[0]?.querySelector("button");
  }

  function filter() {
    const wanted = search.value.trim().toLowerCase();
    found = all.filter(({ words }) => words.includes(wanted));
    fill(none, !found.length && _("No game in the file matches that."));
    fill(list);
    showMore();
  }

  showMore();
  openSheet(_("Games in this file: {count}", { count: games.length }), search, list, none, more);
}
