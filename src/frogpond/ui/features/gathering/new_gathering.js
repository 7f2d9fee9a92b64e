/** The organiser's choices for a new gathering. */

/** @import {Screen} from "../../app/types.js" */
/** @import {Choices} from "../setup/plan.js" */
/** @import {GatheringPart} from "./types.js" */

import { showScreen } from "../../app/frame.js";
import { go } from "../../app/router.js";
import { icon } from "../../kit/art.js";
import { button } from "../../kit/buttons.js";
import { choice, fold, nameField, toggle } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { whileOpen } from "../../kit/lifetime.js";
import { toastReason } from "../../kit/sheet.js";
import { h, range } from "../../kit/view.js";
import { clockForm } from "../setup/clock.js";
import { leftOpen } from "../setup/differences.js";
import { houseRules } from "../setup/house_rules.js";
import { findVariant, listVariants } from "../variants/variants.js";
import { gatherings } from "./live_gathering.js";
import { hidingWords } from "./wording.js";

const LONGEST_NAME = 60;
const FORMATS = [
  { value: "swiss", label: _("Swiss: as many rounds as you like"), picture: icon("ladder") },
  { value: "round_robin", label: _("Everyone plays everyone"), picture: icon("again") },
];
const GAMES_PER_ROUND = [
  { value: 2, label: _("Two, one with each side") },
  { value: 1, label: _("One") },
];

/** @param {Screen<Choices & {formats: string[], most_seats: number}, GatheringPart>} screen */
export function open({ data: { formats, most_seats: mostSeats, ...choices }, game, parts: [part] }) {
  const plan = { name: "", format: formats[0], table_size: mostSeats, clock: null };
  /** @type {{variant: string, games?: number, isLesson?: boolean, step?: string, hides?: boolean, rules: Record<string, any>}} */
  const chosen = { variant: "", rules: {} };
  /** @type {(owner: object, field: string) => (value: unknown) => void} */
  const set = (owner, field) => (value) => Object.assign(owner, { [field]: value });
  /** @type {(name: string, value: unknown) => void} */
  const setRule = (name, value) => set(chosen.rules, name)(value);
  const clock = clockForm(plan, () => {});

  showScreen(() => {
    const variant = findVariant(game, choices, chosen.variant);
    // Until the organiser chooses, it follows the variant.
    const games = chosen.games ?? (part.hasStrongerSide(variant.id) ? 2 : 1);
    const lesson = chosen.isLesson && part.lesson ? (chosen.step ?? part.lesson.usualStep) : null;
    const hides = chosen.hides ?? lesson !== null;
    const whole = {
      ...plan,
      lesson,
      hide_standings: hides,
      game: game.name,
      games_per_round: games,
      options: { ...chosen.rules, ...variant.options },
    };
    const create = () => whileOpen(gatherings().create(whole)).then(({ id }) => go(`/g/${id}`), toastReason);
    const sizes = range(mostSeats - 1).map((each) => ({ value: each + 2, label: `${each + 2}` }));
    const variants = listVariants(game, choices).map((each) => ({ value: each.id, label: each.name }));
    return [
      h(
        "div",
        { class: "panel stack" },
        h("h2", {}, _("A club or a class")),
        h(
          "p",
          {},
          _(
            "Everyone joins by one link. Frogpond pairs the players, sends each to their table, and keeps the score.",
          ),
        ),
      ),
      h(
        "div",
        { id: "plan", class: "panel stack" },
        nameField(_("The gathering's name"), "", _("A name, if you like"), set(plan, "name"), LONGEST_NAME),
        formats.length > 1 && choice(_("Who plays whom"), FORMATS, plan.format, set(plan, "format")),
        sizes.length > 1 && choice(_("Players at a table"), sizes, plan.table_size, set(plan, "table_size")),
        variants.length > 1 && [
          choice(_("Which game?"), variants, variant.id, set(chosen, "variant"), "wrapping"),
          h("small", {}, _("The even game gives both sides a fair chance.")),
        ],
        mostSeats === 2 && choice(_("Games in a round"), GAMES_PER_ROUND, games, set(chosen, "games")),
        part.planControls(chosen.rules, setRule),
        game.setup.takesClock && clock(),
        part.lesson && toggle(part.lesson.offer, lesson !== null, set(chosen, "isLesson")),
        lesson !== null && part.lesson?.stepChoice(lesson, set(chosen, "step")),
        toggle(hidingWords(lesson !== null), hides, set(chosen, "hides")),
      ),
      fold(
        _("House rules"),
        { id: "house-rules" },
        houseRules(leftOpen(choices.options, variant), game.setup, chosen.rules, setRule),
      ),
      button("people", _("Make the gathering"), create, "go start"),
    ];
  });
}
