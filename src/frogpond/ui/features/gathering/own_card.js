/** All that a child needs of a gathering: how to join, and what happens next. */

/** @import {Gathering} from "../../backend/gathering_types.js" */
/** @import {Person} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {LiveGathering} from "./live_gathering.js" */

import { linkButton } from "../../app/links.js";
import { art, icon } from "../../kit/art.js";
import { button } from "../../kit/buttons.js";
import { _, listOf, pointsText } from "../../kit/i18n.js";
import { openSheet } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { ANIMALS, faceOf, nameOf } from "../players/characters.js";
import { joiningChoices, joiningWords } from "../players/joining.js";
import { gatherings } from "./live_gathering.js";

const MOST_ON_A_DEVICE = 4;

/**
 * It gives a view.
 * @param {LiveGathering} live
 * @param {boolean} [another] Whether it is for one more child on a device that has joined.
 */
export function joinForm(live, another = false) {
  /** @param {Person} guest */
  const join = (guest) => {
    const joined = gatherings().join(live.id, {
      ...guest,
      name: guest.name || ANIMALS[guest.animal],
      another,
    });
    live.takeWhenReady(joined.then(() => gatherings().look(live.id)));
  };
  const choices = joiningChoices(join, true, another ? live.latest.your_ids : []);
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

/** @type {(live: LiveGathering, joining: () => Child, lessonNotice?: string) => Child} */
export function ownCard(live, joining, lessonNotice) {
  const gathering = live.latest;
  const { you, yours, format, players, table, finished, hide_standings: hidden, standings } = gathering;
  const [picture, words] = situation(gathering);
  const notice = gathering.is_lesson && !finished && h("small", { id: "lesson-notice" }, lessonNotice);
  if (you === null) return [h("h2", {}, words), notice, !finished && joining()];
  const sharers = yours.filter((player) => player === you || players[player].status !== "out");
  const hasRoom = format === "mixed" && sharers.length < MOST_ON_A_DEVICE && !table && !finished;
  const add = () => openSheet(_("Who else is playing here?"), joinForm(live, true));
  const own =
    hidden || sharers.length > 1
      ? undefined
      : standings.find(({ player, games }) => player === you && games > 0);
  const crowned = finished && own?.rank === 1;
  return [
    h(
      "div",
      { class: `own-face${sharers.length > 1 ? " shared" : ""}` },
      crowned && art("icons", "crown", "crown"),
      sharers.map((player) => faceOf(players, player)),
    ),
    h("h2", {}, listOf(sharers.map((player) => nameOf(players, player)))),
    h("p", { class: "own-words", role: "status" }, icon(picture), h("span", {}, words)),
    own && h("p", {}, _("Points: {points}", { points: pointsText(own.points) })),
    table && linkButton("play", _("Go to your table"), `/t/${table}`, "go"),
    hasRoom && button("plus", _("Someone else plays here too"), add, "another"),
    notice,
  ];
}
