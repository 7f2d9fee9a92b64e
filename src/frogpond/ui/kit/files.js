/** Files that a player opens or saves. */

import { button } from "./buttons.js";
import { make } from "./elements.js";
import { _ } from "./i18n.js";
import { whileOpen } from "./lifetime.js";
import { Refusal } from "./refusal.js";
import { closeSheet, openSheet, tellInSheet } from "./sheet.js";
import { h, redraw } from "./view.js";

// Safari reads the file only after the player has agreed to the download.
const KEEP_FILE_MS = 60_000;

/** Whether this is an app on an iOS home screen. */
export const isApp = () => "standalone" in navigator && navigator.standalone === true;

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  // Some browsers add a suffix of their own to a name that does not suit its type.
  const type = name.endsWith(".json") ? "application/json" : "application/octet-stream";
  const file = new File([text], name, { type });
  // A download takes an iOS home-screen app to a preview from which there is no way back.
  if (isApp()) return offerFile(file, text);
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/**
 * Sharing must start inside a tap, and the one that asked for the file may be long past, so this asks for
 * another. Over plain HTTP there is no sharing, and the text can only be copied.
 * @param {File} file
 * @param {string} text
 */
function offerFile(file, text) {
  const files = [file];
  const share = () =>
    navigator.share({ files }).then(closeSheet, (error) => {
      if (error.name !== "AbortError") offerText(file.name, text);
    });
  if (navigator.canShare?.({ files }))
    openSheet(file.name, button("download", _("Save or send the file"), share, "go"));
  else offerText(file.name, text);
}

/**
 * @param {string} name
 * @param {string} text
 */
function offerText(name, text) {
  const attributes = { class: "name-field", rows: 6, dir: "ltr", readonly: true, value: text };
  const field = h("textarea", {
    ...attributes,
    onclick: ({ target }) => target.setSelectionRange(0, text.length),
  });
  openSheet(
    name,
    h("label", { class: "stack" }, _("No file can be saved from here. Copy this text, and keep it."), field),
  );
}

/**
 * @param {Blob} file
 * @param {number} limit One byte past it is read, which is enough to be told of it, however large the file.
 */
export async function bytesOf(file, limit) {
  const bytes = await whileOpen(file.slice(0, limit + 1).arrayBuffer()).catch(() => {
    throw new Refusal("file_unreadable", _("The file cannot be read."));
  });
  return new Uint8Array(bytes);
}

/**
 * @param {Uint8Array<ArrayBuffer>} file UTF-8, or UTF-16 with a byte order mark.
 * @returns {Promise<string>}
 */
export function textOf(file) {
  const reader = new FileReader();
  reader.readAsText(new Blob([file]));
  return whileOpen(
    new Promise((resolve) => reader.addEventListener("load", () => resolve(`${reader.result}`))),
  );
}

/**
 * @param {string} label
 * @param {number} limit In bytes.
 * @param {(file: Uint8Array<ArrayBuffer>) => Promise<void>} open
 * @param {(error: unknown) => void} [report]
 */
export function chooseFileButton(label, limit, open, report = tellInSheet) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target: input }) => {
    if (input.files?.length) await bytesOf(input.files[0], limit).then(open).catch(report);
    input.value = ""; // So that the same file can be chosen again, once it is mended.
    redraw();
  };
  const choose = (/** @type {any} */ { currentTarget }) => currentTarget.nextElementSibling.click();
  return [button("upload", label, choose), h("input", { type: "file", hidden: true, onchange })];
}
