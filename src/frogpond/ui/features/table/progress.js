/** Counting a live game toward the progress of this device's players. */

/** @import {Game} from "../../app/types.js" */
/** @import {Snapshot} from "../../backend/types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { button } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { covered } from "../../kit/motion.js";
import { closeSheet, openSheet } from "../../kit/sheet.js";
import { speak } from "../../kit/voice.js";
import { roster } from "../../storage/device.js";
import { faceOf, nameOf } from "../players/characters.js";
import { playerTiles } from "../players/pickers.js";
import { resultCounts } from "../players/results.js";
import { keepSitters, nameSitter, playerAt, seatInDoubt, sittersAt } from "../players/sitters.js";
import { noticeFirsts } from "../pond/at_table.js";
import { deedsAt } from "../pond/firsts.js";
import { counts } from "./headline.js";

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
      const decided = counts(snapshot.outcome);
      if (decided) countResult(player, seat, snapshot, sitters.helped === true);
      const own = snapshot.events.filter((event) => event.seat === seat);
      noticeFirsts(
        stage,
        player,
        [...deedsAt(snapshot, seat, decided), ...game.pond.deeds(own, snapshot, seat)],
        game.pond,
      );
    });
  }, signal);
  stage.onRest(() => askWhoSits(stage));
}

/** @type {(player: string, seat: number, snapshot: Snapshot, helped: boolean) => void} */
function countResult(player, seat, { game, outcome, rated }, helped) {
  roster.count(player, resultCounts(game, outcome?.winners ?? [], seat));
  if (!rated || helped) return;
  roster.improve(player, "ratedGames", [{ ...rated, at: Date.now() }]);
  roster.count(player, ["rated"]);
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
  openSheet([faceOf(seats, seat), question], playerTiles(unseated, answer), nobody);
  speak(question);
}
