/** A gathering's figures and results, in words. */

/** @import {Board, Gathering} from "../../backend/gathering_types.js" */

import { byId } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";

/** @type {Record<string, [short: string, long: string]>} */
export const TIE_BREAKS = {
  buchholz: [_("Opp."), _("The points of everyone they played")],
  sonneborn_berger: [_("SB"), _("The points of those they beat, and half of those they drew with")],
  wins: [_("Wins"), _("The games they won")],
  beaten: [_("Beaten"), _("The players they beat")],
};

/** @param {number} number From 0. */
export const roundName = (number) => _("Round {number}", { number: number + 1 });

/**
 * @param {Gathering} gathering
 * @param {number} board From 0.
 */
export function tableName({ games_per_round: games }, board) {
  const table = _("Table {number}", { number: Math.floor(board / games) + 1 });
  return games > 1 ? `${table} · ${_("Game {number}", { number: (board % games) + 1 })}` : table;
}

/** @param {Board} board */
export const isOpen = (board) => board.result === null;

/** @param {Gathering} gathering */
export const gamesLeft = ({ round }) =>
  round?.boards.filter((board) => isOpen(board) && !board.waits).length ?? 0;

/**
 * For each table of the latest round, the number of the board whose game is on, or else was last.
 * @param {Gathering} gathering
 */
export const presentBoards = ({ round, games_per_round: games }) =>
  (round?.boards ?? []).flatMap((board, number, all) => {
    const both = all.slice(number - (number % games)).slice(0, games);
    return board === (both.find(isOpen) ?? both.at(-1)) ? [number] : [];
  });

/**
 * The numbers of the players who have this status.
 * @param {Gathering} gathering
 * @param {string} status
 */
export const playersWho = ({ players }, status) =>
  players.flatMap((player, number) => (player.status === status ? [number] : []));

/** @param {Gathering} gathering A static site's pages are drawn before any gathering has a name. */
export function showName({ name }) {
  if (!name) return;
  byId("gathering-name").textContent = name;
  document.title = `${name} · Frogpond`;
}

/** @param {boolean} isLesson Its teacher sees none either. */
export const hidingWords = (isLesson) =>
  isLesson ? _("Show no points or ranks") : _("Hide the standings from the players");
