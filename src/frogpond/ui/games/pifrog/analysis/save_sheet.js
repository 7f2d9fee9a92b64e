/** Saving the analysis board's tree as PGN-style text, with who played and when. */

/** @import {TreeEditor} from "./tree_editor.js" */

import { backend } from "../../../backend/backend.js";
import { counts } from "../../../features/table/headline.js";
import { button, buttonRow } from "../../../kit/buttons.js";
import { toggle } from "../../../kit/fields.js";
import { saveFile } from "../../../kit/files.js";
import { _ } from "../../../kit/i18n.js";
import { openSheet, tellInSheet } from "../../../kit/sheet.js";
import { h, redraw } from "../../../kit/view.js";
import { SIDE_NAMES } from "../notation.js";

const LABELS = { Pigs: SIDE_NAMES[0], Frogs: SIDE_NAMES[1], Event: _("Occasion"), Date: _("Date") };

/**
 * @param {TreeEditor} editor
 * @param {() => void} changed
 */
export function askToSave(editor, changed) {
  const session = {};
  // A resignation goes with the main line, which may have changed since.
  const { ending } = editor.tree;
  const score = ending && counts(ending) && (["1-0", "0-1"][ending.winners[0]] ?? "½-½");
  let text = "";

  /** @param {() => unknown} edit */
  function change(edit) {
    text = "";
    try {
      editor.change(() => {
        edit();
        return editor.current;
      }, session);
    } catch (error) {
      tellInSheet(error);
    }
    changed();
  }

  const fields = Object.entries(LABELS).map(([name, label]) => {
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) =>
      change(() => {
        editor.tree.tags[name] = target.value.trim();
        if (!editor.tree.tags[name]) delete editor.tree.tags[name];
      });
    const field = { type: "text", class: "name-field", dir: "auto", autocomplete: "off", oninput };
    const words = {
      defaultValue: editor.tree.tags[name] ?? "",
      placeholder: name === "Date" ? "YYYY.MM.DD" : null,
    };
    return h("label", {}, label, h("input", { ...field, ...words }));
  });

  const write = () => backend.writeTree(editor.tree.data);
  const save = async () => saveFile("pifrog-analysis.pgn", await write());
  async function showText() {
    text = await write();
    redraw();
    const field = /** @type {HTMLTextAreaElement} */ (sheet.querySelector("textarea"));
    field.focus();
    field.select();
    field.scrollTop = 0;
  }
  const shown = {
    class: "name-field",
    rows: 8,
    dir: "ltr",
    readonly: true,
    "aria-label": _("The game as text"),
  };
  const sheet = openSheet(_("Save as text (PGN)"), () => [
    h("div", { class: "tag-fields" }, fields),
    score &&
      toggle(
        _("Keep the result, {result}", { result: `\u2066${score}\u2069` }),
        editor.tree.ending !== null,
        (kept) => change(() => Object.assign(editor.tree, { ending: kept ? ending : null })),
      ),
    text && h("textarea", { ...shown, value: text }),
    buttonRow(
      button("eye", _("Show the text"), () => showText().catch(tellInSheet)),
      button("download", _("Save the file"), () => save().catch(tellInSheet), "go"),
    ),
  ]);
}
