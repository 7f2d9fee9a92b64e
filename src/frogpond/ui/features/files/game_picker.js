/** Picking one of a file's games. */

/** @import {GameInFile} from "../../backend/types.js" */

import { icon } from "../../kit/art.js";
import { button, pressable } from "../../kit/buttons.js";
import { make } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { whileOpen } from "../../kit/lifetime.js";
import { openSheet, tellInSheet } from "../../kit/sheet.js";
import { h, redraw } from "../../kit/view.js";
import { savedName } from "../players/characters.js";
import { occasionOf } from "./occasion.js";

const STYLES = new URL("game_picker.css", import.meta.url).pathname;
const SHOWN_AT_ONCE = 50;
const FEWEST_TO_SEARCH = 6;

/** Few visits need them, so no page asks for them ahead. The list can be used without them, too. */
function loadStyles() {
  if (document.querySelector(`link[href="${STYLES}"]`)) return Promise.resolve();
  return new Promise((done) =>
    document.head.append(make("link", { rel: "stylesheet", href: STYLES, onload: done, onerror: done })),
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
 * @param {(game: GameInFile) => Promise<void>} open If it fails, the list stays, with the reason.
 */
export async function pickGame(games, open) {
  await whileOpen(loadStyles());
  const all = games.map((game, index) => {
    const words = [...game.players.map((name, seat) => savedName(name, game.bots[seat])), occasionOf(game)];
    return { game, number: index + 1, words: `${words.join(" ")} #${index + 1}`.toLowerCase() };
  });
  const list = { wanted: "", length: SHOWN_AT_ONCE, opening: false };

  /** @param {GameInFile} game */
  async function choose(game) {
    if (list.opening) return;
    list.opening = true;
    await open(game).catch(tellInSheet);
    list.opening = false;
  }

  function showMore() {
    list.length += SHOWN_AT_ONCE;
    redraw();
    /** @type {HTMLElement} */ (sheet.querySelectorAll("li button")[list.length - SHOWN_AT_ONCE]).focus();
  }

  function view() {
    const found = all.filter(({ words }) => words.includes(list.wanted));
    const items = found.slice(0, list.length).map(({ game, number }) =>
      h(
        "li",
        { key: number },
        pressable("", () => choose(game), { class: "button" }, describe(game, number)),
      ),
    );
    return [
      h("ul", { class: "game-picker" }, items),
      h("p", { role: "status" }, !found.length && _("No game in the file matches that.")),
      found.length > list.length && button("plus", _("Show more"), showMore),
    ];
  }

  const search = h("input", {
    type: "search",
    class: "name-field",
    dir: "auto",
    "aria-label": _("Find a name or a round"),
    placeholder: _("Find a name or a round"),
    oninput: ({ target }) =>
      Object.assign(list, { wanted: target.value.trim().toLowerCase(), length: SHOWN_AT_ONCE }),
  });
  const title = _("Games in this file: {count}", { count: games.length });
  const sheet = openSheet(title, games.length >= FEWEST_TO_SEARCH && search, view);
}
