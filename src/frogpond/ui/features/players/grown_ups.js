/** For an adult: what each player has done, and renaming, joining, resetting, removing and moving them. */

/** @import {Screen} from "../../app/types.js" */
/** @import {Child} from "../../kit/view.js" */

import { showScreen } from "../../app/frame.js";
import { backend } from "../../backend/backend.js";
import { face } from "../../kit/art.js";
import { button, buttonRow } from "../../kit/buttons.js";
import { chooseFileButton } from "../../kit/files.js";
import { _ } from "../../kit/i18n.js";
import { reasonOf } from "../../kit/refusal.js";
import { askFirst, problemLine } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { roster } from "../../storage/device.js";
import { MOST_BYTES } from "../../storage/files.js";
import { openBackup, restoreFile, savePlayer } from "../files/backup_sheet.js";
import { me, playerName } from "./player.js";
import { addPlayer, editPlayer } from "./player_strip.js";
import { playedReport } from "./report.js";
import { chooseTwin } from "./same_player.js";

/** @typedef {(player: string) => Child} PlayersPart What a game adds to a player's report. */

/** @param {Screen<{titles: Record<string, string>}, PlayersPart>} screen */
export function open({ data: { titles }, parts }) {
  let problem = "";

  /** @param {string} id */
  const report = (id) =>
    h(
      "section",
      { key: id, class: "report panel", "aria-label": playerName(id) },
      h("h2", {}, face(me(id).animal), h("span", {}, playerName(id))),
      playedReport(id, titles),
      parts.map((part) => part(id)),
      playerTools(id),
    );

  const tools = () => [
    h(
      "p",
      {},
      _("To move a player, save them to a file, and open it on the other device. Nothing there is lost."),
    ),
    buttonRow(
      roster.freeCreatures().length > 0 &&
        button("plus", _("A new player"), () => addPlayer((id) => roster.chooseIfNobody(id))),
      chooseFileButton(_("Open a player's file"), MOST_BYTES, restoreFile, (error) => {
        problem = reasonOf(error);
      }),
      backend.backups && button("download", _("Backup"), openBackup),
    ),
  ];

  showScreen(() => [
    h(
      "p",
      { class: "panel" },
      _("This is only what was counted while they played here. It is kept in this browser."),
    ),
    h("div", { class: "reports" }, roster.ids().map(report)),
    h("div", { id: "tools", class: "panel stack" }, tools()),
    problemLine(problem),
  ]);
  speak(_("For grown-ups")); // So that a child who has strayed here knows.
}

/** @param {string} id */
function playerTools(id) {
  const name = playerName(id);
  const loss = _("Their results, their step and their pond are lost, unless you have saved them to a file.");
  /** @type {(picture: string, label: string, question: string, wipe: () => void) => Child} */
  const wiping = (picture, label, question, wipe) =>
    button(picture, label, () => askFirst(question, loss, label, wipe));
  return buttonRow(
    button("person", _("Rename"), () => editPlayer(id)),
    button("download", _("Save to a file"), () => savePlayer(id)),
    roster.ids().length > 1 && button("people", _("Join two players"), () => chooseTwin(id)),
    wiping("again", _("Reset"), _("Start {name} afresh?", { name }), () => roster.reset(id)),
    wiping("trash", _("Remove"), _("Remove {name}?", { name }), () => roster.remove(id)),
  );
}
