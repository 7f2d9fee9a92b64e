/** The analysis board: both sides move freely, each new try is a variation, and the address keeps it all. */

/** @import {Screen} from "../../../app/types.js" */
/** @import {Line, Moment, MoveTree} from "../../../backend/types.js" */
/** @import {Choices} from "../../../features/setup/plan.js" */
/** @import {PifrogScene} from "../scene/scene.js" */
/** @import {Node} from "./tree.js" */
/** @import {Version} from "./tree_editor.js" */

import { onMenu, showWayBack } from "../../../app/frame.js";
import { linkButton, wayBack, withQuery, withWayBack } from "../../../app/links.js";
import { keepAddress } from "../../../app/router.js";
import { backend } from "../../../backend/backend.js";
import { askForFile, openAtTable } from "../../../features/files/open_file.js";
import { openSettings } from "../../../features/settings/settings.js";
import { houseRules } from "../../../features/setup/house_rules.js";
import { asSnapshot } from "../../../features/stage/as_snapshot.js";
import { Stage } from "../../../features/stage/stage.js";
import { placeIn, Stepper } from "../../../features/stage/stepper.js";
import { listVariants } from "../../../features/variants/variants.js";
import { button, roundButton, stack } from "../../../kit/buttons.js";
import { built, byId, make } from "../../../kit/elements.js";
import { toggle } from "../../../kit/fields.js";
import { _ } from "../../../kit/i18n.js";
import { Refusal } from "../../../kit/refusal.js";
import { closeSheet, openSheet, toastReason } from "../../../kit/sheet.js";
import { h } from "../../../kit/view.js";
import { recall, remember } from "../../../storage/device.js";
import { isSame } from "../../../storage/same.js";
import { analysisAddress } from "../notation.js";
import { BestLines } from "./best_lines.js";
import { Openings } from "./openings.js";
import { playOn } from "./play_on.js";
import { openEditor } from "./position_editor.js";
import { momentAfter, sides, upTo, whyNot } from "./positions.js";
import { askAboutMoves } from "./rule_change.js";
import { askToSave } from "./save_sheet.js";
import { append, endOf, plainTree, Tree } from "./tree.js";
import { boardAddress, KeptTree, otherAnalysis, treeIn } from "./tree_address.js";
import { TreeEditor } from "./tree_editor.js";
import { TreeTools, treeIcon } from "./tree_tools.js";
import { TreeView } from "./tree_view.js";

/**
 * What an address holds. If its tree cannot be had, the reason is told, and its line is shown.
 * @param {string} address
 * @param {Line} line Its query's.
 * @returns {Promise<Version>}
 */
async function versionAt(address, line) {
  try {
    const found = treeIn(address, line.options);
    if (found) {
      const { tree, current } = new TreeEditor(found);
      await momentAfter(tree.lineTo(current));
      return found;
    }
  } catch (error) {
    // Only an answer can tell that a move is wrong. Without one, the address must stay as it is.
    if (error instanceof Refusal && error.code === "unanswered") throw error;
    toastReason(error);
  }
  return { tree: plainTree(line), at: placeIn(address, line.actions.length) ?? line.actions.length };
}

