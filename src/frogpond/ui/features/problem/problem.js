/** A page that says why another could not be shown. Its template says it too, for a browser with no scripts. */

/** @import {Screen} from "../../app/types.js" */

import { isMoving, reopen } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { byId } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { later } from "../../kit/lifetime.js";
import { reasonOf } from "../../kit/refusal.js";

const ASK_AGAIN_MS = 3000;

/** @param {Screen<{message: string, waits?: boolean}>} screen `waits` is for a page whose server is away. */
export function open({ data: { message, waits }, address, signal }) {
  byId("problem").textContent = waits
    ? _("Waiting for the connection. This game will go on by itself.")
    : message;

  async function askAgain() {
    /** @type {any} */
    const page = document.hidden || (await backend.page(address, signal).catch(reasonOf));
    if (page.data && !page.data.waits && !isMoving()) await reopen();
    later(askAgain, ASK_AGAIN_MS);
  }
  if (waits) later(askAgain, ASK_AGAIN_MS);
}
