/** A game's rules, which its template holds. Opened from a game, they are those in force there, and lead back. */

/** @import {Game, Screen} from "../../app/types.js" */
/** @import {Option} from "../setup/house_rules.js" */

import { showScreen, showWayBack } from "../../app/frame.js";
import { backButton, wayBack, withWayBack } from "../../app/links.js";
import { backend } from "../../backend/backend.js";
import { built, byId } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { changedOptions } from "../setup/house_rules.js";
import { variantCard } from "../variants/variant_choice.js";

/** @typedef {{options: Option[], in_force: Record<string, any>}} InForce */

/** @param {Screen<InForce | null>} screen */
export function open({ data, address, game }) {
  const from = wayBack(address);
  byId("print").addEventListener("click", () => print());
  if (data) showInForce(game, data);
  if (from === null) return;
  showWayBack(from);
  byId("learn").setAttribute("href", backend.href(withWayBack(`/learn/${game.name}`, from)));
  byId("play").replaceWith(built(backButton(from)));
}

/** @type {(game: Game, data: InForce) => void} */
function showInForce(game, { options, in_force: values }) {
  const { variants, openingRules = [] } = game.setup;
  const shown = options.filter(
    ({ name, label }) => (label || variants?.edited.includes(name)) && !openingRules.includes(name),
  );
  const changed = changedOptions(shown, values).map(({ name }) => name);
  if (!changed.length) return;
  showScreen(() => variantCard("in-force", game, { name: _("In this game"), options: values }, shown));
  game.rewriteRules?.(values, options, changed);
}
