/** A game's challenges, with the stars that this player has earned. None is locked. */

/** @import {Screen} from "../../app/types.js" */
/** @import {ChallengesPart, ListedChallenge} from "./types.js" */

import { showScreen } from "../../app/frame.js";
import { link } from "../../app/links.js";
import { art } from "../../kit/art.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { recall } from "../../storage/device.js";
import { firstOpen, starRow, starsIn } from "./stars.js";

/** @param {Screen<{challenges: ListedChallenge[]}, ChallengesPart>} screen */
export function open({ data: { challenges }, game, parts: [part] }) {
  const stored = recall("challenges", {});
  const next = firstOpen(
    stored,
    challenges.map(([id]) => id),
  );
  const tiles = challenges.map(([id, goal, seat], index) =>
    link(
      `/challenges/${game.name}/${id}`,
      { class: `tile${starsIn(stored, id) ? " solved" : ""}`, "aria-current": id === next ? "step" : null },
      h("span", { class: "unseen" }, _("Challenge {number}", { number: index + 1 })),
      h("span", { class: "course-number", "aria-hidden": "true" }, `${index + 1}`),
      part.picture(goal, seat),
      starRow(starsIn(stored, id)),
      id === next && art("icons", "hand", "pointer"),
    ),
  );
  showScreen(() => h("div", { id: "course", class: "tiles course" }, tiles));
  document.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  speak(next ? _("Pick a challenge.") : _("You have every star!"));
}
