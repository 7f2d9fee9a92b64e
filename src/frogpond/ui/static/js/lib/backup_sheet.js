/** Saving all of this device's games and progress in one file, and restoring such a file. */

/** @import {Backups} from "../backend/backend.js" */

import { reopen } from "../app/router.js";
import { Refusal, reasonOf } from "../backend/refusal.js";
import { mergeProgress, obstacleTo } from "../progress/merging.js";
import { finishAllDeletions } from "./deleted_games.js";
import { button, h } from "./dom.js";
import { chooseFileButton, saveFile } from "./files.js";
import { _ } from "./i18n.js";
import { openSheet } from "./sheet.js";
import { recallAll, roster } from "./storage.js";

export const MOST_BYTES = 64 * 2 ** 20;

/** @param {object} progress Either all of it is added, or none. */
export function restoreProgress(progress) {
  const obstacle = obstacleTo(roster, progress);
  if (obstacle === "newer") throw new Refusal("backup_newer", _("This backup is from a newer Frogpond."));
  if (obstacle)
    throw new Refusal("players_full", _("Its players were not added: a device holds eight at most."));
  mergeProgress(roster, progress);
}

/** @param {Backups} backups */
export function openBackup(backups) {
  const problem = h("p", { class: "problem-line", role: "alert" });
  /** @param {unknown} error */
  const report = (error) => {
    problem.textContent = reasonOf(error);
  };
  const save = async () => {
    await finishAllDeletions();
    saveFile(
      `frogpond-backup-${new Date().toISOString().slice(0, 10)}.json`,
      await backups.make(recallAll()),
    );
  };
  /** @param {Uint8Array<ArrayBuffer>} file */
  const restore = async (file) => {
    await finishAllDeletions(); // Or a game that the file brings back would be deleted a moment later.
    const { added, progress } = await backups.restore(file);
    restoreProgress(progress);
    const words = _("The backup is restored. Games added: {count}", { count: added });
    const sheet = openSheet(
      _("Backup"),
      h("p", { role: "status" }, words),
      button("check", _("Done"), () => sheet.close(), "go"),
    );
    sheet.addEventListener("close", reopen);
  };
  openSheet(
    _("Backup"),
    h(
      "p",
      {},
      _(
        "Games and progress are kept only in this browser. A backup takes them to another device, and adds them to what is there.",
      ),
    ),
    button("download", _("Save a backup"), () => save().catch(report)),
    ...chooseFileButton(_("Restore a backup"), MOST_BYTES, restore, report),
    problem,
  );
}
