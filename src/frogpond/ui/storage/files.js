/**
 * The text of a backup, and of a player's file, which is a backup with one player and no games. It needs no
 * browser. The static site's Python writes and reads a backup's games, whose seeds are too long for a script.
 */

/** @import {Progress} from "./transfer.js" */

import { FORMAT } from "./keys.js";
import { isMap } from "./shapes.js";

const KIND = "frogpond backup";
export const MOST_BYTES = 64 * 2 ** 20;

/**
 * It is ASCII, so that it reads the same in whichever encoding an editor saves it again.
 * @param {Progress} progress
 * @param {string} [tables] JSON.
 * @returns {string | null} Null if it would be too large to restore.
 */
export function fileText(progress, tables = "[]") {
  const escaped = (/** @type {string} */ char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const ascii = JSON.stringify(progress).replace(/[^ -~]/g, escaped);
  const text = `{"kind": "${KIND}", "format": ${FORMAT}, "progress": ${ascii}, "tables": ${tables}}\n`;
  return text.length > MOST_BYTES ? null : text;
}

/** @param {string} text Whether it begins as one does, whole or not. */
export const looksLikeBackup = (text) => /^\s*\{/.test(text) && text.slice(0, 200).includes(`"${KIND}"`);

/**
 * @param {string} text
 * @returns {{progress: Progress, games: number} | {cause: "other" | "cut" | "encoding" | "newer" | "incomplete"}}
 */
export function parseFile(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return { cause: looksLikeBackup(text) ? "cut" : "other" };
  }
  if (file?.kind !== KIND) return { cause: "other" };
  if (file.format > FORMAT) return { cause: "newer" };
  if (text.includes("\ufffd")) return { cause: "encoding" };
  if (!Number.isInteger(file.format) || !isMap(file.progress) || !Array.isArray(file.tables))
    return { cause: "incomplete" };
  return { progress: file.progress, games: file.tables.length };
}
