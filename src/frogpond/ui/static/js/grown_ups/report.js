/** What has been counted of one player. It claims nothing more. */

/** @import {Tally} from "../progress/counting.js" */

import { BOTS } from "../lib/characters.js";
import { h } from "../lib/dom.js";
import { _, listOf } from "../lib/i18n.js";
import { recall, roster } from "../lib/storage.js";
import { NUMBERS, tallyOf, verdictOn } from "../progress/counting.js";
import { evenOpponent } from "../progress/rating.js";
import { resultsIn } from "../progress/results.js";

/**
 * @param {string} caption
 * @param {string[]} columns
 * @param {[string, ...number[]][]} rows
 */
function table(caption, columns, rows) {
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
  const marks = Object.values(recall("puzzles", {}, player));
  const rated = evenOpponent(recall("ratedGames", [], player));
  const lines = [
    _("Challenges solved: {count}. With three stars: {best}.", {
      count: stars.length,
      best: stars.filter((count) => count === 3).length,
    }),
    _("Puzzles solved: {count}. With no help: {alone}.", {
      count: marks.length,
      alone: marks.filter((mark) => mark === "alone").length,
    }),
    rated &&
      _("Suggested PiFroG opponent: {bot}. Games that this rests on: {count}.", {
        bot: BOTS[rated.bot],
        count: totals.rated ?? 0,
      }),
  ];
  return [
    table(_("Games"), [_("Finished"), _("Won"), _("Drawn")], games),
    ...lines.map((line) => line && h("p", {}, line)),
  ];
}

/** @param {string} player */
export function numbersReport(player) {
  const totals = roster.totals(player);
  const numbers = Object.fromEntries(NUMBERS.map((number) => [number, tallyOf(totals, number)]));
  if (Object.values(numbers).every(({ found, missed, shown }) => found + missed + shown === 0))
    return [h("p", {}, _("No number cards have been counted yet."))];
  /** @type {(words: string, outcome: keyof Tally) => [string, ...number[]]} */
  const row = (words, outcome) => [words, ...NUMBERS.map((number) => numbers[number][outcome])];
  const rows = [
    row(_("Found at once"), "found"),
    row(_("Missed"), "missed"),
    row(_("After the glow"), "shown"),
  ];
  /** @param {string} verdict */
  const judged = (verdict) =>
    listOf(NUMBERS.filter((number) => verdictOn(numbers[number]) === verdict).map(String));
  const [known, missed] = [judged("known"), judged("missed")];
  return [
    table(_("The first tap for each number card"), NUMBERS.map(String), rows),
    known && h("p", {}, _("Found at once at least four times in five: {numbers}.", { numbers: known })),
    missed && h("p", {}, _("Missed at least as often as found: {numbers}.", { numbers: missed })),
    h("small", {}, _("A number is named only after three cards that were found or missed.")),
  ];
}
