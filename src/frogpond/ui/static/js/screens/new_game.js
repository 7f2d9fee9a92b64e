/** Starting a game with one tap on an opponent's face. A link may offer a variant to start. */

/** @import {Screen} from "../app/types.js" */
/** @import {Choices, PlannedSeat} from "../setup/plan.js" */
/** @import {Variant} from "../setup/variants.js" */

import { backend } from "../backend/backend.js";
import { button, byId, fill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { botTiles } from "../lib/pickers.js";
import { me } from "../lib/player.js";
import { withQuery } from "../lib/query.js";
import { serverNote } from "../lib/server_note.js";
import { wireBar } from "../lib/settings.js";
import { recall } from "../lib/storage.js";
import { speak } from "../lib/voice.js";
import { withWayBack } from "../lib/way_back.js";
import { leftOpen, makeRulesUsual, ruleDifferences, showDifferences } from "../setup/differences.js";
import { headStartWords } from "../setup/head_start.js";
import { plannedSeat, recallPlan, rememberPlan, startPlan } from "../setup/plan.js";
import { suggestionCard, suggestionWords } from "../setup/suggestion.js";
import { variantCard } from "../setup/variant_choice.js";
import { asVariant, findVariant, keepVariant, keptAs } from "../setup/variants.js";

/** @param {Screen<Choices & {offered: (Partial<Variant> & {preset?: string}) | null}>} screen */
export function open({ data, address, game }) {
  const { bots, options, presets } = data;
  const plan = recallPlan(game, data);
  const preset = data.offered?.preset;
  const offered = data.offered && asVariant(preset ? findVariant(game, data, preset) : data.offered, data);
  const chosen = () => findVariant(game, data, plan.variant);
  const variant = () => offered ?? chosen();

  /** @param {Partial<PlannedSeat>} opponent The house rules, the length and a head start are as last chosen. */
  function planAgainst(opponent) {
    const own = game.setup.quickSeats?.(plan) ?? [];
    const seats = [me(), opponent].map((player, seat) => plannedSeat(game, [], { ...player, ...own[seat] }));
    return { ...plan, youngest: 0, seats };
  }

  const playAgainst = (/** @type {Partial<PlannedSeat>} */ opponent) =>
    startPlan(game, planAgainst(opponent), variant());

  function drawDifferences() {
    const isVariant = !offered && presets.length > 0 && chosen().id !== presets[0].id;
    const differences = [
      ...(isVariant ? [chosen().name] : []),
      ...game.setup.differences(planAgainst({})),
      ...(plan.headStart ? [headStartWords(plan.headStart)] : []),
      ...ruleDifferences(plan, leftOpen(options, variant())),
    ];
    showDifferences(byId("differences"), differences, _("Usual game"), makeUsual);
    const rules = withQuery(
      `/rules/${game.name}`,
      presets.length ? { ...plan.rules, ...variant().options } : {},
    );
    byId("rules").setAttribute("href", backend.href(withWayBack(rules, offered && address)));
  }

  /** It waits until the lesson's invitation has gone, so that there is one obvious thing to tap. */
  function drawSuggestion() {
    const even =
      byId("invitation").hidden && game.setup.evenGame?.(plan, { ...plan.rules, ...variant().options });
    byId("suggested").hidden = !even;
    if (!even) return;
    const against = planAgainst({ kind: "bot", bot: even.bot });
    // A plan's head start goes to its youngest.
    const evened = { ...against, youngest: even.headStart < 0 ? 1 : 0, headStart: Math.abs(even.headStart) };
    fill(
      byId("suggested"),
      suggestionCard(even, () => startPlan(game, evened, variant())),
    );
    speak(suggestionWords(even));
  }

  function makeUsual() {
    game.setup.makeUsual(plan);
    makeRulesUsual(plan);
    Object.assign(plan, { variant: "", headStart: 0 });
    rememberPlan(game, plan);
    drawDifferences();
    drawSuggestion();
    byId("status").focus({ preventScroll: true });
  }

  /** @param {Variant} linked Nothing on this device changes until it is kept. */
  function drawOffer(linked) {
    const tools = game.setup.variants;
    if (!tools) return;
    const keep = () => {
      keepVariant(game, data, linked);
      drawOffer(linked);
      byId("status").focus({ preventScroll: true });
    };
    const isKept = keptAs(game, data, linked) !== undefined;
    const keepButton = isKept
      ? button("check", _("Kept on this device"), keep)
      : button("download", _("Keep"), keep);
    keepButton.disabled = isKept;
    fill(byId("offered"), ...variantCard(tools, linked.name, linked.options, options), keepButton);
    byId("offered").hidden = false;
  }

  wireBar();
  drawDifferences();
  if (offered) {
    drawOffer(offered);
    // The set-up form chooses among kept variants.
    byId("set-up").addEventListener("click", () =>
      rememberPlan(game, { ...plan, variant: keepVariant(game, data, offered) }),
    );
  }
  // The lesson is offered until it has been taken, or a game has been started without it.
  byId("invitation").hidden = offered !== null || recall(`learned:${game.name}`, false);
  drawSuggestion();
  // After the lesson, a child who cannot read must find the challenges again with no scrolling.
  if (game.loadChallengeTools && byId("invitation").hidden && !offered)
    byId("next-steps").append(byId("challenges"));
  byId("opponents").append(botTiles(bots, (bot) => playAgainst({ kind: "bot", bot })));
  byId("by-link").addEventListener("click", () => playAgainst({ kind: "open" }));
  byId("by-link").hidden = !backend.playsByLink;
  if (!backend.playsByLink) byId("by-link").parentElement?.after(serverNote());
}
