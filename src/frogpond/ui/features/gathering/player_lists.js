/** The players of a gathering: as faces, or in order of their standing. */

/** @import {Gathering, Standing} from "../../backend/gathering_types.js" */
/** @import {Child} from "../../kit/view.js" */

import { art } from "../../kit/art.js";
import { _, pointsText } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { faceOf, nameOf } from "../players/characters.js";
import { TIE_BREAKS } from "./wording.js";

/** @type {(label: string, picture: Child) => Child} A small picture that says something. */
export const mark = (label, picture) =>
  h("span", { class: "mark", role: "img", "aria-label": label, title: label }, picture);

/** @typedef {((player: number) => void) | null} Manage What a tap on a player does, if anything. */

/**
 * @param {Gathering} gathering
 * @param {number} player
 * @param {Manage} manage
 */
export function playerLabel({ players }, player, manage) {
  const contents = [
    faceOf(players, player),
    h(
      "span",
      { class: "who" },
      nameOf(players, player),
      players[player].status === "out" && h("small", {}, _("Has left")),
    ),
  ];
  return manage
    ? h("button", { type: "button", class: "player", onclick: () => manage(player) }, ...contents)
    : h("span", { class: "player" }, ...contents);
}

/**
 * @param {Gathering} gathering
 * @param {number[]} numbers
 * @param {Manage} manage
 */
export const faces = (gathering, numbers, manage) =>
  h(
    "ul",
    { class: "faces" },
    ...numbers.map((player) => h("li", { key: player }, playerLabel(gathering, player, manage))),
  );

/**
 * @param {Gathering} gathering
 * @param {Standing[]} rows
 * @param {string[]} tieBreaks The first few of the gathering's.
 * @param {Manage} manage
 */
export function standingsTable(gathering, rows, tieBreaks, manage) {
  /** @type {(words: string, title?: string) => Child} */
  const head = (words, title) => h("th", { scope: "col", title }, words);
  /** @param {Standing} standing */
  const row = ({ rank, player, points, tie_breaks: figures }) =>
    h(
      "tr",
      { key: player, class: player === gathering.you && "yours" },
      h("td", {}, gathering.finished && rank === 1 ? mark(_("Winner"), art("icons", "crown")) : `${rank}`),
      h("th", { scope: "row" }, playerLabel(gathering, player, manage)),
      h("td", { class: "points" }, pointsText(points)),
      ...tieBreaks.map((_name, index) => h("td", { class: "tie-break" }, pointsText(figures[index]))),
    );
  const heads = [
    h("th", { scope: "col" }, h("span", { class: "unseen" }, _("Rank"))),
    head(_("Player")),
    head(_("Points")),
    ...tieBreaks.map((name) => head(...TIE_BREAKS[name])),
  ];
  return h(
    "table",
    { class: "standings" },
    h("thead", {}, h("tr", {}, ...heads)),
    h("tbody", {}, ...rows.map(row)),
  );
}

/** @param {string[]} tieBreaks */
export const tieBreakKey = (tieBreaks) =>
  h(
    "div",
    {},
    h("small", {}, _("Players with equal points are told apart by these, in this order:")),
    ...tieBreaks.map((name) => h("small", {}, TIE_BREAKS[name].join(": "))),
  );
