/** Frogiz on the page for grown-ups: how a player gets on with each number, and their step. */

/** @import {PlayersPart} from "../../../features/players/grown_ups.js" */
/** @import {Tally} from "../counting.js" */

import { countsTable } from "../../../features/players/report.js";
import { _, listOf } from "../../../kit/i18n.js";
import { h } from "../../../kit/view.js";
import { roster } from "../../../storage/device.js";
import { NUMBERS, tallyOf, verdictOn } from "../counting.js";
import { chooseLevel, levelChoice, levelOf } from "../help_levels.js";

/** @type {PlayersPart} */
export const part = (player) => [
  numbersReport(player),
  levelChoice(_("Their step in Frogiz"), levelOf(player), (level) => chooseLevel(player, level)),
];

/** @param {string} player */
function numbersReport(player) {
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
    countsTable(_("The first tap for each number card"), NUMBERS.map(String), rows),
    known && h("p", {}, _("Found at once at least four times in five: {numbers}.", { numbers: known })),
    missed && h("p", {}, _("Missed at least as often as found: {numbers}.", { numbers: missed })),
    h("small", {}, _("A number is named only after three cards that were found or missed.")),
  ];
}
