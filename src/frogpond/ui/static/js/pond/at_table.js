/** Noticing, at a table, what a player has done for the first time. */

/** @import {Stage} from "../table/stage.js" */

import { later } from "../app/lifetime.js";
import { face } from "../lib/characters.js";
import { art, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { recall, remember, roster } from "../lib/storage.js";
import { withDeeds } from "../progress/firsts.js";
import { CREATURES } from "./creatures.js";

const GREETING_MS = 3500;

/**
 * A newcomer waves from a corner for a moment. It takes no tap, and does not talk over the game.
 * @param {Stage} stage
 * @param {string} player
 * @param {string[]} deeds
 */
export function noticeFirsts(stage, player, deeds) {
  const { fresh, firsts } = withDeeds(recall("firsts", {}, player), deeds, Date.now());
  if (!fresh.length) return;
  remember("firsts", firsts, player);
  const pictures = fresh.flatMap((deed) => (deed in CREATURES ? art("pond", CREATURES[deed].picture) : []));
  const greeting = h("div", { class: "greeting" }, face(roster.labels(player).animal), ...pictures);
  document.querySelector(".greeting")?.remove();
  document.body.append(greeting);
  later(() => greeting.remove(), GREETING_MS);
  stage.announce(_("A new creature has come to your pond!"));
}
