/** What has been counted of one player. It claims nothing more. */

import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { recall, roster } from "../../storage/device.js";
import { resultsIn } from "./results.js";

/**
 * @param {string} caption
 * @param {string[]} columns
 * @param {[string, ...number[]][]} rows
 */
export function countsTable(caption, columns, rows) {
  const heads = columns.map((words) => h("th", { scope: "col" }, words));
  const lines = rows.map(([words, ...counts]) =>
    h("tr", {}, h("th", { scope: "row" }, words), ...counts.map((count) => h("td", {}, `${count}`))),
  );
  return h(
    "table",
    {},
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, h("td"), ...heads)),
    h("tbody", {}, ...lines),
  );
}

/**
 * @param {string} player
 * @param {Record<string, string>} titles The games'.
 */
export function playedReport(player, titles) {
  const totals = roster.totals(player);
  const games = Object.entries(titles).map(([game, title]) => {
    const { played, won, drawn } = resultsIn(totals, game);
    return /** @type {[string, ...number[]]} */ ([title, played, won, drawn]);
  });
  const stars = Object.values(recall("challenges", {}, player));
  const solved = { count: stars.length, best: stars.filter((count) => count === 3).length };
  return [
    countsTable(_("Games"), [_("Finished"), _("Won"), _("Drawn")], games),
    h("p", {}, _("Challenges solved: {count}. With three stars: {best}.", solved)),
  ];
}
