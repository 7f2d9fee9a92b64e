/** A game's challenges, with the stars that this player has earned. None is locked. */

/** @import {Screen} from "../app/types.js" */
/** @import {ListedChallenge} from "../challenges/types.js" */

import { whileOpen } from "../app/lifetime.js";
import { starRow } from "../challenges/stars.js";
import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { link } from "../lib/links.js";
import { pointAt } from "../lib/motion.js";
import { wireBar } from "../lib/settings.js";
import { recall } from "../lib/storage.js";
import { speak } from "../lib/voice.js";
import { firstOpen, starsIn } from "../progress/challenges.js";

/** @param {Screen<{challenges: ListedChallenge[]}>} screen */
export async function open({ data: { challenges }, game }) {
  if (!game.loadChallengeTools) throw new Error(`${game.name} cannot show its challenges`);
  const tools = await whileOpen(game.loadChallengeTools());
  const stored = recall("challenges", {});
  const next = firstOpen(
    stored,
    challenges.map(([id]) => id),
  );
  const tiles = challenges.map(([id, goal, seat], index) =>
    link(
      `/challenges/${game.name}/${id}`,
      { class: `tile${starsIn(stored, id) ? " solved" : ""}`, "aria-current": id === next && "step" },
      h("span", { class: "unseen" }, _("Challenge {number}", { number: index + 1 })),
      h("span", { class: "course-number", "aria-hidden": "true" }, `${index + 1}`),
      tools.picture(goal, seat),
      starRow(starsIn(stored, id)),
    ),
  );
  wireBar();
  fill(byId("course"), ...tiles);
  const nextTile = tiles.find((tile) => tile.hasAttribute("aria-current"));
  pointAt(nextTile);
  nextTile?.scrollIntoView({ block: "nearest" });
  speak(next ? _("Pick a challenge.") : _("You have every star!"));
}
