/** Cards: their pictures, their names, and their flight across the table. */

/** @import {Child} from "../../../kit/view.js" */

import { art } from "../../../kit/art.js";
import { byId, make } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { animate, moving, pause } from "../../../kit/motion.js";
import { h } from "../../../kit/view.js";

/** @type {Record<string, string>} */
const NAMES = {
  frog: _("a frog"),
  shoe: _("an old shoe"),
  can: _("a tin can"),
  bottle: _("a bottle"),
  apple: _("an apple core"),
};

/** @type {(name: string, className?: string) => Child} */
const picture = (name, className) => art("frogiz", name, className);

/** @param {string} card */
export const cardName = (card) => NAMES[card] ?? card;

/** @param {string} card */
export const isNumber = (card) => !(card in NAMES);

/**
 * @param {string} card
 * @param {boolean} [useless] A number that has become garbage for its holder looks it.
 * @param {boolean} [toCount] Whether a number shows only its things.
 */
export function faceUp(card, useless = false, toCount = false) {
  const spoiled = useless && (isNumber(card) || card === "frog");
  return h(
    "span",
    { class: `card${spoiled ? " spoiled" : ""}` },
    picture(toCount && isNumber(card) ? `things-${card}` : `card-${card}`),
    spoiled && picture("bin", "bin-mark"),
  );
}

/**
 * @param {number} [slot] Shown on the back of a card in a row.
 * @param {string | null} [hidden] What a replay shows through it.
 */
export function faceDown(slot, hidden) {
  return h(
    "span",
    { class: "card" },
    picture("card-back"),
    slot ? picture(`numeral-${slot}`, "slot-number") : picture("lilypad", "back-pad"),
    hidden && picture(`card-${hidden}`, "peek"),
  );
}

/**
 * Fly a card between two places.
 * @param {Child} card
 * @param {Element} from
 * @param {Element} to
 * @param {{back?: Child, hop?: boolean, beats?: number}} [style] With a `back`, it turns over on the way.
 */
export async function fly(card, from, to, { back, hop = false, beats = 1 } = {}) {
  if (!moving()) return pause(beats);
  const start = from.getBoundingClientRect();
  const end = to.getBoundingClientRect();
  // Drawn at the larger size and scaled down, so that it stays sharp.
  const width = Math.max(start.width, end.width);
  const flyer = make("div", { class: "flyer" }, card, back);
  flyer.children[1]?.classList.add("reverse");
  flyer.style.width = `${width}px`;
  byId("airspace").append(flyer);
  /** @type {(share: number, lift?: number, tilt?: number) => Keyframe} */
  const at = (share, lift = 0, tilt = 0) => {
    /** @type {(first: number, last: number) => number} */
    const mix = (first, last) => first + (last - first) * share;
    const x = mix(start.x + start.width / 2, end.x + end.width / 2);
    const y = mix(start.y + start.height / 2, end.y + end.height / 2) - lift;
    const turn = back ? 180 * (1 - share) : 0;
    const scale = mix(start.width, end.width) / width;
    return {
      transform: `translate(${x}px, ${y}px) rotate(${tilt}deg) scale(${scale}) perspective(700px) rotateY(${turn}deg)`,
    };
  };
  const path = hop
    ? [at(0), at(0.25, width * 0.6, -10), at(0.5), at(0.75, width * 0.8, 10), at(1)]
    : [at(0), at(0.5, width * 0.12), at(1)];
  await animate(flyer, path, hop ? beats * 1.7 : beats, { fill: "forwards" });
  // It stays for a frame, until the card has been drawn in its new place.
  requestAnimationFrame(() => flyer.remove());
}
