/** @import {Game} from "../app/types.js" */

import { whileOpen } from "../app/lifetime.js";

/**
 * They are kept apart from `game.js`, so that no table loads them.
 * @param {Game} game
 * @returns {Promise<import("./types.js").GatheringTools>}
 */
export const loadTools = async (game) =>
  (await whileOpen(import(`../${game.name}/gathering/tools.js`))).tools;
