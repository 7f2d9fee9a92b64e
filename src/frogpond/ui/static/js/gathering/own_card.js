/** All that a child needs of a gathering: how to join, and what happens next. */

/** @import {Gathering} from "../backend/gathering_types.js" */
/** @import {Person} from "../backend/types.js" */
/** @import {LiveGathering} from "./live_gathering.js" */

import { whileOpen } from "../app/lifetime.js";
import { ANIMALS, faceOf, nameOf } from "../lib/characters.js";
import { art, h, icon, refill } from "../lib/dom.js";
import { _, pointsText } from "../lib/i18n.js";
import { joiningChoices, joiningWords } from "../lib/joining.js";
import { linkButton } from "../lib/links.js";
import { toastReason } from "../lib/sheet.js";
import { speak } from "../lib/voice.js";
import { gatherings } from "./live_gathering.js";

/** @param {LiveGathering} live */
export function joinForm(live) {
  /** @param {Person} guest */
  const join = (guest) => {
    const joined = gatherings().join(live.id, { ...guest, name: guest.name || ANIMALS[guest.animal] });
    whileOpen(joined.then(() => gatherings().look(live.id))).then((each) => live.take(each), toastReason);
  };
  return joiningChoices(join, true)([]);
}

/**
 * @param {Gathering} gathering
 * @returns {[picture: string, words: string]}
 */
function situation({ you, players, round, table, finished }) {
  if (finished) return ["trophy", _("That was the last round. Thank you for playing!")];
  if (you === null) return ["hand", joiningWords()];
  const { status } = players[you];
  if (status === "waiting") return ["tortoise", _("The organiser will let you in soon.")];
  if (status === "out") return ["flag", _("You are not playing just now.")];
  if (table) return ["play", _("Your game is on!")];
  if (!round) return ["check", _("You are in! Wait here, and your game will open by itself.")];
  if (round.byes.includes(you)) return ["moon", _("You have a rest this round.")];
  if (round.boards.some((board) => !board.result && board.players.includes(you)))
    return ["robot", _("The computer is playing for you.")];
  return ["tortoise", _("Wait here, and your next game will open by itself.")];
}

/**
 * @param {HTMLElement} card
 * @param {LiveGathering} live
 */
export function showOwnCard(card, live) {
  let spoken = "";
  live.onNews((gathering) => {
    const { you, players, table, finished, organiser, hide_standings: hidden, standings } = gathering;
    card.hidden = you === null && organiser;
    if (card.hidden) return;
    const [picture, words] = situation(gathering);
    // A game speaks for itself when it opens.
    if (words !== spoken && !table) speak(words);
    spoken = words;
    const own = hidden ? undefined : standings.find(({ player, games }) => player === you && games > 0);
    const crowned = finished && own?.rank === 1;
    const points = own && _("Points: {points}", { points: pointsText(own.points) });
    refill(card, [you, words, table, points, crowned], () => {
      if (you === null) return [h("h2", {}, words), ...(finished ? [] : joinForm(live))];
      return [
        h("div", { class: "own-face" }, crowned && art("icons", "crown", "crown"), faceOf(players, you)),
        h("h2", {}, nameOf(players, you)),
        h("p", { class: "own-words", role: "status" }, icon(picture), h("span", {}, words)),
        points && h("p", {}, points),
        table && linkButton("play", _("Go to your table"), `/t/${table}`, "go"),
      ];
    });
  });
}
