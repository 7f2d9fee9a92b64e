/** The pictures that players can send each other. There is no chat. */

import { art } from "../../kit/art.js";
import { tile } from "../../kit/buttons.js";
import { make } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { later } from "../../kit/lifetime.js";
import { closing, openSheet } from "../../kit/sheet.js";
import { sound } from "../../kit/sound.js";
import { h } from "../../kit/view.js";
import { nameOf } from "../players/characters.js";

const SHOWN_MS = 3000;

/** @type {Record<string, string>} */
const REACTIONS = {
  wave: _("Hello!"),
  clap: _("Well done!"),
  heart: _("Love it!"),
  laugh: _("Ha ha!"),
  wow: _("Wow!"),
  think: _("Hmm…"),
};

/** @param {(picture: string) => void} react */
export function openReactions(react) {
  const tiles = Object.entries(REACTIONS).map(([picture, label]) =>
    tile(
      art("faces", `react-${picture}`),
      label,
      closing(() => react(picture)),
    ),
  );
  openSheet(_("Send a picture"), h("div", { class: "tiles" }, ...tiles));
}

/**
 * @param {import("../stage/stage.js").Stage} stage
 * @param {number} seat
 * @param {string} picture
 */
export function showReaction(stage, seat, picture) {
  const face = stage.root.querySelector(`[data-badge="${seat}"]`)?.getBoundingClientRect();
  if (!face) return;
  const bubble = make(
    "div",
    { class: "reaction", "data-picture": picture },
    art("faces", `react-${picture}`),
  );
  bubble.style.left = `${Math.min(face.right, innerWidth - 90)}px`;
  bubble.style.top = `${Math.min(Math.max(4, face.top - 20), innerHeight - 90)}px`;
  stage.root.append(bubble);
  stage.announce(
    _("{name}: {prompt}", { name: nameOf(stage.snapshot.seats, seat), prompt: REACTIONS[picture] }),
  );
  sound("plop");
  later(() => bubble.remove(), SHOWN_MS);
}
