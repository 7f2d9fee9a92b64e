/** What features do on every screen, whichever it is. */

/** @import {AroundScreen} from "../app/pages.js" */

import { wireBar } from "../app/frame.js";
import { followOwnGathering } from "../features/gathering/own_gathering.js";
import { settleDeletions } from "../features/home/deleted_games.js";
import { followTurns } from "../features/home/shared_games.js";
import { openSettings } from "../features/settings/settings.js";

/** @type {AroundScreen} */
export async function aroundScreen(address, open) {
  settleDeletions(address);
  wireBar(openSettings);
  await open();
  followTurns();
  if (!address.startsWith("/g/")) followOwnGathering();
}
