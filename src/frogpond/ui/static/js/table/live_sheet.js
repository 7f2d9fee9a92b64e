/** A sheet about a table's seats, which keeps up with the table while it is open. */

/** @import {Snapshot} from "../backend/types.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {LiveTable} from "./live_table.js" */

import { h, refill } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";

/**
 * @param {LiveTable} table
 * @param {string} title
 * @param {(snapshot: Snapshot) => Child[] | null} contents Null closes the sheet.
 * @param {Child[]} steady What follows, and is never drawn again, such as a field that is being typed in.
 */
export function openLiveSheet(table, title, contents, ...steady) {
  const body = h("div", { class: "stack" });
  const sheet = openSheet(title, body, ...steady);
  const draw = () => {
    if (!sheet.isConnected) return stop();
    const children = contents(table.latest);
    if (!children) return closeSheet();
    // A move changes nothing here, and must not take a button from under a finger.
    const shows = children.map((child) => (child instanceof Element ? child.outerHTML : child));
    refill(body, shows, () => children);
  };
  const stop = table.onNews(draw);
  draw();
}
