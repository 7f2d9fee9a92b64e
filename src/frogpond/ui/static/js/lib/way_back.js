/** A side trip, such as to the rules, carries in its address the way back to where it began. */

import { _ } from "./i18n.js";
import { linkButton } from "./links.js";

// Anyone can write an address, so only the app's own screens are accepted.
const ORIGINS = /^\/([tg]\/\w+|puzzles\/\w+|new\/\w+|analysis)([/?#]|$)/;

/**
 * @param {string} address
 * @param {string | null} from
 */
export function withWayBack(address, from) {
  if (from === null) return address;
  const [page, place] = address.split("#");
  const [path, query] = page.split("?");
  return `${path}?${query ? `${query}&` : ""}from=${encodeURIComponent(from)}${place ? `#${place}` : ""}`;
}

/** @param {string} address */
export function wayBack(address) {
  const from = new URLSearchParams(address.split("#")[0].split("?")[1]).get("from");
  return from !== null && ORIGINS.test(from) ? from : null;
}

/** @param {string} from */
export const backButton = (from, className = "go") =>
  linkButton("back", from.startsWith("/t/") ? _("Back to the game") : _("Back"), from, className);

/**
 * Make the bar's first button lead back.
 * @param {string | null} from
 */
export function showWayBack(from) {
  if (from === null) return;
  const back = backButton(from, "round");
  back.title = back.textContent ?? "";
  back.setAttribute("aria-label", back.title);
  back.querySelector("span")?.remove();
  document.querySelector(".bar > a")?.replaceWith(back);
}
