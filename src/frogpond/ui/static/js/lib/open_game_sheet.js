/** A sheet that takes a game as a file or as typed text. */

import { reasonOf } from "../backend/refusal.js";
import { button, h } from "./dom.js";
import { bytesOf, chooseFileButton } from "./files.js";
import { _ } from "./i18n.js";
import { openSheet } from "./sheet.js";

const MOST_BYTES = 2 ** 20;

/**
 * @param {(file: Uint8Array<ArrayBuffer>) => Promise<void>} open If it fails, the reason is shown and the text stays.
 * @param {string} [text]
 */
export function askForGame(open, text = "") {
  const problem = h("p", { class: "problem-line", role: "alert" });
  const typed = h(
    "textarea",
    {
      class: "name-field",
      rows: 4,
      dir: "ltr",
      spellcheck: "false",
      autocapitalize: "off",
      placeholder: "1. d1-d2 d7-d6 2. c1=ne",
    },
    text,
  );
  /** @param {unknown} error */
  const report = (error) => {
    problem.textContent = reasonOf(error);
  };
  const openTyped = () =>
    bytesOf(new Blob([typed.value]), MOST_BYTES)
      .then(open)
      .catch(report);
  openSheet(
    _("Open a game"),
    ...chooseFileButton(_("Choose a saved game"), MOST_BYTES, open, report),
    h("label", { class: "stack" }, _("Or type PiFroG moves or a position:"), typed),
    problem,
    button("play", _("Open"), openTyped, "go"),
  );
}
