/** Rewriting the rules page for a game whose home squares or numbers are not the rulebook's. */

/** @import {Option} from "../../features/setup/house_rules.js" */

import { byId } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { fill, h } from "../../kit/view.js";
import { SIDE_NAMES } from "./notation.js";
import { howToWin } from "./targets.js";
import { homesOf, pairOf } from "./variants.js";

/**
 * The template marks with `data-usual` what holds only while the options that it names are the rulebook's,
 * and with `data-varied` what is to be shown instead.
 * @param {Record<string, any>} values
 * @param {Option[]} options
 * @param {string[]} changed The options that are not the rulebook's.
 */
export function rewriteRules(values, options, changed) {
  const applies = (/** @type {string} */ names) => names.split(" ").some((name) => changed.includes(name));
  for (const element of document.querySelectorAll("[data-usual]"))
    element.toggleAttribute("hidden", applies(element.getAttribute("data-usual") ?? ""));
  for (const element of document.querySelectorAll("[data-varied]"))
    element.toggleAttribute("hidden", !applies(element.getAttribute("data-varied") ?? ""));

  const [pieces, captures, arrivals] = ["pieces", "captures_to_win", "home_to_win"].map((name) =>
    pairOf(name, values, options),
  );
  fill(byId("teams"), _("{pigs} pigs meet {frogs} frogs.", { pigs: pieces[0], frogs: pieces[1] }));
  fill(
    byId("targets"),
    ...SIDE_NAMES.map((name, side) =>
      h("p", {}, h("strong", {}, `${name}: `), howToWin(captures[side], arrivals[side])),
    ),
  );
  byId("spare-homes").hidden = homesOf(values, options).every((home, side) => home.length === pieces[side]);
}
