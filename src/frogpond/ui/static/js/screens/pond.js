/** A player's pond, with a creature for each thing that they have done for the first time. */

import { face } from "../lib/characters.js";
import { art, byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { bounce } from "../lib/motion.js";
import { playerName } from "../lib/player.js";
import { showPlayerStrip } from "../lib/player_strip.js";
import { wireBar } from "../lib/settings.js";
import { sound } from "../lib/sound.js";
import { recall, remember, roster } from "../lib/storage.js";
import { speak } from "../lib/voice.js";
import { CREATURES } from "../pond/creatures.js";
import { deedsIn, withDeeds } from "../progress/firsts.js";

/** @param {string} words */
function tell(words) {
  byId("story").textContent = words;
  speak(words);
}

/**
 * @param {{x: number, y: number, story: string}} dweller
 * @param {Element} picture
 */
function dweller({ x, y, story }, picture) {
  const element = h("button", { type: "button", class: "dweller", "aria-label": story }, picture);
  Object.assign(element.style, { left: `${x}%`, top: `${y}%`, animationDelay: `${-x / 20}s` });
  element.addEventListener("click", () => {
    sound("plop");
    bounce(picture);
    tell(story);
  });
  return element;
}

function draw() {
  const player = roster.current;
  const { fresh, firsts } = withDeeds(
    recall("firsts", {}),
    deedsIn(recall("puzzles", {}), recall("challenges", {})),
    Date.now(),
  );
  if (fresh.length) remember("firsts", firsts);
  const deeds = Object.keys(CREATURES).filter((deed) => deed in firsts);
  const welcome = _("This is the pond of {name}. A creature moves in whenever you do something new.", {
    name: playerName(player),
  });
  fill(
    byId("pond"),
    art("pond", "scene"),
    dweller({ x: 50, y: 58, story: welcome }, face(roster.labels(player).animal)),
    ...deeds.map((deed) => dweller(CREATURES[deed], art("pond", CREATURES[deed].picture))),
  );
  const [newest] = deeds.sort((one, other) => firsts[other] - firsts[one]);
  tell(newest ? CREATURES[newest].story : welcome);
}

export function open() {
  wireBar();
  showPlayerStrip(byId("players"), draw);
  draw();
}
