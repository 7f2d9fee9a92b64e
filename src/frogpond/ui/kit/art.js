/** Pictures from the sprite sheets. */

import { h, range } from "./view.js";

const ART = new URL("../art/", import.meta.url).pathname;

/**
 * @param {string} sheet `faces`, `icons`, or a game's name.
 * @param {string} name
 * @param {Record<string, string>} [style]
 */
export const art = (sheet, name, className = "art", style = undefined) =>
  h(
    "svg",
    { class: className, "aria-hidden": "true", style },
    h("use", { href: `${ART}${sheet}.svg#${name}` }),
  );

/** @param {string} name */
export const icon = (name) => art("icons", name, `icon icon-${name}`);

/** @param {string} picture */
export const face = (picture) => h("span", { class: "face" }, art("faces", picture));

/** @param {number} count */
export const stars = (count) => range(count).map(() => art("icons", "star"));
