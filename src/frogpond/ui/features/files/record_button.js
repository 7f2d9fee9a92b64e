/** Saving a game's record as a file. */

/** @import {Summary} from "../../backend/types.js" */

import { backend } from "../../backend/backend.js";
import { button } from "../../kit/buttons.js";
import { saveFile } from "../../kit/files.js";
import { _ } from "../../kit/i18n.js";
import { toastReason } from "../../kit/sheet.js";

/**
 * @param {Summary} table
 * @param {"json" | "pgn"} [format] Only some games have a PGN-style text.
 */
export function recordButton({ id, game }, format = "json") {
  const label = format === "json" ? _("Save the record") : _("Save as text (PGN)");
  const save = async () => saveFile(`${game}-${id.slice(0, 6)}.${format}`, await backend.record(id, format));
  return button("download", label, () => save().catch(toastReason));
}
