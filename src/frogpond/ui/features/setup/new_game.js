/** Starting a game with one tap on an opponent's face. A link may offer a variant to start. */

/** @import {Screen} from "../../app/types.js" */
/** @import {Opponent} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {Variant} from "../variants/variants.js" */
/** @import {Choices, PlannedSeat} from "./plan.js" */

import { showScreen } from "../../app/frame.js";
import { link, linkButton, withQuery, withWayBack } from "../../app/links.js";
import { backend } from "../../backend/backend.js";
import { art, icon } from "../../kit/art.js";
import { button, tile } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { reasonOf } from "../../kit/refusal.js";
import { h, redraw } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { recall } from "../../storage/device.js";
import { botTiles } from "../players/pickers.js";
import { me } from "../players/player.js";
import { variantCard } from "../variants/variant_choice.js";
import { asVariant, findVariant, keepVariant, keptAs, listVariants } from "../variants/variants.js";
import { differencesNote, leftOpen, makeRulesUsual, ruleDifferences } from "./differences.js";
import { canInvite, friendWords, serverNote } from "./friend.js";
import { changedOptions } from "./house_rules.js";
import { plannedSeat, recallPlan, rememberPlan, startPlan } from "./plan.js";
import { headStartWords } from "./seats.js";
import { suggestionCard, suggestionWords } from "./suggestion.js";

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

  // A game by message may wait for days, so a remembered clock is not for it.
  const invite = () =>
    startPlan(
      game,
      { ...planAgainst({ kind: "open" }), ...(!backend.playsByLink && { clock: null }) },
      variant(),
    );

  const rules = () => ({ ...plan.rules, ...variant().options });
  const save = () => rememberPlan(game, plan);
  // The lesson is offered until it has been taken, or a game has been started without it.
  const isNew = !offered && !recall(`learned:${game.name}`, false);
  /** @type {Opponent | null | undefined} Null if there is none, and undefined until one that is likely has come. */
  let opponent = null;
  /** @type {Promise<unknown> | undefined} */
  let asking;

  /** It waits until the lesson's invitation has gone, so that there is one obvious thing to tap. */
  async function suggest() {
    if (isNew || !data.rates_players) return;
    const isPreset = offered ? preset : !chosen().kept;
    opponent = isPreset && !changedOptions(options, plan.rules).length ? undefined : null;
    const asked = backend
      .evenOpponent(game.name, recall("ratedGames", []), rules(), plan.match)
      .catch((error) => void reasonOf(error));
    asking = asked;
    const found = await asked;
    if (asking !== asked) return;
    opponent = found ?? null;
    if (opponent) speak(suggestionWords(opponent));
    redraw();
  }

  async function playSuggested() {
    await asking;
    if (!opponent) return;
    const { bot, head_start: steps } = opponent;
    // A plan's head start goes to its youngest.
    const evened = {
      ...planAgainst({ kind: "bot", bot }),
      youngest: steps < 0 ? 1 : 0,
      headStart: Math.abs(steps),
    };
    await startPlan(game, evened, variant());
  }

  function differences() {
    const isVariant = !offered && presets.length > 0 && chosen().id !== presets[0].id;
    const words = [
      ...(isVariant ? [chosen().name] : []),
      ...game.setup.differences(planAgainst({})),
      ...(plan.headStart ? [headStartWords(plan.headStart)] : []),
      ...ruleDifferences(plan, leftOpen(options, variant())),
    ];
    return differencesNote(words, _("Usual game"), () => {
      game.setup.makeUsual(plan);
      Object.assign(makeRulesUsual(plan), { variant: "", headStart: 0 });
      save();
      suggest();
    });
  }

  /** @param {Variant} linked Nothing on this device changes until it is kept. */
  const offer = (linked) =>
    variantCard(
      "offered",
      game,
      linked,
      options,
      keptAs(game, data, linked)
        ? button("check", _("Kept on this device"), () => {}, "", { disabled: true })
        : button("download", _("Keep"), () => keepVariant(game, data, linked)),
    );

  const otherPresets = () =>
    listVariants(game, data).filter(({ id, kept }, at) => at > 0 && !kept && id !== (preset ?? chosen().id));

  function ways() {
    // The set-up form chooses among kept variants.
    const onclick = () =>
      offered && rememberPlan(game, { ...plan, variant: keepVariant(game, data, offered) });
    /** @type {(one: Child, other: Child) => Child} */
    const pair = (one, other) => h("span", { class: "pair" }, one, other);
    const people = pair(art("faces", "duck"), art("faces", "rabbit"));
    const friend = pair(art("faces", "fox"), icon("phone"));
    return h(
      "div",
      { class: "tiles ways" },
      link(
        `/new/${game.name}/setup`,
        { id: "set-up", class: "tile", onclick },
        people,
        _("Players and rules"),
      ),
      canInvite(game) && tile(friend, friendWords(), invite, { id: "by-link" }),
    );
  }

  suggest();
  showScreen(() => {
    const challenges =
      game.hasChallenges &&
      linkButton(art("icons", "star", "icon"), _("Challenges"), `/challenges/${game.name}`, "", {
        id: "challenges",
      });
    // After the lesson, a child who cannot read must find the challenges again with no scrolling.
    const comesFirst = !isNew && !offered;
    const rulesPage = withWayBack(
      withQuery(`/rules/${game.name}`, presets.length ? rules() : {}),
      offered && address,
    );
    return [
      isNew && lessonInvitation(game.name),
      offered && offer(offered),
      differences(),
      h(
        "div",
        { class: "next-steps" },
        opponent !== null && suggestionCard(opponent, playSuggested),
        comesFirst && challenges,
      ),
      game.setup.offersLength &&
        h("div", { id: "length", class: "panel" }, game.setup.lengthChoice({ plan, save })),
      h(
        "section",
        { id: "opponents" },
        h("h2", {}, _("Who will you play against?")),
        botTiles(bots, (bot) => playAgainst({ kind: "bot", bot })),
      ),
      h("section", {}, h("h2", {}, _("Or play with people")), ways(), !canInvite(game) && serverNote()),
      h(
        "nav",
        { class: "button-row", "aria-label": _("How to play") },
        linkButton("cap", _("Learn to play"), `/learn/${game.name}`),
        !comesFirst && challenges,
        game.studyLink?.(),
        otherPresets().map(({ id, name }) => linkButton("equal", name, `/new/${game.name}?preset=${id}`)),
        linkButton("book", _("Rules"), rulesPage, "", { id: "rules" }),
        backend.gatherings && linkButton("people", _("A club or a class"), `/new/${game.name}/gathering`),
      ),
    ];
  });
}

/** @param {string} game */
const lessonInvitation = (game) =>
  link(
    `/learn/${game}`,
    { id: "invitation", class: "invitation panel" },
    art("faces", "react-wave"),
    h("span", {}, h("strong", {}, _("New here?")), _("Learn by playing, in two minutes.")),
    h("span", { class: "button round go" }, icon("cap"), art("icons", "hand", "pointer")),
  );
