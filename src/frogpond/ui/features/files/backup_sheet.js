/** Saving this device's games and players in a file, and adding a file's to those that are here. */

import { reloadApp, reopen } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { button } from "../../kit/buttons.js";
import { chooseFileButton, isApp, saveFile, textOf } from "../../kit/files.js";
import { _, listOf } from "../../kit/i18n.js";
import { whileOpen } from "../../kit/lifetime.js";
import { Refusal } from "../../kit/refusal.js";
import { closed, closeSheet, openSheet, tellInSheet } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { recall, remember, roster } from "../../storage/device.js";
import { fileText, MOST_BYTES, parseFile } from "../../storage/files.js";
import { MOST_PLAYERS } from "../../storage/keys.js";
import { mergeProgress, obstacleTo, onePlayer, wholeDevice } from "../../storage/transfer.js";
import { finishAllDeletions } from "../home/deleted_games.js";
import { playerName } from "../players/player.js";
import { askAboutNamesakes } from "../players/same_player.js";

/** @param {{cause: string, key?: string}} obstacle */
function refusal({ cause, key = "" }) {
  /** @type {Record<string, string>} */
  const reasons = {
    other: _("This file is not a Frogpond backup or a player's file."),
    large: _("A backup is at most 64 MiB."),
    newer: _("This file is from a newer Frogpond. Update this one first."),
    cut: _("Nothing was added: the file is cut short, or is not valid JSON."),
    encoding: _("Nothing was added: the file's names cannot be read. Save it again as UTF-8."),
    incomplete: _("Nothing was added: a part of the file is missing."),
    damaged: _("Nothing was added: the file's setting {name} is damaged.", { name: key.slice(0, 40) }),
    crowded: _("Nothing was added: a device holds {count} players at most.", { count: MOST_PLAYERS }),
  };
  return new Refusal(`backup_${cause}`, reasons[cause]);
}

/**
 * @param {string} name
 * @param {string | null} text
 */
function save(name, text) {
  if (text === null) throw refusal({ cause: "large" });
  saveFile(`frogpond-${name}-${new Date().toISOString().slice(0, 10)}.json`, text);
}

/** @param {string} id */
export const savePlayer = (id) => save(roster.labels(id).animal, fileText(onePlayer(roster, id)));

/**
 * Add all of a backup or a player's file, or none of it. Its players are read here, so that no server sees them.
 * @param {Uint8Array<ArrayBuffer>} file
 */
export async function restoreFile(file) {
  if (file.length > MOST_BYTES) throw refusal({ cause: "large" });
  const text = await textOf(file);
  const parsed = parseFile(text);
  if ("cause" in parsed) throw refusal(parsed);
  const { progress, games } = parsed;
  const obstacle = obstacleTo(roster, progress);
  if (obstacle) throw refusal(obstacle);

  const { backups } = backend;
  await whileOpen(finishAllDeletions()); // Or a game that the file brings back would be deleted a moment later.
  const looks = () => `${recall("language", "")} ${recall("theme", "auto")}`;
  const before = looks();
  const added = games && backups ? await backups.restore(text) : 0;
  const { players, newcomers } = mergeProgress(roster, progress);
  if (isApp()) remember("homeScreenSettled", true);
  await whileOpen(askAboutNamesakes(newcomers));

  const names = [...new Set(players.flatMap((id) => roster.find(id) ?? []))].map(playerName);
  const lines = [
    names.length > 0 && _("Players in the file: {names}.", { names: listOf(names) }),
    games > 0 &&
      (backups
        ? _("Games added: {count}", { count: added })
        : _("Games in the file that were not added: {count}", { count: games })),
    games > 0 && !backups && _("A backup's games open only on Frogpond's offline site."),
  ];
  const told = h("div", { role: "status", class: "stack" }, ...lines.map((line) => line && h("p", {}, line)));
  closed(openSheet(_("The file is added"), told, button("check", _("Done"), closeSheet, "go"))).then(() =>
    looks() === before ? reopen() : reloadApp(),
  );
}

/** A server keeps its games itself, so there the file holds only players and settings. */
export async function saveBackup() {
  await finishAllDeletions();
  const tables = await backend.backups?.make();
  save("backup", fileText(wholeDevice(roster), tables));
}

export function openBackup() {
  openSheet(
    _("Backup"),
    h(
      "p",
      {},
      _(
        "Games and progress are kept only in this browser. A backup takes them to another device, and adds them to what is there.",
      ),
    ),
    button("download", _("Save a backup"), () => saveBackup().catch(tellInSheet)),
    ...chooseFileButton(_("Restore a backup"), MOST_BYTES, restoreFile),
  );
}
