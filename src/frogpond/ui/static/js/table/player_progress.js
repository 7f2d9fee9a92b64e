/** Counting a live game toward the progress of this device's players. */

/** @import {Game} from "../app/types.js" */
/** @import {Sitting} from "./sitters.js" */
/** @import {Stage} from "./stage.js" */

import { faceOf, nameOf } from "../lib/characters.js";
import { button } from "../lib/dom.js";
import { counts } from "../lib/headline.js";
import { _ } from "../lib/i18n.js";
import { covered } from "../lib/motion.js";
import { playerTiles } from "../lib/pickers.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { roster } from "../lib/storage.js";
import { speak } from "../lib/voice.js";
import { noticeFirsts } from "../pond/at_table.js";
import { deedsAt } from "../progress/firsts.js";
import { resultCounts } from "../progress/results.js";
import { keepSitters, nameSitter, playerAt, seatInDoubt, sittersAt } from "./sitters.js";

/**
 * A result counts once, on whichever visit first sees it.
 * @param {Stage} stage
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function countProgress(stage, game, signal) {
  let seen = -1;
  stage.onShow(() => {
    const snapshot = stage.present;
    const sitters = snapshot.version === seen ? undefined : sittersAt(snapshot.id);
    seen = snapshot.version;
    if (!sitters?.watched || sitters.counted) return;
    if (snapshot.outcome) keepSitters({ ...sitters, counted: true });
    const players = snapshot.seats.map(({ yours }, seat) => yours && playerAt(snapshot, seat));
    players.forEach((player, seat) => {
      // Two who sat here may have been joined into one player since.
      if (!player || players.indexOf(player) !== seat) return;
      countResult({ player, seat, snapshot, game, helped: sitters.helped === true });
      noticeFirsts(stage, player, deedsAt(snapshot, seat, counts(snapshot.outcome)));
    });
  }, signal);
  stage.onRest(() => askWhoSits(stage));
}

/** @param {Sitting} sitting */
function countResult(sitting) {
  const { player, seat, snapshot, game } = sitting;
  if (!snapshot.outcome || !counts(snapshot.outcome)) return;
  roster.count(player, resultCounts(game.name, snapshot.outcome.winners, seat));
  game.onResult?.(sitting);
}

/** @param {Stage} stage With no answer, the game counts for nobody, and the question is not asked again. */
function askWhoSits(stage) {
  const { id, seats } = stage.present;
  const seat = covered() ? -1 : seatInDoubt(stage.present);
  if (seat < 0) return;
  const unseated = roster
    .ids()
    .filter((player) => seats.every((_each, at) => playerAt({ id }, at) !== player));
  const answer = (/** @type {string} */ player) => {
    nameSitter(id, seat, player);
    closeSheet();
    stage.push(stage.present);
  };
  nameSitter(id, seat, "");
  if (!unseated.length) return;
  const question = _("Who plays as {name}?", { name: nameOf(seats, seat) });
  const nobody = button("close", _("Someone else"), () => answer(""));
  openSheet(question, playerTiles(unseated, answer), nobody).querySelector("h2")?.before(faceOf(seats, seat));
  speak(question);
}
