/** A gathering's figures and results, in words. */

/** @import {Board, Gathering} from "../backend/gathering_types.js" */

import { _ } from "../lib/i18n.js";

/** @type {Record<string, [short: string, long: string]>} */
export const TIE_BREAKS = {
  buchholz: [_("Opp."), _("The points of everyone they played")],
  sonneborn_berger: [_("SB"), _("The points of those they beat, and half of those they drew with")],
  wins: [_("Wins"), _("The games they won")],
  beaten: [_("Beaten"), _("The players they beat")],
};

/** @param {number} number From 0. */
export const roundName = (number) => _("Round {number}", { number: number + 1 });

/** @param {number} number From 0. */
export const tableName = (number) => _("Table {number}", { number: number + 1 });

/** @param {Board} board */
export const isOpen = (board) => board.result === null;

/** @param {Gathering} gathering */
export const gamesLeft = ({ round }) => round?.boards.filter(isOpen).length ?? 0;

/**
 * The numbers of the players who have this status.
 * @param {Gathering} gathering
 * @param {string} status
 */
export const playersWho = ({ players }, status) =>
  players.flatMap((player, number) => (player.status === status ? [number] : []));
