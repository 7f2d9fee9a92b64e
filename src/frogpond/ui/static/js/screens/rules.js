/** A game's rules. Opened from a game, they are those in force there, and lead back to it. */

/** @import {Game, Screen} from "../app/types.js" */
/** @import {Option} from "../setup/house_rules.js" */

import { backend } from "../backend/backend.js";
import { byId, fill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { wireBar } from "../lib/settings.js";
import { backButton, showWayBack, wayBack, withWayBack } from "../lib/way_back.js";
import { changedOptions } from "../setup/house_rules.js";
import { variantCard } from "../setup/variant_choice.js";

/** @typedef {{options: Option[], in_force: Record<string, any>}} InForce */

/** @param {Screen<InForce | null>} screen */
export function open({ data, address, game }) {
  const from = wayBack(address);
  wireBar();
  if (data) showInForce(game, data);
  if (from === null) return;
  showWayBack(from);
  const lesson = withWayBack(`/learn/${game.name}`, from);
  byId("learn").setAttribute("href", backend.href(lesson));
  byId("play").replaceWith(backButton(from));
}

/**
 * @param {Game} game
 * @param {InForce} data
 */
function showInForce(
  { setup: { variants: tools, openingRules = [] }, rewriteRules },
  { options, in_force: values },
) {
  if (!tools) return;
  const shown = options.filter(
    ({ name, label }) => (label || tools.edited.includes(name)) && !openingRules.includes(name),
  );
  const changed = changedOptions(shown, values).map(({ name }) => name);
  if (!changed.length) return;
  fill(byId("in-force"), ...variantCard(tools, _("In this game"), values, shown));
  byId("in-force").hidden = false;
  rewriteRules?.(values, options, changed);
}
