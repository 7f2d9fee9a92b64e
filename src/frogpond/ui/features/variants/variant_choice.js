/** The set-up form's choice among a game's variants, and what one of them comes to. */

/** @import {Game, VariantTools} from "../../app/types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {Option} from "../setup/house_rules.js" */
/** @import {Form} from "../setup/plan.js" */
/** @import {ListedVariant, Variant} from "./variants.js" */

import { linkButton } from "../../app/links.js";
import { buttonRow } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { changedRules } from "../setup/house_rules.js";
import { findVariant, listVariants } from "./variants.js";

/** @param {Form} form */
export function variantChoice({ game, choices, plan, findings, save }) {
  const tools = game.setup.variants;
  if (!tools) return [];
  const chosen = findVariant(game, choices, plan.variant);
  /** @param {ListedVariant} variant */
  const card = ({ id, name, options, kept }) =>
    h(
      "label",
      { key: id, class: "option variant" },
      h("input", {
        type: "radio",
        name: "variant",
        value: id,
        checked: id === chosen.id,
        onchange() {
          plan.variant = id;
          save();
        },
      }),
      tools.picture({ ...plan.rules, ...options }, choices.options),
      h(
        "span",
        { class: "variant-words" },
        h("strong", {}, h("bdi", {}, name)),
        kept ? _("Kept on this device") : tools.presets[id]?.origin,
        !kept && tools.balance(id, findings),
      ),
    );
  const editor = `/new/${game.name}/variant`;
  return [
    h(
      "fieldset",
      { class: "choice variants" },
      h("legend", {}, _("Which game?")),
      h("div", {}, ...listVariants(game, choices).map(card)),
    ),
    h("small", {}, tools.balanceNote),
    variantFacts(tools, chosen.options, choices.options),
    buttonRow(
      chosen.kept && linkButton("sliders", _("Change or share it"), `${editor}?edit=${chosen.id}`),
      linkButton("plus", _("Make a variant"), editor),
    ),
  ];
}

/**
 * A variant's numbers, and the house rules that it changes.
 * @param {VariantTools} tools
 * @param {Record<string, any>} values
 * @param {Option[]} options
 */
export function variantFacts(tools, values, options) {
  const others = options.filter(({ name }) => !tools.edited.includes(name));
  const rules = changedRules(others, values).map((words) => h("li", {}, words));
  return h(
    "div",
    { class: "variant-facts" },
    tools.numbers(values, options),
    rules.length > 0 && h("ul", {}, ...rules),
  );
}

/**
 * A variant that is not among the form's choices: its name, its picture and its facts.
 * @type {(id: string, game: Game, variant: Variant, options: Option[], action?: Child) => Child}
 */
export const variantCard = (id, { setup: { variants: tools } }, { name, options: values }, options, action) =>
  tools &&
  h(
    "section",
    { id, class: "variant-card panel" },
    h("h2", {}, h("bdi", {}, name)),
    tools.picture(values, options),
    variantFacts(tools, values, options),
    action,
  );
