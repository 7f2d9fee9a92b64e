/** Noticing, at a table, what a player has done for the first time. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {PondPart} from "./firsts.js" */

import { art, face } from "../../kit/art.js";
import { make } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { later } from "../../kit/lifetime.js";
import { recall, remember, roster } from "../../storage/device.js";
import { withDeeds } from "./firsts.js";

const GREETING_MS = 3500;

/**
 * A newcomer waves from a corner for a moment. It takes no tap, and does not talk over the game.
 * @param {Stage} stage
 * @param {string} player
 * @param {(string | false)[]} deeds
 * @param {PondPart} part
 */
export function noticeFirsts(stage, player, deeds, { creatures }) {
  const { fresh, firsts } = withDeeds(recall("firsts", {}, player), deeds, Date.now());
  if (!fresh.length) return;
  remember("firsts", firsts, player);
  const pictures = fresh.flatMap((deed) => (deed in creatures ? art("pond", creatures[deed].picture) : []));
  const greeting = make("div", { class: "greeting" }, face(roster.labels(player).animal), ...pictures);
  document.querySelector(".greeting")?.remove();
  document.body.append(greeting);
  later(() => greeting.remove(), GREETING_MS);
  stage.announce(_("A new creature has come to your pond!"));
}
