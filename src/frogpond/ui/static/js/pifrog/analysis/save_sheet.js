/** Saving the analysis board's tree as PGN-style text, with who played and when. */

/** @import {TreeEditor} from "./tree_editor.js" */

import { backend } from "../../backend/backend.js";
import { reasonOf } from "../../backend/refusal.js";
import { button, fill, h } from "../../lib/dom.js";
import { toggle } from "../../lib/fields.js";
import { saveFile } from "../../lib/files.js";
import { counts } from "../../lib/headline.js";
import { _ } from "../../lib/i18n.js";
import { openSheet } from "../../lib/sheet.js";
import { SIDE_NAMES } from "../notation.js";

const LABELS = { Pigs: SIDE_NAMES[0], Frogs: SIDE_NAMES[1], Event: _("Occasion"), Date: _("Date") };

/**
 * @param {TreeEditor} editor
 * @param {() => void} changed
 */
export function askToSave(editor, changed) {
  const problem = h("p", { class: "problem-line", role: "alert" });
  const attributes = { class: "name-field", rows: 8, dir: "ltr", readonly: true, hidden: true };
  const text = h("textarea", { ...attributes, "aria-label": _("The game as text") });
  const session = {};
  /** @param {unknown} error */
  const report = (error) => fill(problem, reasonOf(error));

  /** @param {() => unknown} edit */
  function change(edit) {
    text.hidden = true;
    fill(problem);
    try {
      editor.change(() => {
        edit();
        return editor.current;
      }, session);
    } catch (error) {
      report(error);
    }
    changed();
  }

  const fields = Object.entries(LABELS).map(([name, label]) => {
    const input = h("input", {
      type: "text",
      class: "name-field",
      dir: "auto",
      autocomplete: "off",
      value: editor.tree.tags[name] ?? "",
      placeholder: name === "Date" && "YYYY.MM.DD",
    });
    input.addEventListener("input", () =>
      change(() => {
        editor.tree.tags[name] = input.value.trim();
        if (!input.value.trim()) delete editor.tree.tags[name];
      }),
    );
    return h("label", {}, label, input);
  });

  // A resignation goes with the main line, which may have changed since.
  const { ending } = editor.tree;
  const score = ending && counts(ending) && (["1-0", "0-1"][ending.winners[0]] ?? "½-½");
  const result =
    score &&
    toggle(_("Keep the result, {result}", { result: `\u2066${score}\u2069` }), true, (kept) =>
      change(() => Object.assign(editor.tree, { ending: kept ? ending : null })),
    );

  const write = () => backend.writeTree(editor.tree.data);
  const save = async () => saveFile("pifrog-analysis.pgn", await write());
  async function show() {
    text.value = await write();
    text.hidden = false;
    text.focus();
    text.select();
    text.scrollTop = 0;
  }
  openSheet(
    _("Save as text (PGN)"),
    h("div", { class: "tag-fields" }, ...fields),
    result,
    problem,
    text,
    h(
      "div",
      { class: "button-row" },
      button("eye", _("Show the text"), () => show().catch(report)),
      button("download", _("Save the file"), () => save().catch(report), "go"),
    ),
  );
}
