/** The analysis board: both sides move freely, and the address keeps the game. */

/** @import {Screen} from "../app/types.js" */
/** @import {PifrogScene} from "../pifrog/scene.js" */
/** @import {Option} from "../setup/house_rules.js" */
/** @import {Line} from "../backend/types.js" */

import { keepAddress } from "../app/router.js";
import { backend } from "../backend/backend.js";
import { reasonOf } from "../backend/refusal.js";
import { button, byId, h, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { linkButton } from "../lib/links.js";
import { askForGame } from "../lib/open_game_sheet.js";
import { withQuery } from "../lib/query.js";
import { openSettings, wireBar } from "../lib/settings.js";
import { closeSheet, openSheet, toast } from "../lib/sheet.js";
import { showWayBack, wayBack, withWayBack } from "../lib/way_back.js";
import { BestLines } from "../pifrog/analysis/best_lines.js";
import { MoveList } from "../pifrog/analysis/move_list.js";
import { playOn } from "../pifrog/analysis/play_on.js";
import { openEditor } from "../pifrog/analysis/position_editor.js";
import { momentAfter, sides, upTo, whyNot } from "../pifrog/analysis/positions.js";
import { askAboutLine, legalLength } from "../pifrog/analysis/rule_change.js";
import { analysisAddress } from "../pifrog/analysis_address.js";
import { placeIn, Stepper } from "../replay/stepper.js";
import { houseRules } from "../setup/house_rules.js";
import { asSnapshot } from "../table/as_snapshot.js";
import { Stage } from "../table/stage.js";

/** @param {Screen<{line: Line, usual: Record<string, unknown>, options: Option[], bots: string[], ready: boolean}>} screen */
export async function open({ data: { line: first, usual, options, bots, ready }, address, game, signal }) {
  let line = first;
  let near = 0;
  let asked = 0;
  const from = wayBack(address);
  const here = () => withWayBack(analysisAddress(line, stepper.at, usual), from);

  /**
   * Show a place in a game, once the rules have accepted it. Only the latest request counts.
   * @param {Line} next
   * @param {number} at
   */
  async function show(next, at) {
    const ticket = ++asked;
    const moment = await momentAfter(upTo(next, at));
    if (ticket !== asked) return;
    line = next;
    stepper.set(at, line.actions.length);
    keepAddress(here());
    lines.clear();
    stage.skipTo(asSnapshot(game.name, moment, at, sides(near)));
  }

  /**
   * @param {Line} next
   * @param {number} at
   */
  const tryToShow = (next, at) =>
    show(next, at).then(
      () => true,
      (error) => {
        stepper.set(stage.snapshot.actions);
        toast(reasonOf(error));
        return false;
      },
    );

  const start = placeIn(address, line.actions.length) ?? line.actions.length;
  const opening = asSnapshot(game.name, await momentAfter(upTo(line, start)), start, sides(near));
  const stepper = new Stepper((at) => tryToShow(line, at), false, signal);
  stepper.set(start, line.actions.length);
  const stage = new Stage(game.Scene, opening, {
    // Playing the game's own next action keeps the rest of it.
    play: (action) =>
      show(line.actions[stepper.at] === action ? line : upTo(line, stepper.at, action), stepper.at + 1),
    why: (action) => whyNot(upTo(line, stepper.at, action)),
    title: () => [_("Analysis board")],
    prompt: ({ outcome }) => [_("The pigs have won."), _("The frogs have won.")][outcome?.winners[0] ?? -1],
    stepped: true,
    silent: true,
  });
  const lines = new BestLines(
    /** @type {PifrogScene} */ (stage.scene).board,
    (action) => stage.play(action),
    ready,
  );
  const moves = new MoveList((at) => stepper.go(at));

  function edit() {
    const { view, to_move: turn } = stage.snapshot;
    const { position: _first, ...rules } = line.options;
    const opening = () => momentAfter({ options: { ...rules, setup: "forward" }, actions: [] });
    openEditor(view, turn ?? 0, near === 1, opening, (position) =>
      tryToShow({ options: { ...line.options, position }, actions: [] }, 0),
    );
  }

  function openGame() {
    const changed = Object.entries(line.options).filter(
      ([name, value]) => name in usual && name !== "setup" && `${value}` !== `${usual[name]}`,
    );
    const text = [
      changed.map(([name, value]) => `${name}=${value}`).join(" "),
      line.options.position,
      line.actions.join(" "),
    ];
    askForGame(async (file) => {
      const next = await backend.readLine(file);
      await show(next, next.actions.length);
      closeSheet();
    }, text.filter(Boolean).join("\n"));
  }

  function turnBoard() {
    near = 1 - near;
    tryToShow(line, stepper.at);
  }

  const playOnButton = roundButton(
    "robot",
    _("Play on against the computer"),
    () => playOn(stage.snapshot, stage.snapshot.to_move ?? 0, bots),
    "go",
  );
  stage.root.classList.add("stepped", "with-analysis");
  byId("talk").before(h("div", { class: "analysis" }, lines.element, moves.element));
  byId("talk").after(stepper.element);
  byId("tools").append(
    roundButton("board", _("Set up a position"), edit),
    roundButton("upload", _("Open a game"), openGame),
  );
  stepper.element.append(roundButton("swap", _("Turn the table"), turnBoard), playOnButton);

  stage.onRest((snapshot) => {
    lines.show(upTo(line, snapshot.actions), snapshot);
    moves.show(line.actions, snapshot.actions);
    playOnButton.disabled = snapshot.outcome !== null;
  });

  /**
   * @param {string} name
   * @param {unknown} value
   */
  async function changeRule(name, value) {
    const next = { ...line, options: { ...line.options, [name]: value } };
    const addressOf = (/** @type {Line} */ other) =>
      withWayBack(analysisAddress(other, other.actions.length, usual), here());
    try {
      const length = await legalLength(next);
      if (length === line.actions.length) await show(next, stepper.at);
      else askAboutLine(next, length, stage.snapshot.view.position, addressOf, openRules);
    } catch (error) {
      openRules();
      toast(reasonOf(error));
    }
  }

  // The game has begun, so the rules of the opening have no place here.
  const rules = options.filter(({ name }) => !game.setup.openingRules?.includes(name));
  // Each change builds on the one before, however quickly it follows.
  let changing = Promise.resolve();
  function openRules() {
    const controls = houseRules(rules, game.setup, line.options, (name, value) => {
      changing = changing.then(() => changeRule(name, value));
    });
    openSheet(_("House rules"), ...controls);
  }

  /** The starting position, under the variant and the house rules that are on the board. */
  function startAddress() {
    const chosen = rules.filter(
      ({ name, label }) => (label || game.setup.variants?.edited.includes(name)) && name in line.options,
    );
    const kept = Object.fromEntries(chosen.map(({ name }) => [name, line.options[name]]));
    return withWayBack(analysisAddress({ options: kept, actions: [] }, 0, usual), from);
  }

  showWayBack(from);
  wireBar(() =>
    openSheet(
      _("Menu"),
      h(
        "div",
        { class: "menu" },
        linkButton("again", _("Starting position"), startAddress()),
        button("flag", _("House rules"), openRules),
        linkButton(
          "book",
          _("Rules"),
          withWayBack(withQuery("/rules/pifrog", stage.snapshot.view.options), here()),
        ),
        button("sliders", _("Settings"), openSettings),
      ),
    ),
  );
  stage.start();
  keepAddress(here());
}
