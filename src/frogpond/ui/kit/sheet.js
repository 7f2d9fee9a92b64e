/** Sheets that slide over the page, and small notices that pass by themselves. */

/** @import {Child} from "./view.js" */

import { button, buttonRow, roundButton } from "./buttons.js";
import { byId, make } from "./elements.js";
import { _ } from "./i18n.js";
import { later, whileOpen } from "./lifetime.js";
import { reasonOf } from "./refusal.js";
import { fill, h, redraw, show } from "./view.js";

const TOAST_MS = 5000;
let toastTimer = 0;
/** Why the last thing that was tried in the open sheet has failed. */
let problem = "";

/**
 * Open a sheet in place of any other.
 * @param {string | [Child, string]} title Perhaps after a picture.
 * @param {(Child | (() => Child))[]} children A function is a view, and closes the sheet by giving null.
 */
export function openSheet(title, ...children) {
  closeSheet();
  const [picture, words] = typeof title === "string" ? [null, title] : title;
  const sheet = make("dialog", { class: "sheet", "aria-labelledby": "sheet-title" });
  problem = "";
  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  sheet.addEventListener("close", () => sheet.remove());
  for (const type of ["click", "input"]) sheet.addEventListener(type, () => showProblem(""), true);
  document.body.append(sheet);
  show(sheet, () => {
    const parts = children.map((child) => (typeof child === "function" ? child() : child));
    if (parts.some((part, index) => part === null && children[index])) queueMicrotask(() => sheet.close());
    const head = [
      picture,
      h("h2", { id: "sheet-title" }, words),
      roundButton("close", _("Close"), closeSheet),
    ];
    return h(
      "div",
      { class: "sheet-body" },
      h("div", { class: "sheet-head" }, head),
      ...parts,
      problemLine(problem),
    );
  });
  sheet.showModal();
  return sheet;
}

/** @param {string} reason */
function showProblem(reason) {
  if (reason === problem) return;
  problem = reason;
  // Not at once, or a redraw in the middle of a click would put back the box that it is ticking.
  setTimeout(redraw);
}

/** @param {unknown} error A refusal is told in the open sheet, which stays. Any other is thrown on. */
export const tellInSheet = (error) => showProblem(reasonOf(error));

/** @param {string} reason It stays in sight at the foot of its sheet or page. */
export const problemLine = (reason) =>
  reason && h("p", { key: "problem", class: "problem-line", role: "alert" }, reason);

/**
 * Ask before doing what is hard to take back.
 * @param {string} question
 * @param {string} consequence
 * @param {string} label Of the button that goes ahead.
 * @param {() => unknown} goAhead
 */
export function askFirst(question, consequence, label, goAhead) {
  const answers = [button("check", label, closing(goAhead)), button("close", _("No"), closeSheet, "go")];
  openSheet(question, h("p", {}, consequence), buttonRow(answers));
}

/**
 * @template {unknown[]} Given
 * @param {(...given: Given) => unknown} action
 * @returns {(...given: Given) => unknown} The same, once the sheet has been put away.
 */
export const closing =
  (action) =>
  (...given) => {
    closeSheet();
    return action(...given);
  };

/** @param {HTMLDialogElement} sheet */
export const closed = (sheet) =>
  whileOpen(new Promise((resolve) => sheet.addEventListener("close", resolve)));

export function closeSheet() {
  const sheet = document.querySelector("dialog");
  sheet?.close();
  sheet?.remove();
}

/**
 * @param {string} text
 * @param {"" | "good"} [kind]
 */
export function toast(text, kind = "") {
  const notices = byId("toast");
  clearTimeout(toastTimer);
  toastTimer = later(() => fill(notices), TOAST_MS);
  fill(notices, h("p", { key: toastTimer, class: kind }, text));
}

/** @param {unknown} error A refusal is told. Any other is thrown on. */
export const toastReason = (error) => toast(reasonOf(error));
