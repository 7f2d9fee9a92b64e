/** Asking the organiser whether a newcomer is an earlier player on another device. */

/** @import {Child} from "../../kit/view.js" */
/** @import {LiveGathering} from "./live_gathering.js" */

import { button, buttonRow } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { askFirst, openSheet } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { nameOf } from "../players/characters.js";
import { faces } from "./player_lists.js";

/** @param {LiveGathering} live */
export function likelyReturns(live) {
  const { players, likely_returns: likely } = live.latest;
  const questions = likely.map(({ newcomer, players: earlier }) =>
    h(
      "div",
      { key: newcomer, class: "stack" },
      h("h2", {}, _("Was {name} here before?", { name: nameOf(players, newcomer) })),
      buttonRow(
        earlier.map((player) =>
          button(
            "swap",
            _("Yes, as {name}", { name: nameOf(players, player) }),
            () => makeOne(live, player, newcomer),
            "go",
          ),
        ),
        button("person", _("No, someone new"), () => live.command("confirm_new", { player: newcomer })),
      ),
    ),
  );
  return questions.length > 0 && h("section", { id: "returns", class: "panel stack" }, questions);
}

/**
 * @param {LiveGathering} live
 * @param {number} newcomer
 */
export function askWhoReturned(live, newcomer) {
  const { players, away } = live.latest;
  const others = players.flatMap(({ kind, status }, number) =>
    kind === "person" && status !== "merged" && number !== newcomer ? [number] : [],
  );
  /** @type {(title: string, isAway: boolean) => Child} */
  const group = (title, isAway) => {
    const numbers = others.filter((player) => away.includes(player) === isAway);
    const choose = (/** @type {number} */ player) => makeOne(live, player, newcomer);
    return numbers.length ? [h("h3", {}, title), faces(live.latest, numbers, choose)] : [];
  };
  openSheet(
    _("Who is {name}?", { name: nameOf(players, newcomer) }),
    h("p", {}, _("The two become one player, on the new device. This cannot be undone.")),
    group(_("Away"), true),
    group(_("Here now, on another device"), false),
  );
}

/**
 * @param {LiveGathering} live
 * @param {number} player
 * @param {number} newcomer
 */
function makeOne(live, player, newcomer) {
  const { players, away } = live.latest;
  const goAhead = () => live.command("give_back", { player, newcomer });
  if (away.includes(player)) return goAhead();
  const names = { name: nameOf(players, player), newcomer: nameOf(players, newcomer) };
  askFirst(
    _("{name} is here now. Take their place away?", names),
    _("That device is put out, and {newcomer} gets its points and its seat.", names),
    _("Yes, it is the same person"),
    goAhead,
  );
}
