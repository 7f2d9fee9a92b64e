/** All that a child needs of a gathering: how to join, and what happens next. */

/** @import {Gathering} from "../../backend/gathering_types.js" */
/** @import {Person} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {LiveGathering} from "./live_gathering.js" */

import { linkButton } from "../../app/links.js";
import { art, icon } from "../../kit/art.js";
import { _, pointsText } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { ANIMALS, faceOf, nameOf } from "../players/characters.js";
import { joiningChoices, joiningWords } from "../players/joining.js";
import { gatherings } from "./live_gathering.js";

/** @param {LiveGathering} live It gives a view. */
export function joinForm(live) {
  /** @param {Person} guest */
  const join = (guest) => {
    const joined = gatherings().join(live.id, { ...guest, name: guest.name || ANIMALS[guest.animal] });
    live.takeWhenReady(joined.then(() => gatherings().look(live.id)));
  };
  const choices = joiningChoices(join, true);
  return () => choices([]);
}

/**
 * @param {Gathering} gathering
 * @returns {[picture: string, words: string]}
 */
export function situation({ you, players, round, table, finished }) {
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

/** @param {Gathering} gathering */
export const hasOwnCard = ({ you, organiser }) => you !== null || !organiser;

/** @type {(gathering: Gathering, joining: () => Child) => Child} */
export function ownCard(gathering, joining) {
  const { you, players, table, finished, hide_standings: hidden, standings } = gathering;
  const [picture, words] = situation(gathering);
  if (you === null) return [h("h2", {}, words), !finished && joining()];
  const own = hidden ? undefined : standings.find(({ player, games }) => player === you && games > 0);
  const crowned = finished && own?.rank === 1;
  return [
    h("div", { class: "own-face" }, crowned && art("icons", "crown", "crown"), faceOf(players, you)),
    h("h2", {}, nameOf(players, you)),
    h("p", { class: "own-words", role: "status" }, icon(picture), h("span", {}, words)),
    own && h("p", {}, _("Points: {points}", { points: pointsText(own.points) })),
    table && linkButton("play", _("Go to your table"), `/t/${table}`, "go"),
  ];
}
