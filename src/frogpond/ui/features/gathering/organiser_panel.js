/** The organiser's part of a gathering's screen: the link, the next step, and whoever waits to be let in. */

/** @import {Child} from "../../kit/view.js" */
/** @import {LiveGathering} from "./live_gathering.js" */

import { linkButton } from "../../app/links.js";
import { button, buttonRow, roundButton } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { askFirst } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { invitation, showLink } from "../seats/link_sheet.js";
import { addBot } from "./organiser_sheets.js";
import { playerLabel } from "./player_lists.js";
import { askWhoReturned } from "./returns.js";
import { gamesLeft, playersWho, roundName } from "./wording.js";

/**
 * @param {LiveGathering} live
 * @returns {[words: string, ...choices: Child[]]}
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
  const start = button("play", label, () => live.command("start_round", { round: rounds }), "go", {
    disabled: !canStart,
  });
  if (!rounds)
    return [present < 2 ? _("Waiting for players…") : _("Players: {count}", { count: present }), start];
  const finish = button("trophy", _("Finish"), () => live.command("finish"), canStart ? "" : "go");
  if (canStart) return [_("Round {number} is over.", { number: rounds }), start, finish];
  return [present < 2 ? _("Too few players are left.") : _("Every round has been played."), finish];
}

/** @param {LiveGathering} live */
export function organiserPanel(live) {
  const { id, invitation: found, latest } = live;
  const [words, ...choices] = nextStep(live);
  const howToJoin = _("Everyone scans this code, or opens the link.");
  return h(
    "section",
    { id: "organiser", class: "panel organiser" },
    found && !latest.rounds && invitation(found, found.reachable ? howToJoin : ""),
    h("div", { class: "next-step" }, h("h2", { "aria-live": "polite" }, words), buttonRow(choices)),
    buttonRow(
      linkButton("board", _("Projector screen"), `/g/${id}/projector`, "", { target: "_blank" }),
      !latest.finished && [
        found &&
          latest.rounds > 0 &&
          button("link", _("Invite"), () => showLink(_("Invite a player"), found, howToJoin)),
        button("robot", _("Add a computer player"), () => addBot(live)),
      ],
    ),
  );
}

/** @param {LiveGathering} live */
export function waitingPanel(live) {
  const lines = playersWho(live.latest, "waiting").map((player) =>
    h(
      "div",
      { key: player, class: "newcomer" },
      playerLabel(live.latest, player, null),
      button("check", _("Let in"), () => live.command("admit", { player }), "go"),
      button("swap", _("Was here before"), () => askWhoReturned(live, player)),
      roundButton("close", _("Turn away"), () => live.command("withdraw", { player })),
    ),
  );
  return (
    lines.length > 0 &&
    h("section", { id: "waiting", class: "panel stack" }, h("h2", {}, _("Waiting to join")), lines)
  );
}
