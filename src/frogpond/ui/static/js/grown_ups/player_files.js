/** Taking a player to another device. The file is a backup that holds no games, so either reader opens it. */

import { Refusal } from "../backend/refusal.js";
import { restoreProgress } from "../lib/backup_sheet.js";
import { saveFile } from "../lib/files.js";
import { _ } from "../lib/i18n.js";
import { roster } from "../lib/storage.js";
import { onlyPlayer } from "../progress/merging.js";

const KIND = "frogpond backup";
const FORMAT = 1;

/** @param {string} id */
export function savePlayer(id) {
  const text = JSON.stringify({ kind: KIND, format: FORMAT, progress: onlyPlayer(roster, id), tables: [] });
  saveFile(
    `frogpond-${roster.identity(id).animal}-${new Date().toISOString().slice(0, 10)}.json`,
    `${text}\n`,
  );
}

/** @param {Uint8Array} file Bytes that are not UTF-8 are refused, since a name could not be trusted. */
function parsed(file) {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(file));
  } catch {
    return null;
  }
}

/**
 * It is read here, and not by the backend, so that no server sees it.
 * @param {Uint8Array<ArrayBuffer>} file
 * @returns {number} How many games it holds as well.
 */
export function openPlayers(file) {
  const backup = parsed(file);
  if (backup?.kind !== KIND || typeof backup.progress !== "object" || backup.progress === null)
    throw new Refusal("backup_kind", _("This is not a Frogpond backup in UTF-8, or it is damaged."));
  if (backup.format !== FORMAT) throw new Refusal("backup_newer", _("This backup is from a newer Frogpond."));
  restoreProgress(backup.progress);
  return Array.isArray(backup.tables) ? backup.tables.length : 0;
}
