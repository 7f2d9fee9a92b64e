/** A gathering, for a player, a visitor or the organiser. */

/** @import {Screen} from "../../app/types.js" */
/** @import {Gathering} from "../../backend/gathering_types.js" */
/** @import {GatheringPart} from "./types.js" */

import { onMenu, showScreen } from "../../app/frame.js";
import { keepAddress } from "../../app/router.js";
import { buttonRow } from "../../kit/buttons.js";
import { fold } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { lessonPanels } from "./lesson.js";
import { sendTries } from "./lesson_tries.js";
import { gatherings, LiveGathering } from "./live_gathering.js";
import { downloadButtons, openMenu } from "./menu.js";
import { organiserPanel, waitingPanel } from "./organiser_panel.js";
import { managePlayer } from "./organiser_sheets.js";
import { hasOwnCard, joinForm, ownCard, situation } from "./own_card.js";
import { goToNewTable, notePresence } from "./own_gathering.js";
import { faces, standingsTable, tieBreakKey } from "./player_lists.js";
import { keepLinkPanel } from "./private_link.js";
import { likelyReturns } from "./returns.js";
import { RoundList } from "./round_list.js";
import { playersWho, showName } from "./wording.js";

/** @param {Screen<{gathering: Gathering, bots: string[]}, GatheringPart>} screen */
export async function open({ data: { gathering: first, bots }, address, game, parts: [part] }) {
  showName(first);
  const live = new LiveGathering(first, bots);
  const [publicAddress, key] = address.split("#organiser=");
  if (key !== undefined) {
    // Whatever is in the location bar is soon passed on, as the gathering's link.
    keepAddress(publicAddress);
    await live.takeWhenReady(gatherings().becomeOrganiser(live.id, key));
  }
  const [rounds, joining] = [new RoundList(live, part), joinForm(live)];
  let spoken = "";
  live.follow((gathering) => {
    const [, words] = situation(gathering);
    // A game speaks for itself when it opens.
    if (words !== spoken && !gathering.table && hasOwnCard(gathering)) speak(words);
    spoken = words;
    rounds.follow(gathering);
    if (gathering.you !== null && !gathering.finished) notePresence(gathering.id);
    goToNewTable(gathering);
    sendTries();
  });
  if (live.latest.organiser) live.loadInvitation();
  onMenu(() => openMenu(game, live));
  showScreen(() => {
    const { organiser, finished, round, lesson } = live.latest;
    return [
      h("p", { id: "offline", class: "problem-line", role: "status" }, live.trouble),
      hasOwnCard(live.latest) &&
        h("section", { id: "own", class: "panel own" }, ownCard(live, joining, part.lesson?.notice)),
      organiser && [keepLinkPanel(live), organiserPanel(live), likelyReturns(live), waitingPanel(live)],
      lesson && part.lesson && lessonPanels(live, part.lesson, lesson),
      // A player's lists stay folded until the end.
      round && fold(_("Who plays whom"), { id: "round", open: organiser && !finished }, rounds.view()),
      players(live),
    ];
  });
}

/** @param {LiveGathering} live */
function players(live) {
  const gathering = live.latest;
  const { organiser, standings, players: all, tie_breaks: tieBreaks, hide_standings: hidden } = gathering;
  const manage = organiser ? (/** @type {number} */ player) => managePlayer(live, player) : null;
  const ranked = !(hidden && gathering.is_lesson) && standings.some(({ games }) => games > 0);
  const present = playersWho(gathering, "in");
  // The organiser can reach everyone who has left, even those who are in no standings.
  const left = organiser ? playersWho(gathering, "out").filter((each) => !ranked || !all[each].paired) : [];
  const listed = ranked ? left : [...present, ...left];
  return fold(
    ranked ? _("Standings") : _("Players: {count}", { count: present.length }),
    { id: "players", open: organiser || gathering.finished },
    ranked && hidden && h("p", {}, _("Only the organiser sees the standings.")),
    ranked && standingsTable(gathering, standings, tieBreaks, manage),
    listed.length > 0 && faces(gathering, listed, manage),
    ranked && [tieBreakKey(tieBreaks), buttonRow(downloadButtons(live))],
  );
}
