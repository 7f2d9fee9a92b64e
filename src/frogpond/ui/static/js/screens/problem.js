/** A page that says why another could not be shown. */

/** @import {Screen} from "../app/types.js" */

import { byId } from "../lib/dom.js";
import { wireBar } from "../lib/settings.js";

/** @param {Screen<{message: string}>} screen */
export function open({ data: { message } }) {
  byId("problem").textContent = message;
  wireBar();
}
