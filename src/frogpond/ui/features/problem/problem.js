/** A page that says why another could not be shown. Its template says it too, for a browser with no scripts. */

/** @import {Screen} from "../../app/types.js" */

import { byId } from "../../kit/elements.js";

/** @param {Screen<{message: string}>} screen */
export function open({ data: { message } }) {
  byId("problem").textContent = message;
}