/** @param {Screen<Choices & {line: Line, usual: Record<string, unknown>, ready: boolean}>} screen */
export async function open({ data: { line: first, usual, ready, ...choices }, address, game, signal }) {
  const { options, bots } = choices;
  const editor = new TreeEditor(await versionAt(address, first));
  const kept = new KeptTree(address);
  const from = wayBack(address);
  const here = () => withWayBack(boardAddress(editor.tree, editor.current, usual), from);
  const lineHere = () => editor.tree.lineTo(editor.current);
  let near = 0;
  let asked = 0;
  /** The game on the stage. */
  let shown = lineHere();
  /** Whether it has been sent anywhere but one step on, since it last came to rest. */
  let jumped = false;

  /** @type {(moment: Moment, line: Line) => ReturnType<typeof asSnapshot>} */
  const snapshotOf = (moment, { actions }) =>
    asSnapshot(game.name, moment, actions.length, sides(near, editor.tree.tags));

  function markPlace() {
    stepper.set(editor.path.indexOf(editor.current), editor.path.length - 1);
    moves.select(editor.current);
    tools.update();
    keepAddress(here());
  }

  /** Bring the stage to the editor's place. Only the latest request counts. */
  async function show() {
    const ticket = ++asked;
    const line = lineHere();
    markPlace();
    try {
      const moment = await momentAfter(line);
      if (ticket !== asked) return;
      jumped ||= `${line.actions.slice(0, -1)}` !== `${shown.actions}`;
      if (!isSame(line, shown)) lines.clear();
      shown = line;
      const snapshot = snapshotOf(moment, line);
      // The stage acts out whatever is one action further on, which in another variation is no step at all.
      const [next, ...rest] = jumped ? [{ ...snapshot, events: [] }, snapshot] : [snapshot];
      stage.skipTo(next);
      for (const each of rest) stage.push(each);
    } catch (error) {
      toastReason(error);
      if (ticket !== asked) return;
      editor.select(editor.tree.follow(shown.actions), true);
      markPlace();
    }
  }

  /**
   * @param {Node} node
   * @param {boolean} [stayInLine]
   */
  function go(node, stayInLine) {
    editor.select(node, stayInLine);
    return show();
  }

  function redraw() {
    moves.draw(editor.tree);
    return show();
  }

  function changed() {
    if (!editor.tree.isPlain) kept.save(boardAddress(editor.tree, editor.current, usual));
    return redraw();
  }

  /** @param {string} action One that has been tried here before is followed, with all that came after it. */
  async function play(action) {
    const [ticket, parent] = [asked, editor.current];
    if (`${lineHere().actions}` !== `${shown.actions}`) return; // The stage is still on its way here.
    const known = parent.children.find((node) => node.action === action);
    if (known) return go(known, true);
    await momentAfter(upTo(shown, shown.actions.length, action));
    if (ticket !== asked) return;
    try {
      editor.change(() => append(parent, action));
    } finally {
      await changed();
    }
  }

  /** @param {Version} version It takes the tree's place, once the rules have accepted it. */
  async function replace(version) {
    const { tree, current } = new TreeEditor(version);
    await momentAfter(tree.lineTo(current));
    try {
      editor.replace(version);
    } finally {
      await redraw();
    }
  }

  const stepper = new Stepper((at) => go(editor.path[at], true), false, signal);
  const stage = new Stage(game.Scene, snapshotOf(await momentAfter(shown), shown), {
    play,
    why: (action) => whyNot(upTo(shown, shown.actions.length, action)),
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
  const openings = new Openings((action) => stage.play(action));
  const moves = new TreeView(go);
  const tools = new TreeTools(editor, { changed, go }, signal);

  // A phone has room for the engine's lines or for the tree.
  const switchTree = () => showTree(!stage.root.classList.contains("shows-tree"));
  const treeSwitch = built(
    roundButton(treeIcon("branches"), _("Moves and variations"), switchTree, "tree-switch"),
  );
  /** @param {boolean} wanted */
  function showTree(wanted) {
    stage.root.classList.toggle("shows-tree", wanted);
    treeSwitch.setAttribute("aria-pressed", `${wanted}`);
    moves.select(editor.current);
  }

  const showsOpenings = () => stage.root.classList.contains("shows-openings");
  /** @param {boolean} wanted The explorer takes the place of the engine's lines. */
  function showOpenings(wanted) {
    stage.root.classList.toggle("shows-openings", wanted);
    remember("openings", wanted);
    if (!wanted) return;
    showTree(false);
    openings.show(shown);
  }

  function edit() {
    const { view, to_move: turn } = stage.snapshot;
    const { position: _first, ...rules } = editor.tree.options;
    const opening = () => momentAfter({ options: { ...rules, setup: "forward" }, actions: [] });
    openEditor(view, turn ?? 0, near === 1, opening, async (position) => {
      try {
        kept.startAnother();
        await replace({ tree: plainTree({ options: { ...rules, position }, actions: [] }), at: 0 });
        return true;
      } catch (error) {
        toastReason(error);
        return false;
      }
    });
  }

  function openGame() {
    const { tree } = editor;
    const changed = Object.entries(tree.options).filter(
      ([name, value]) => name in usual && name !== "setup" && `${value}` !== `${usual[name]}`,
    );
    const text = [
      changed.map(([name, value]) => `${name}=${value}`).join(" "),
      tree.options.position,
      tree.lineTo(endOf(tree.root)).actions.join(" "),
    ];
    /** @param {MoveTree} data */
    async function showOpened(data) {
      const read = new Tree(data);
      kept.startAnother();
      await replace({ tree: read.data, at: read.nodes.indexOf(endOf(read.root)) + 1 });
      closeSheet();
      if (read.isAnnotated) showTree(true);
    }
    // Opening a tree's main line would look like keeping the tree.
    askForFile(showOpened, tree.isPlain ? text.filter(Boolean).join("\n") : "");
  }

  async function replayMainLine() {
    await openAtTable(new TextEncoder().encode(await backend.writeTree(editor.tree.data)));
  }

  function turnBoard() {
    near = 1 - near;
    show();
  }

  const playHere = () => playOn(stage.snapshot, stage.snapshot.to_move ?? 0, bots);
  const playOnButton = built(roundButton("robot", _("Play on against the computer"), playHere, "go"));
  stage.root.classList.add("stepped", "with-analysis", "with-tree");
  byId("talk").before(make("div", { class: "analysis" }, lines.element, openings.element, moves.element));
  byId("talk").after(stepper.element);
  byId("tools").append(
    tools.element,
    built(roundButton("board", _("Set up a position"), edit)),
    built(roundButton("upload", _("Open a game"), openGame)),
  );
  stepper.element.append(
    treeSwitch,
    built(roundButton("swap", _("Turn the table"), turnBoard)),
    playOnButton,
  );

  stage.onRest((snapshot) => {
    jumped = false;
    lines.show(shown, snapshot);
    if (showsOpenings()) openings.show(shown);
    playOnButton.disabled = snapshot.outcome !== null;
  });

  /**
   * @param {string} name
   * @param {unknown} value
   */
  async function changeRule(name, value) {
    const { tree, at } = editor.version;
    const next = { ...tree, options: { ...tree.options, [name]: value } };
    const addressOf = (/** @type {Tree} */ other) =>
      withWayBack(boardAddress(other, endOf(other.root), usual), kept.wayBackTo(here()));
    try {
      const refused = await backend.refusedMoves(next);
      if (refused.length) askAboutMoves(next, refused, stage.snapshot.view.position, addressOf, openRules);
      else await replace({ tree: next, at });
    } catch (error) {
      openRules();
      toastReason(error);
    }
  }

  // The game has begun, so the rules of the opening have no place here.
  const rules = options.filter(({ name }) => !game.setup.openingRules?.includes(name));
  // Each change builds on the one before, however quickly it follows.
  let changing = Promise.resolve();
  function openRules() {
    const chosen = { ...editor.tree.options };
    openSheet(_("House rules"), () =>
      houseRules(rules, game.setup, chosen, (name, value) => {
        chosen[name] = value;
        changing = changing.then(() => changeRule(name, value));
      }),
    );
  }

  /** The starting position, under the variant and the house rules that are on the board. */
  function startAddress() {
    const chosen = rules.filter(
      ({ name, label }) =>
        (label || game.setup.variants?.edited.includes(name)) && name in editor.tree.options,
    );
    const chosenRules = Object.fromEntries(chosen.map(({ name }) => [name, editor.tree.options[name]]));
    return withWayBack(analysisAddress({ options: chosenRules, actions: [] }, 0, usual), from);
  }

  /** Each is a new board, which leaves this one to come back to. */
  function chooseVariant() {
    const links = listVariants(game, choices).map(({ name, options: own }) =>
      linkButton("board", name, withWayBack(analysisAddress({ options: own, actions: [] }), from)),
    );
    openSheet(_("Which game?"), stack(links));
  }

  showWayBack(from);
  onMenu(() => {
    const earlier = otherAnalysis(here());
    openSheet(
      _("Menu"),
      h(
        "div",
        { class: "menu" },
        linkButton("again", _("Starting position"), startAddress()),
        button("board", _("Which game?"), chooseVariant),
        button("flag", _("House rules"), openRules),
        button("download", _("Save as text (PGN)"), () => askToSave(editor, changed)),
        editor.tree.nodes.length > 0 &&
          button("play", _("Replay or continue the main line"), () => replayMainLine().catch(toastReason)),
        earlier && linkButton("undo", _("Earlier analysis"), withWayBack(earlier, from)),
        linkButton(
          "book",
          _("Rules"),
          withWayBack(withQuery("/rules/pifrog", stage.snapshot.view.options), kept.wayBackTo(here())),
        ),
        button("sliders", _("Settings"), openSettings),
      ),
      toggle(_("Opening explorer"), showsOpenings(), (wanted) => {
        showOpenings(wanted);
        closeSheet();
      }),
    );
  });
  moves.draw(editor.tree);
  stage.root.classList.toggle("shows-openings", recall("openings", false));
  stage.start();
  showTree(editor.tree.isAnnotated);
  markPlace();
}
