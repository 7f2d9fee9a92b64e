/** The organiser's part of a gathering's screen: the link, the next step, and whoever waits to be let in. */

/** @import {Gathering} from "../backend/gathering_types.js" */
/** @import {LiveGathering} from "./live_gathering.js" */
/** @import {OrganiserSheets} from "./organiser_sheets.js" */

import { whileOpen } from "../app/lifetime.js";
import { button, fill, h, refill, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { invitation } from "../lib/link_sheet.js";
import { linkButton } from "../lib/links.js";
import { askFirst, toastReason } from "../lib/sheet.js";
import { gatherings } from "./live_gathering.js";
import { playerLabel } from "./player_lists.js";
import { askWhoReturned } from "./returns.js";
import { gamesLeft, playersWho, roundName } from "./wording.js";

/**
 * @param {LiveGathering} live
 * @returns {[words: string, ...choices: (HTMLElement | false)[]]}
 */
function nextStep(live) {
  const { rounds, finished, can_start_round: canStart } = live.latest;
  const left = gamesLeft(live.latest);
  const present = playersWho(live.latest, "in").length;
  if (finished)
    return [
      _("The gathering is over."),
      button("again", _("Play more rounds"), () => live.command("reopen")),
    ];
  if (left) {
    const end = () =>
      askFirst(
        _("End this round now?"),
        _("Every game that has not ended counts as a draw."),
        _("End the round"),
        () => live.command("end_round", { round: rounds - 1 }),
      );
    return [
      `${roundName(rounds - 1)} · ${_("Games still going on: {count}", { count: left })}`,
      button("flag", _("End the round"), end),
    ];
  }
  const label = _("Start round {number}", { number: rounds + 1 });
  const start = button("play", label, () => live.command("start_round", { round: rounds }), "go");
  start.disabled = !canStart;
  if (!rounds)
    return [present < 2 ? _("Waiting for players…") : _("Players: {count}", { count: present }), start];
  const finish = button("trophy", _("Finish"), () => live.command("finish"), canStart ? "" : "go");
  if (canStart) return [_("Round {number} is over.", { number: rounds }), start, finish];
  return [present < 2 ? _("Too few players are left.") : _("Every round has been played."), finish];
}

/**
 * @param {HTMLElement} panel
 * @param {LiveGathering} live
 * @param {OrganiserSheets} sheets
 */
export function showOrganiserPanel(panel, live, sheets) {
  const [link, step, tools] = [h("div"), h("div", { class: "next-step" }), h("div", { class: "button-row" })];
  fill(panel, link, step, tools);
  const projector = linkButton("board", _("Projector screen"), `/g/${live.id}/projector`);
  projector.target = "_blank";
  whileOpen(gatherings().invite(live.id)).then(
    (found) =>
      fill(link, invitation(found, found.reachable ? _("Everyone scans this code, or opens the link.") : "")),
    toastReason,
  );
  live.onNews(({ organiser, rounds, finished, can_start_round: canStart }) => {
    panel.hidden = !organiser;
    link.hidden = rounds > 0;
    const [words, ...choices] = nextStep(live);
    refill(step, [words, canStart], () => [
      h("h2", { "aria-live": "polite" }, words),
      h("div", { class: "button-row" }, ...choices),
    ]);
    refill(tools, [finished, rounds > 0], () => [
      projector,
      rounds > 0 && !finished && button("link", _("Invite"), () => sheets.invite()),
      !finished && button("robot", _("Add a computer player"), () => sheets.addBot()),
    ]);
  });
}

/**
 * @param {HTMLElement} panel
 * @param {LiveGathering} live
 */
export function showWaiting(panel, live) {
  live.onNews((gathering) => {
    const waiting = gathering.organiser ? playersWho(gathering, "waiting") : [];
    panel.hidden = !waiting.length;
    /** @param {number} player */
    const line = (player) =>
      h(
        "div",
        { class: "newcomer" },
        playerLabel(gathering, player, null),
        button("check", _("Let in"), () => live.command("admit", { player }), "go"),
        button("swap", _("Was here before"), () => askWhoReturned(live, player)),
        roundButton("close", _("Turn away"), () => live.command("withdraw", { player })),
      );
    refill(panel, waiting, () => [h("h2", {}, _("Waiting to join")), ...waiting.map(line)]);
  });
}
