/** Seats, who is youngest, the variant, the clock and house rules. Every change is remembered. */

/** @import {Screen} from "../../app/types.js" */
/** @import {Choices, Form} from "./plan.js" */

import { showScreen } from "../../app/frame.js";
import { backend } from "../../backend/backend.js";
import { icon } from "../../kit/art.js";
import { button } from "../../kit/buttons.js";
import { fold, toggle } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";
import { roster } from "../../storage/device.js";
import { variantChoice } from "../variants/variant_choice.js";
import { findVariant } from "../variants/variants.js";
import { clockForm } from "./clock.js";
import { differencesNote, leftOpen, makeRulesUsual, ruleDifferences } from "./differences.js";
import { houseRules } from "./house_rules.js";
import { ensurePlayer, peopleIn, recallPlan, rememberPlan, startPlan } from "./plan.js";
import { headStartChoice, seatCards } from "./seats.js";

/** @param {Screen<Choices & {findings: Record<string, unknown>}>} screen */
export function open({ data: { findings, ...choices }, game }) {
  const plan = recallPlan(game, choices);
  const variant = () => findVariant(game, choices, plan.variant);
  const openRules = () => leftOpen(choices.options, variant());
  /** @type {Form} */
  const form = {
    game,
    choices,
    findings: findings[game.name],
    plan,
    save() {
      // A plan is the present player's, so if they have left it, it becomes that of someone who is in it.
      const players = plan.seats.flatMap(({ player }) => player || []);
      if (players.length && !players.includes(roster.current)) roster.choose(players[0]);
      rememberPlan(game, plan);
    },
  };
  /** @type {(change: () => unknown) => void} */
  const saved = (change) => {
    change();
    form.save();
  };
  const start = () => {
    saved(() => peopleIn(plan).map(ensurePlayer));
    return startPlan(game, plan, variant());
  };
  const clock = clockForm(plan, form.save);
  const hadClock = plan.clock !== null;
  // Rules that carry over are the first thing seen. A note that appears later must not push the form about.
  const carriedOver = ruleDifferences(plan, openRules()).length > 0;

  showScreen(() => {
    // The house rules are folded away, so those that are in force are listed outside the fold.
    const note = differencesNote(ruleDifferences(plan, openRules()), _("Usual rules"), () =>
      saved(() => makeRulesUsual(plan)),
    );
    return [
      h("h2", { class: "unseen" }, _("Players and rules")),
      carriedOver && note,
      h("div", { id: "length", class: "panel" }, game.setup.lengthChoice(form), expectedLength(form)),
      h(
        "div",
        { id: "seats", class: "stack" },
        seatCards(form),
        game.setup.seatsButton(form),
        fairnessButton(form),
        headStartChoice(form),
      ),
      game.setup.variants && h("div", { id: "variants", class: "panel stack" }, variantChoice(form)),
      game.setup.takesClock && fold(_("Clock"), { id: "clock", open: hadClock }, clock()),
      fold(
        _("House rules"),
        { id: "house-rules" },
        houseRules(openRules(), game.setup, plan.rules, (name, value) =>
          saved(() => Object.assign(plan.rules, { [name]: value })),
        ),
        backend.playsByLink &&
          toggle(_("Hints, even against another device"), plan.hints, (hints) =>
            saved(() => Object.assign(plan, { hints })),
          ),
      ),
      !carriedOver && note,
      button("play", _("Play"), start, "go start", { id: "start" }),
    ];
  });
}

/** @param {Form} form */
function expectedLength(form) {
  const seconds = form.game.setup.expectedSeconds(form);
  const step = seconds < 600 ? 1 : 5;
  const minutes = Math.max(1, step * Math.round(seconds / 60 / step));
  const unit = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "minute" });
  return h("p", { class: "expected" }, icon("tortoise"), _("About {time}", { time: unit.format(minutes) }));
}

/** @param {Form} form */
function fairnessButton(form) {
  const fairness = form.game.setup.fairness?.(form);
  if (!fairness) return null;
  const press = () => {
    fairness.toggle();
    form.save();
  };
  const { on, label } = fairness;
  return button(on ? "check" : "equal", label, press, on ? "go" : "", { "aria-pressed": on });
}
