/** For an adult: what each player has done, and renaming, joining, resetting, removing and moving them. */

/** @import {Screen} from "../app/types.js" */

import { backend } from "../backend/backend.js";
import { reasonOf } from "../backend/refusal.js";
import { chooseLevel, levelChoice, levelOf } from "../frogiz/help_levels.js";
import { numbersReport, playedReport } from "../grown_ups/report.js";
import { openBackup, restoreFile, savePlayer } from "../lib/backup_sheet.js";
import { face } from "../lib/characters.js";
import { button, byId, fill, h } from "../lib/dom.js";
import { chooseFileButton } from "../lib/files.js";
import { _ } from "../lib/i18n.js";
import { me, playerName } from "../lib/player.js";
import { addPlayer, editPlayer } from "../lib/player_strip.js";
import { chooseTwin } from "../lib/same_player.js";
import { wireBar } from "../lib/settings.js";
import { askFirst, closeSheet } from "../lib/sheet.js";
import { roster } from "../lib/storage.js";
import { speak } from "../lib/voice.js";
import { MOST_BYTES } from "../storage/files.js";

/** @param {Screen<{titles: Record<string, string>}>} screen */
export function open({ data: { titles } }) {
  const problem = h("p", { class: "problem-line", role: "alert" });

  /** @param {string} id */
  function report(id) {
    const name = playerName(id);
    /** @type {(question: string, label: string, change: () => void) => () => void} */
    const wipe = (question, label, change) => () =>
      askFirst(
        question,
        _("Their results, their step and their pond are lost, unless you have saved them to a file."),
        label,
        () => {
          closeSheet();
          change();
          draw();
        },
      );
    return h(
      "section",
      { class: "report panel", "aria-label": name },
      h("h2", {}, face(me(id).animal), h("span", {}, name)),
      ...playedReport(id, titles),
      ...numbersReport(id),
      levelChoice(_("Their step in Frogiz"), levelOf(id), (level) => chooseLevel(id, level)),
      h(
        "div",
        { class: "button-row" },
        button("person", _("Rename"), () => editPlayer(id, draw)),
        button("download", _("Save to a file"), () => savePlayer(id)),
        roster.ids().length > 1 && button("people", _("Join two players"), () => chooseTwin(id, draw)),
        button(
          "again",
          _("Reset"),
          wipe(_("Start {name} afresh?", { name }), _("Reset"), () => roster.reset(id)),
        ),
        button(
          "trash",
          _("Remove"),
          wipe(_("Remove {name}?", { name }), _("Remove"), () => roster.remove(id)),
        ),
      ),
    );
  }

  /** @param {string} id */
  function added(id) {
    roster.chooseIfNobody(id);
    draw();
  }

  function draw() {
    const { backups } = backend;
    fill(byId("reports"), ...roster.ids().map(report));
    fill(
      byId("tools"),
      h(
        "p",
        {},
        _("To move a player, save them to a file, and open it on the other device. Nothing there is lost."),
      ),
      h(
        "div",
        { class: "button-row" },
        roster.freeCreatures().length > 0 && button("plus", _("A new player"), () => addPlayer(added)),
        ...chooseFileButton(_("Open a player's file"), MOST_BYTES, restoreFile, (error) =>
          fill(problem, reasonOf(error)),
        ),
        backups && button("download", _("Backup"), openBackup),
      ),
      problem,
    );
    // The button that had the focus has been drawn anew.
    if (document.activeElement === document.body) byId("status").focus({ preventScroll: true });
  }

  wireBar();
  draw();
  speak(_("For grown-ups")); // So that a child who has strayed here knows.
}
