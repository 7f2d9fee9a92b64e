/** Seats, who is youngest, the variant, the clock and house rules. Every change is remembered. */

/** @import {Screen} from "../app/types.js" */
/** @import {Choices, Form} from "../setup/plan.js" */

import { backend } from "../backend/backend.js";
import { button, byId, fill, h, icon } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { wireBar } from "../lib/settings.js";
import { roster } from "../lib/storage.js";
import { clockControls, takesClock } from "../setup/clock.js";
import { leftOpen, makeRulesUsual, ruleDifferences, showDifferences } from "../setup/differences.js";
import { headStartChoice } from "../setup/head_start.js";
import { houseRules } from "../setup/house_rules.js";
import { ensurePlayer, peopleIn, recallPlan, rememberPlan, startPlan } from "../setup/plan.js";
import { seatCards } from "../setup/seats.js";
import { variantChoice } from "../setup/variant_choice.js";
import { findVariant } from "../setup/variants.js";

/** @param {Screen<Choices & {findings: Record<string, unknown>}>} screen */
export function open({ data: { findings, ...choices }, game }) {
  const plan = recallPlan(game, choices);
  const variant = () => findVariant(game, choices, plan.variant);
  const openRules = () => leftOpen(choices.options, variant());
  const clock = h("div", { id: "clock", class: "stack" });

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
    redraw() {
      const controls = () => [...byId("form").querySelectorAll("button, input")];
      const focused = controls().indexOf(document.activeElement ?? document.body);
      form.save();
      draw();
      /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
    },
  };

  function drawSeats() {
    fill(byId("length"), game.setup.lengthChoice(form), expectedLength(form));
    fill(
      byId("seats"),
      seatCards(form),
      game.setup.seatsButton(form),
      fairnessButton(form),
      headStartChoice(form),
    );
    if (game.setup.variants) fill(byId("variants"), ...variantChoice(form));
    drawDifferences();
  }

  // The house rules are folded away, so those that are in force are listed outside the fold.
  function drawDifferences() {
    showDifferences(byId("differences"), ruleDifferences(plan, openRules()), _("Usual rules"), () => {
      makeRulesUsual(plan);
      form.redraw();
      byId("start").focus({ preventScroll: true });
    });
  }

  function draw() {
    drawSeats();
    drawClock();
    // A rule's own control is not drawn again, since a number is set just as the focus moves on to the next.
    const rules = houseRules(openRules(), game.setup, plan.rules, (name, value) => {
      plan.rules[name] = value;
      form.save();
      drawSeats();
    });
    const hints = toggle(_("Hints, even against another device"), plan.hints, (on) => {
      plan.hints = on;
      form.save();
      drawDifferences();
    });
    fill(byId("house-rules"), ...rules, backend.playsByLink && hints);
  }

  function drawClock() {
    const changed = () => {
      form.save();
      drawSeats();
    };
    fill(clock, ...clockControls(plan, changed));
  }

  if (takesClock(game.setup)) {
    const fold = h(
      "details",
      { class: "panel", open: plan.clock !== null },
      h("summary", {}, _("Clock")),
      clock,
    );
    byId("house-rules").parentElement?.before(fold);
  }

  // Rules that carry over are the first thing seen. A note that appears later must not push the form about.
  if (!ruleDifferences(plan, openRules()).length) byId("start").before(byId("differences"));
  wireBar();
  draw();
  byId("start").addEventListener("click", () => {
    for (const person of peopleIn(plan)) ensurePlayer(person);
    form.save();
    return startPlan(game, plan, variant());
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
    form.redraw();
  };
  const choice = button(fairness.on ? "check" : "equal", fairness.label, press, fairness.on ? "go" : "");
  choice.ariaPressed = `${fairness.on}`;
  return choice;
}
