/**
 * The one way to open a file or typed text. Whatever it holds opens where all of it can be shown: a game at a
 * table, a game with comments or variations on the analysis board, and a backup among this device's own.
 */

/** @import {Bytes} from "../../backend/calls.js" */
/** @import {MoveTree} from "../../backend/types.js" */

import { go } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { button } from "../../kit/buttons.js";
import { bytesOf, chooseFileButton, textOf } from "../../kit/files.js";
import { _ } from "../../kit/i18n.js";
import { whileOpen } from "../../kit/lifetime.js";
import { Refusal } from "../../kit/refusal.js";
import { openSheet, tellInSheet, toast } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { looksLikeBackup, MOST_BYTES } from "../../storage/files.js";
import { restoreFile } from "./backup_sheet.js";
import { pickGame } from "./game_picker.js";
import { addressIn } from "./pasted_link.js";

const MOST_BYTES_A_GAME = 2 ** 20;
const MOST_BYTES_OF_GAMES = 4 * MOST_BYTES_A_GAME;
const BYTES_THAT_TELL_A_BACKUP = 1000;

/**
 * @typedef {((tree: MoveTree) => Promise<void>) | string} Board It shows a game on the analysis board that is open.
 *   Where none is, it names the game that has one.
 */

/** @type {(error: unknown, ...codes: string[]) => boolean} */
const isRefusal = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);

/** @param {MoveTree} tree Whether it holds more than a table can. */
const hasNotes = ({ comment, moves }) =>
  comment !== "" || moves.some((move, at) => move.comment || move.marks || (move.parent ?? -1) !== at - 1);

/** @param {Bytes} file */
export async function openAtTable(file) {
  const { id, finished } = await backend.openRecord(file);
  await go(finished ? `/t/${id}/replay` : `/t/${id}`);
}

/**
 * @param {Bytes} file
 * @param {Board} board
 */
async function openGame(file, board) {
  let isTooLong = false;
  try {
    const tree = await backend.readTree(file);
    if (typeof board !== "string") return await board(tree);
    if (hasNotes(tree)) {
      const { addressOfTree } = await whileOpen(import(`../../games/${board}/analysis/tree_address.js`));
      return await go(addressOfTree(tree));
    }
  } catch (error) {
    isTooLong = isRefusal(error, "line_length", "tree_size");
    if (!isTooLong && !isRefusal(error, "not_pifrog")) throw error;
  }
  await openAtTable(file);
  if (isTooLong) toast(_("This game is too long for the analysis board, so only its main line is shown."));
}

/**
 * @param {Bytes} file
 * @param {Board} board
 */
async function openFile(file, board) {
  if (looksLikeBackup(await textOf(file.slice(0, BYTES_THAT_TELL_A_BACKUP)))) return restoreFile(file);
  try {
    if (file.length <= MOST_BYTES_A_GAME) return await openGame(file, board);
  } catch (error) {
    if (!isRefusal(error, "moves_two_games")) throw error;
  }
  // One byte past the limit is enough to be refused.
  const games = await backend.gamesIn(file.slice(0, MOST_BYTES_OF_GAMES + 1));
  const open = (/** @type {{text: string}} */ { text }) => openGame(new TextEncoder().encode(text), board);
  // What cannot be taken apart is refused with its own reason.
  return games.length === 1 ? open(games[0]) : pickGame(games, open);
}

/**
 * If the file cannot be opened, the reason is shown and the text stays.
 * @param {Board} board
 * @param {string} [text]
 */
export function askForFile(board, text = "") {
  const open = (/** @type {Bytes} */ file) => openFile(file, board);
  const openText = () => {
    // A saved game may name the site in a tag, so only a link by itself is followed.
    const address = /^\S+$/.test(text.trim()) && addressIn(text);
    return address
      ? go(address)
      : bytesOf(new Blob([text]), MOST_BYTES)
          .then(open)
          .catch(tellInSheet);
  };
  const field = h("textarea", {
    class: "name-field",
    rows: 4,
    dir: "ltr",
    spellcheck: false,
    autocapitalize: "off",
    placeholder: "1. d1-d2 d7-d6 2. c1=ne",
    defaultValue: text,
    oninput({ target }) {
      text = target.value;
    },
  });
  openSheet(
    _("Open a game"),
    chooseFileButton(_("Choose a saved game"), MOST_BYTES, open),
    h("label", { class: "stack" }, _("Or type PiFroG moves or a position:"), field),
    button("play", _("Open"), openText, "go"),
  );
}
