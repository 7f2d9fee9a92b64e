/** A sheet that takes a game as a file or as typed text. */

import { reasonOf } from "./api.js";
import { button, h } from "./dom.js";
import { _ } from "./i18n.js";
import { openSheet } from "./sheet.js";

// One byte past the server's limit is enough to be told of it, however large the file.
const ENOUGH_BYTES = 2 ** 20 + 1;

/**
 * @param {(game: Blob) => Promise<void>} open If it fails, the reason is shown and the text stays.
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
  /** @param {Blob} game */
  const attempt = (game) =>
    open(game.slice(0, ENOUGH_BYTES)).catch((error) => {
      problem.textContent = reasonOf(error);
    });
  const file = h("input", { type: "file", hidden: true });
  file.addEventListener("change", async () => {
    if (file.files?.length) await attempt(file.files[0]);
    file.value = ""; // So that the same file can be chosen again, once it is mended.
  });
  openSheet(
    _("Open a game"),
    button("upload", _("Choose a saved game"), () => file.click()),
    file,
    h("label", { class: "stack" }, _("Or type PiFroG moves or a position:"), typed),
    problem,
    button("play", _("Open"), () => attempt(new Blob([typed.value])), "go"),
  );
}
