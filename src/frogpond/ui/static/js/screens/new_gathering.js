/** The organiser's choices for a new gathering. */

/** @import {Screen} from "../app/types.js" */
/** @import {Choices} from "../setup/plan.js" */

import { whileOpen } from "../app/lifetime.js";
import { go } from "../app/router.js";
import { loadTools } from "../gathering/game_tools.js";
import { gatherings } from "../gathering/live_gathering.js";
import { button, byId, fill, h, icon, range } from "../lib/dom.js";
import { choice, nameField, toggle } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { wireBar } from "../lib/settings.js";
import { toastReason } from "../lib/sheet.js";
import { clockControls, takesClock } from "../setup/clock.js";
import { leftOpen } from "../setup/differences.js";
import { houseRules } from "../setup/house_rules.js";
import { findVariant, listVariants } from "../setup/variants.js";

const LONGEST_NAME = 60;
const FORMATS = [
  { value: "swiss", label: _("Swiss: as many rounds as you like"), picture: "ladder" },
  { value: "round_robin", label: _("Everyone plays everyone"), picture: "again" },
];
const GAMES_PER_ROUND = [
  { value: 2, label: _("Two, one with each side") },
  { value: 1, label: _("One") },
];

/** @param {Screen<Choices & {formats: string[], most_seats: number}>} screen */
export async function open({ data: { formats, most_seats: mostSeats, ...choices }, game }) {
  const tools = await loadTools(game);
  const plan = {
    name: "",
    format: formats[0],
    table_size: mostSeats,
    games_per_round: 1,
    clock: null,
    hide_standings: false,
  };
  /** @type {Record<string, any>} */
  const rules = {};
  let variant = findVariant(game, choices, "");
  /** @type {(field: keyof typeof plan) => (value: unknown) => void} */
  const set = (field) => (value) => Object.assign(plan, { [field]: value });
  /** @type {(name: string, value: unknown) => void} */
  const setRule = (name, value) => Object.assign(rules, { [name]: value });
  const drawRules = () =>
    fill(byId("house-rules"), ...houseRules(leftOpen(choices.options, variant), game.setup, rules, setRule));
  const games = h("div");
  /** @type {number | undefined} Until the organiser chooses, it follows the variant. */
  let chosenGames;
  const chooseGames = (/** @type {number} */ count) => {
    plan.games_per_round = chosenGames = count;
  };
  const drawGames = () => {
    plan.games_per_round = chosenGames ?? (tools.hasStrongerSide(variant.id) ? 2 : 1);
    fill(games, choice(_("Games in a round"), GAMES_PER_ROUND, plan.games_per_round, chooseGames));
  };

  const name = nameField(_("The gathering's name"), "", _("A name, if you like"), set("name"));
  name.maxLength = LONGEST_NAME;
  const forms = FORMATS.map((form) => ({ ...form, picture: icon(form.picture) }));
  const sizes = range(mostSeats - 1).map((each) => ({ value: each + 2, label: `${each + 2}` }));
  const variants = listVariants(game, choices).map((each) => ({ value: each.id, label: each.name }));
  const pickVariant = (/** @type {string} */ id) => {
    variant = findVariant(game, choices, id);
    drawRules();
    drawGames();
  };
  fill(
    byId("plan"),
    name,
    formats.length > 1 && choice(_("Who plays whom"), forms, plan.format, set("format")),
    sizes.length > 1 && choice(_("Players at a table"), sizes, plan.table_size, set("table_size")),
    variants.length > 1 && choice(_("Which game?"), variants, variant.id, pickVariant, "wrapping"),
    variants.length > 1 && h("small", {}, _("The even game gives both sides a fair chance.")),
    mostSeats === 2 && games,
    tools.planControls(rules, setRule),
    ...(takesClock(game.setup) ? clockControls(plan, () => {}) : []),
    toggle(_("Hide the standings from the players"), false, set("hide_standings")),
  );
  drawRules();
  drawGames();

  const create = () =>
    whileOpen(
      gatherings().create({ ...plan, game: game.name, options: { ...rules, ...variant.options } }),
    ).then(({ id }) => go(`/g/${id}`), toastReason);
  fill(byId("start"), button("people", _("Make the gathering"), create, "go start"));
  wireBar();
}
