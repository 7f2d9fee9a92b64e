/** The analysis board: both sides move freely, and the address keeps the game. */

/** @import {Line} from "../study/moments.js" */

import { reasonOf, request } from "../lib/api.js";
import { button, byId, embedded, h, linkButton, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { askForGame } from "../lib/opener.js";
import { openSettings, wireBar } from "../lib/settings.js";
import { closeSheet, openSheet, toast } from "../lib/sheet.js";
import { PifrogScene } from "../pifrog/scene.js";
import { pifrogRules } from "../setup/rules.js";
import { addressOf, cursorInAddress, keepAddress } from "../study/address.js";
import { openEditor } from "../study/editor.js";
import { Lines } from "../study/lines.js";
import { dress, momentAfter, sides, upTo, whyNot } from "../study/moments.js";
import { MoveList } from "../study/moves.js";
import { playOn } from "../study/opponent.js";
import { Stepper } from "../study/stepper.js";
import { Stage } from "../table/stage.js";

/** @type {{line: Line, usual: Record<string, unknown>, bots: string[], ready: boolean}} */
const { line: first, usual, bots, ready } = embedded();
let line = first;
let near = 0;
let asked = 0;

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
  keepAddress(addressOf(line, at, usual));
  lines.clear();
  stage.skipTo(dress(moment, at, sides(near)));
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

const stepper = new Stepper((at) => tryToShow(line, at), false);
stepper.set(cursorInAddress(line.actions.length, line.actions.length), line.actions.length);
const stage = new Stage(
  PifrogScene,
  dress(await momentAfter(upTo(line, stepper.at)), stepper.at, sides(near)),
  {
    // Playing the game's own next action keeps the rest of it.
    play: (action) =>
      show(line.actions[stepper.at] === action ? line : upTo(line, stepper.at, action), stepper.at + 1),
    why: (action) => whyNot(upTo(line, stepper.at, action)),
    title: () => [_("Analysis board")],
    prompt: ({ outcome }) => [_("The pigs have won."), _("The frogs have won.")][outcome?.winners[0] ?? -1],
    stepped: true,
    silent: true,
  },
);
const lines = new Lines(
  /** @type {PifrogScene} */ (stage.scene).board,
  (action) => stage.play(action),
  ready,
);
const moves = new MoveList((at) => stepper.go(at));

/** @param {Record<string, unknown>} changes Options for a new game, which starts from the position on the board. */
function restart(changes) {
  return tryToShow(
    { options: { ...line.options, position: stage.snapshot.view.position, ...changes }, actions: [] },
    0,
  );
}

function edit() {
  const { view, to_move: turn } = stage.snapshot;
  openEditor(view, turn ?? 0, near === 1, (position) => restart({ position }));
}

function type() {
  const rules = Object.entries(line.options).filter(
    ([name, value]) => name in usual && name !== "setup" && value !== usual[name],
  );
  const text = [
    rules.map(([name, value]) => `${name}=${value}`).join(" "),
    line.options.position,
    line.actions.join(" "),
  ];
  askForGame(async (game) => {
    /** @type {Line} */
    const next = await request("POST", "/api/analysis/read", game);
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
stage.root.classList.add("study", "with-desk");
byId("talk").before(h("div", { class: "desk" }, lines.element, moves.element));
byId("talk").after(stepper.element);
byId("tools").append(
  roundButton("board", _("Set up a position"), edit),
  roundButton("upload", _("Open a game"), type),
);
stepper.element.append(roundButton("swap", _("Turn the table"), turnBoard), playOnButton);

stage.onRest((snapshot) => {
  lines.show(upTo(line, snapshot.actions), snapshot);
  moves.show(line.actions, snapshot.actions);
  playOnButton.disabled = snapshot.outcome !== null;
});

const openRules = () =>
  openSheet(_("House rules"), ...pifrogRules(line.options, (name, value) => restart({ [name]: value })));
wireBar(() =>
  openSheet(
    _("Menu"),
    h(
      "div",
      { class: "menu" },
      linkButton("again", _("Starting position"), "/analysis"),
      button("flag", _("House rules"), openRules),
      linkButton("book", _("Rules"), "/rules/pifrog"),
      button("sliders", _("Settings"), openSettings),
    ),
  ),
);
stage.start();
keepAddress(addressOf(line, stepper.at, usual));
