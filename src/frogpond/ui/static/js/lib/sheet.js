/** Sheets that slide over the page, and small notices that pass by themselves. */

/** @import {Child} from "./dom.js" */

import { later, whileOpen } from "../app/lifetime.js";
import { reasonOf } from "../backend/refusal.js";
import { button, byId, fill, h, roundButton } from "./dom.js";
import { _ } from "./i18n.js";

const TOAST_MS = 5000;
let toastTimer = 0;

/**
 * Open a sheet in place of any other.
 * @param {string} title
 * @param {Child[]} children
 */
export function openSheet(title, ...children) {
  closeSheet();
  const heading = h("h2", { id: "sheet-title" }, title);
  const body = h(
    "div",
    { class: "sheet-body" },
    h("div", { class: "sheet-head" }, heading, roundButton("close", _("Close"), closeSheet)),
    ...children,
  );
  const sheet = h("dialog", { class: "sheet", "aria-labelledby": "sheet-title" }, body);
  sheet.addEventListener("click", (event) => {
    if (event.target === sheet) sheet.close();
  });
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/**
 * Ask before doing what is hard to take back.
 * @param {string} question
 * @param {string} consequence
 * @param {string} label Of the button that goes ahead.
 * @param {() => unknown} goAhead
 */
export function askFirst(question, consequence, label, goAhead) {
  const answers = [button("check", label, goAhead), button("close", _("No"), closeSheet, "go")];
  openSheet(question, h("p", {}, consequence), h("div", { class: "button-row" }, ...answers));
}

/** @param {HTMLDialogElement} sheet */
export const closed = (sheet) =>
  whileOpen(new Promise((resolve) => sheet.addEventListener("close", resolve)));

export function closeSheet() {
  const sheet = document.querySelector("dialog");
  sheet?.close();
  sheet?.remove();
}

/** A line for the reason that something in a sheet has failed. It is brought into sight. */
export function problemLine() {
  const line = h("p", { class: "problem-line", role: "alert" });
  /** @param {unknown} error */
  const report = (error) => {
    line.textContent = reasonOf(error);
    line.scrollIntoView({ block: "nearest" });
  };
  return { line, report };
}

/** @param {string} text */
export function toast(text) {
  const notices = byId("toast");
  fill(notices, h("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = later(() => fill(notices), TOAST_MS);
}

/** @param {unknown} error A refusal is told. Any other is thrown on. */
export const toastReason = (error) => toast(reasonOf(error));
