/** Asking an adult whether two players are one. Nothing else ever joins them. */

import { face } from "../../kit/art.js";
import { button, buttonRow } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { closed, closeSheet, openSheet } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { roster } from "../../storage/device.js";
import { playerTiles } from "./pickers.js";
import { me, namesakes, playerName } from "./player.js";

/** @param {string} id */
function portrait(id) {
  const played = Object.entries(roster.totals(id)).filter(([name]) => name.startsWith("played:"));
  const count = played.reduce((sum, [_name, games]) => sum + games, 0);
  const games = h("small", {}, _("Games finished: {count}", { count }));
  return h("div", { class: "portrait" }, face(me(id).animal), h("strong", {}, playerName(id)), games);
}

/**
 * @param {string} id The one whose name and creature stay.
 * @param {string} other
 */
function askIfSame(id, other) {
  const join = () => {
    roster.join(id, other);
    closeSheet();
  };
  return closed(
    openSheet(
      _("Are these the same person?"),
      h("div", { class: "portraits" }, portrait(id), portrait(other)),
      h(
        "p",
        {},
        _("Joined, they are one player with all the progress of both. They cannot be parted again."),
      ),
      buttonRow(button("check", _("Yes, join them"), join), button("people", _("No, keep both"), closeSheet)),
    ),
  );
}

/** @param {string[]} newcomers Those that a file has brought. */
export async function askAboutNamesakes(newcomers) {
  for (const newcomer of newcomers)
    for (const id of namesakes(me(newcomer).name).filter((each) => !newcomers.includes(each)))
      if (roster.find(newcomer) === newcomer) await askIfSame(id, newcomer);
}

/** @param {string} id */
export function chooseTwin(id) {
  const others = roster.ids().filter((each) => each !== id);
  const pick = (/** @type {string} */ other) => askIfSame(id, other);
  openSheet(_("Who else is {name}?", { name: playerName(id) }), playerTiles(others, pick));
}
