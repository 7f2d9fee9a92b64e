/** A sheet that takes a game as a file or as typed text. */

import { backend } from "../backend/backend.js";
import { Refusal, reasonOf } from "../backend/refusal.js";
import { button, h } from "./dom.js";
import { bytesOf, chooseFileButton } from "./files.js";
import { pickGame } from "./game_picker.js";
import { _ } from "./i18n.js";
import { openSheet } from "./sheet.js";

const MOST_BYTES_A_GAME = 2 ** 20;
const MOST_BYTES = 4 * MOST_BYTES_A_GAME;

/** @typedef {(file: Uint8Array<ArrayBuffer>) => Promise<void>} Opener */

/**
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {Opener} openOne
 */
async function openOrPick(file, openOne) {
  try {
    if (file.length <= MOST_BYTES_A_GAME) return await openOne(file);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "moves_two_games")) throw error;
  }
  const games = await backend.gamesIn(file);
  const openGame = (/** @type {{text: string}} */ { text }) => openOne(new TextEncoder().encode(text));
  // What cannot be taken apart is refused with its own reason.
  return games.length === 1 ? openGame(games[0]) : pickGame(games, openGame);
}

/**
 * @param {Opener} openOne It is given one game. If it fails, the reason is shown and the text stays.
 * @param {string} [text]
 */
export function askForGame(openOne, text = "") {
  /** @type {Opener} */
  const open = (file) => openOrPick(file, openOne);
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
