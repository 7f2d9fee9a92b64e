/** A gathering, for a player, a visitor or the organiser. */

/** @import {Screen} from "../app/types.js" */
/** @import {Gathering} from "../backend/gathering_types.js" */

import { whileOpen } from "../app/lifetime.js";
import { keepAddress } from "../app/router.js";
import { loadTools } from "../gathering/game_tools.js";
import { gatherings, LiveGathering } from "../gathering/live_gathering.js";
import { downloadButtons, openMenu } from "../gathering/menu.js";
import { showOrganiserPanel, showWaiting } from "../gathering/organiser_panel.js";
import { OrganiserSheets } from "../gathering/organiser_sheets.js";
import { showOwnCard } from "../gathering/own_card.js";
import { faces, standingsTable, tieBreakKey } from "../gathering/player_lists.js";
import { askToKeepLink } from "../gathering/private_link.js";
import { showLikelyReturns } from "../gathering/returns.js";
import { showRounds } from "../gathering/round_list.js";
import { playersWho } from "../gathering/wording.js";
import { byId, h, refill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { goToNewTable, notePresence } from "../lib/own_gathering.js";
import { wireBar } from "../lib/settings.js";
import { toastReason } from "../lib/sheet.js";

/** @param {Screen<{gathering: Gathering, bots: string[]}>} screen */
export async function open({ data: { gathering: first, bots }, address, game }) {
  const live = new LiveGathering(first);
  const [publicAddress, key] = address.split("#organiser=");
  if (key !== undefined) {
    // Whatever is in the location bar is soon passed on, as the gathering's link.
    keepAddress(publicAddress);
    await whileOpen(gatherings().becomeOrganiser(live.id, key)).then((each) => live.take(each), toastReason);
  }
  const tools = await loadTools(game);
  const sheets = new OrganiserSheets(live, bots);
  wireBar(() => openMenu(game, live));
  showOwnCard(byId("own"), live);
  if (live.latest.organiser) {
    askToKeepLink(byId("keep-link"), live);
    showLikelyReturns(byId("returns"), live);
    showOrganiserPanel(byId("organiser"), live, sheets);
    showWaiting(byId("waiting"), live);
  }
  showRounds(byId("round-body"), live, tools, (round, board) => sheets.board(round, board));
  live.onNews((gathering) => showPlayers(gathering, live, sheets));
  live.onNews(fold);
  live.onNews((gathering) => {
    if (gathering.you !== null && !gathering.finished) notePresence(gathering.id);
    goToNewTable(gathering);
  });
  live.follow(byId("offline"));
}

/**
 * A player's lists stay folded until the end. What they have opened or closed stays so meanwhile.
 * @param {Gathering} gathering
 */
function fold({ organiser, finished, round }) {
  byId("round").hidden = !round;
  byId("players").hidden = false;
  for (const [id, open] of Object.entries({
    round: organiser && !finished,
    players: organiser || finished,
  })) {
    const details = byId(id);
    if (details.dataset.opened !== `${open}`) details.toggleAttribute("open", open);
    details.dataset.opened = `${open}`;
  }
}

/**
 * @param {Gathering} gathering
 * @param {LiveGathering} live
 * @param {OrganiserSheets} sheets
 */
function showPlayers(gathering, live, sheets) {
  const { organiser, standings, players, you, tie_breaks: tieBreaks, hide_standings: hidden } = gathering;
  const manage = organiser ? (/** @type {number} */ player) => sheets.player(player) : null;
  const ranked = standings.some(({ games }) => games > 0);
  const present = playersWho(gathering, "in");
  // The organiser can reach everyone who has left, even those who are in no standings.
  const left = organiser
    ? playersWho(gathering, "out").filter((each) => !ranked || !players[each].paired)
    : [];
  const listed = ranked ? left : [...present, ...left];
  byId("players-title").textContent = ranked
    ? _("Standings")
    : _("Players: {count}", { count: present.length });
  refill(byId("players-body"), [standings, players, you, hidden], () => [
    ranked && hidden && h("p", {}, _("Only the organiser sees the standings.")),
    ranked && standingsTable(gathering, standings, tieBreaks, manage),
    listed.length > 0 && faces(gathering, listed, manage),
    ranked && tieBreakKey(tieBreaks),
    ranked && h("div", { class: "button-row" }, ...downloadButtons(live)),
  ]);
}
