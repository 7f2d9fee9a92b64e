/** Saving a game's record as a file. */

/** @import {Summary} from "../backend/types.js" */

import { backend } from "../backend/backend.js";
import { reasonOf } from "../backend/refusal.js";
import { button } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { _ } from "../lib/i18n.js";
import { toast } from "../lib/sheet.js";

/** @param {Summary} table */
export function recordButton({ id, game }) {
  const save = async () => saveFile(`${game}-${id.slice(0, 6)}.json`, await backend.record(id));
  return button("download", _("Save the record"), () => save().catch((error) => toast(reasonOf(error))));
}
