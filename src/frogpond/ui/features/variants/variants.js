/** A game's variants: its presets, those that are kept on this device, and the address that offers one. */

/** @import {Game} from "../../app/types.js" */
/** @import {Choices} from "../setup/plan.js" */

import { withQuery } from "../../app/links.js";
import { LONGEST_NAME } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { recallAll, remember } from "../../storage/device.js";
import { isSame } from "../../storage/same.js";
import { fitsSchema } from "../setup/schema.js";

/**
 * @typedef {{name: string, options: Record<string, any>}} Variant Its options come before the house rules.
 * @typedef {Variant & {id: string, kept: boolean}} ListedVariant
 */

/**
 * Each has a key of its own, so that restoring a backup adds to those that are here.
 * @param {Game} game
 */
const keyOf = (game, id = "") => `variant:${game.name}:${id}`;

/**
 * A variant from storage or from a link, less whatever is damaged or no longer offered.
 * @param {any} given
 * @param {Choices} choices
 * @returns {Variant}
 */
export function asVariant(given, { options }) {
  const typed = typeof given?.name === "string" ? given.name.replace(/\p{Cc}/gu, " ").trim() : "";
  const sound = Object.entries(given?.options ?? {}).filter(([name, value]) =>
    options.some((option) => option.name === name && fitsSchema(option.schema, value)),
  );
  return {
    name: [...typed].slice(0, LONGEST_NAME).join("") || _("My variant"),
    options: Object.fromEntries(sound),
  };
}

/**
 * The presets, and then the kept variants from the oldest on.
 * @param {Game} game
 * @param {Choices} choices
 * @returns {ListedVariant[]}
 */
export function listVariants(game, choices) {
  const words = game.setup.variants?.presets;
  if (!words) return [];
  const prefix = keyOf(game);
  const kept = Object.entries(recallAll(prefix))
    .filter(([, stored]) => stored?.options)
    .map(([key, stored]) => ({ ...asVariant(stored, choices), id: key.slice(prefix.length), kept: true }))
    .sort((one, other) => (one.id < other.id ? -1 : 1));
  const presets = choices.presets.map((preset) => ({
    ...preset,
    name: words[preset.id]?.name ?? preset.id,
    kept: false,
  }));
  return [...presets, ...kept];
}

/**
 * @param {Game} game
 * @param {Choices} choices
 * @param {string} id
 * @returns {ListedVariant} The usual game, if there is no other of that id.
 */
export function findVariant(game, choices, id) {
  const all = listVariants(game, choices);
  return all.find((each) => each.id === id) ?? all[0] ?? { id: "", name: "", options: {}, kept: false };
}

/**
 * The id under which this very variant is kept, if it is.
 * @param {Game} game
 * @param {Choices} choices
 * @param {Variant} variant
 */
export function keptAs(game, choices, { name, options }) {
  const all = listVariants(game, choices);
  return all.find((each) => each.kept && each.name === name && isSame(each.options, options))?.id;
}

/**
 * @param {Game} game
 * @param {Choices} choices
 * @param {Variant} variant
 * @param {string} [replaced] The id of a kept one that it takes the place of.
 * @returns {string} Its id.
 */
export function keepVariant(game, choices, { name, options }, replaced) {
  const id = replaced ?? keptAs(game, choices, { name, options }) ?? Date.now().toString(36);
  remember(keyOf(game, id), { name, options });
  return id;
}

/**
 * @param {Game} game
 * @param {string} id
 */
export const deleteVariant = (game, id) => remember(keyOf(game, id), null);

/**
 * @param {Game} game
 * @param {Variant} variant
 */
export const variantAddress = (game, { name, options }) =>
  withQuery(`/new/${game.name}`, { ...options, variant: name });
