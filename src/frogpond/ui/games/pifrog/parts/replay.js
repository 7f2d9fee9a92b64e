/** The review of a finished PiFroG game: its graph, its turning points, and trying one again. */

/** @import {Replay} from "../../../app/types.js" */
/** @import {Judgement, Snapshot} from "../../../backend/types.js" */
/** @import {Details} from "../../../features/files/occasion.js" */
/** @import {PifrogScene} from "../scene/scene.js" */

import { linkButton, withWayBack } from "../../../app/links.js";
import { backend } from "../../../backend/backend.js";
import { recordButton } from "../../../features/files/record_button.js";
import { nameOf } from "../../../features/players/characters.js";
import { asSnapshot } from "../../../features/stage/as_snapshot.js";
import { button, repeatable, roundButton } from "../../../kit/buttons.js";
import { built, byId, make } from "../../../kit/elements.js";
import { _, sentence } from "../../../kit/i18n.js";
import { screenController, screenSignal } from "../../../kit/lifetime.js";
import { pause } from "../../../kit/motion.js";
import { Refusal } from "../../../kit/refusal.js";
import { toast, toastReason } from "../../../kit/sheet.js";
import { sound } from "../../../kit/sound.js";
import { fill, h } from "../../../kit/view.js";
import { drawArrows } from "../analysis/arrows.js";
import { Graph } from "../analysis/chances.js";
import { recallReview, rememberReview } from "../analysis/kept_reviews.js";
import { playOn } from "../analysis/play_on.js";
import { momentAfter, upTo, whyNot } from "../analysis/positions.js";
import { ReviewList } from "../analysis/review_list.js";
import { plainTree, Tree } from "../analysis/tree.js";
import { boardAddress, MOST_MOVES } from "../analysis/tree_address.js";
import { describeEvent } from "../notation.js";

const ACTIONS_A_REQUEST = 10;
const UNFORCED = ["agreement", "resignation", "time", "unfinished", "decided", "not_played", "withdrawal"];

export const part = class {
  beatsBetweenSteps = 1;
  /** @type {AbortController | undefined} The search that judges a try. */
  #judging;
  /** @type {Judgement[]} */
  #judgements = [];
  /** @type {Graph | null} */
  #graph = null;
  /** @type {"looking" | "trying" | "improved"} */
  #doing = "looking";
  #evaluation = make("div", { class: "evaluation" });
  #start = built(button("chart", _("Review"), () => this.review(), "go"));
  #retry = built(roundButton("again", _("Try again from here"), () => this.#tryAgain(), "go"));
  #next = built(repeatable(roundButton("bolt", _("Next turning point"), () => this.#nextFault())));
  #playOn = built(
    roundButton("robot", _("Play on against the computer"), () => this.#chooseOpponent(), "go"),
  );

  /** @param {Replay & {details?: Details}} replay */
  constructor({ stage, stepper, data, details = {}, address, keepReview }) {
    this.details = details;
    this.address = address;
    this.keepReview = keepReview;
    this.stage = stage;
    this.stepper = stepper;
    this.data = data;
    this.moves = new ReviewList((at) => stepper.go(at));
    byId("talk").before(make("div", { class: "analysis" }, this.#evaluation, this.moves.element));
    byId("talk").after(stepper.element);
    byId("tools").append(this.#start, this.#retry, this.#playOn);
    stepper.element.append(this.#next);
    stage.onRest((snapshot) => this.#show(snapshot));
  }

  /** @param {boolean} [stay] Whether to stay at the start of the game, and not go to the first turning point. */
  async review(stay = false) {
    const { line, table } = this.data;
    const total = line.actions.length;
    const found = recallReview(line);
    const bar = () =>
      h("progress", { max: total, value: found.length, "aria-label": _("Reviewing the game…") });
    const words = table.bots_ready
      ? _("Reviewing the game…")
      : _("The owl who gives hints is waking up. The first time takes a minute.");
    this.keepReview();
    this.#start.hidden = true;
    this.stage.root.classList.add("with-analysis");
    try {
      while (found.length < total) {
        fill(this.#evaluation, h("p", {}, words), bar());
        const batch = line.actions.slice(found.length, found.length + ACTIONS_A_REQUEST);
        found.push(...(await backend.review(upTo(line, found.length), batch, screenSignal())));
        rememberReview(line, found);
      }
    } catch (error) {
      fill(this.#evaluation);
      this.stage.root.classList.remove("with-analysis");
      this.#start.hidden = false;
      return toastReason(error);
    }
    this.#judgements = found;
    this.#graph = new Graph(found, (at) => this.stepper.go(at));
    fill(this.#evaluation);
    this.#evaluation.replaceChildren(this.#graph.element);
    if (!this.#faults().length) toast(_("No mistakes were found. Well played!"), "good");
    else if (this.stepper.at === 0 && !stay) this.#nextFault();
    this.stage.push(this.stage.snapshot);
  }

  onStep() {
    this.#doing = "looking";
    this.#judging?.abort();
  }

  menuLinks() {
    const tree = this.#tree();
    const board = boardAddress(tree, tree.given[this.stepper.at - 1] ?? tree.root);
    return [
      recordButton(this.data.table, "pgn"),
      linkButton("board", _("Analysis board"), withWayBack(board, this.address())),
    ];
  }

  /** The game, with whatever says whose it is, so that the analysis board can save that too. */
  #tree() {
    const { line, table } = this.data;
    const { players, date, tags } = this.details;
    const tree = new Tree(plainTree(line));
    if (!players || line.actions.length > MOST_MOVES) return tree;
    const [pigs, frogs] = players.map((name) => name || "?");
    tree.tags = { ...(date && { Date: date.replaceAll("-", ".") }), Pigs: pigs, Frogs: frogs, ...tags };
    if (UNFORCED.includes(`${table.outcome?.reason}`)) tree.ending = table.outcome;
    return tree;
  }

  /** @param {Snapshot} snapshot */
  prompt({ actions, events, seats, outcome }) {
    if (this.#doing === "trying") return _("Find a better move.");
    if (this.#doing === "improved") return _("Yes, that is better!");
    const { fault, side } = this.#judgements[actions] ?? {};
    if (fault) {
      const words = { name: nameOf(seats, side), reason: sentence(fault.reason) };
      return fault.kind === "blunder"
        ? _("Ouch, {name}! {reason}", words)
        : _("Oops, {name}! {reason}", words);
    }
    if (outcome) return undefined;
    const last = events.at(-1);
    return last
      ? describeEvent({ ...last, from: events[0].from }, nameOf(seats, last.seat))
      : _("The start of the game.");
  }

  /** @param {string} action */
  async play(action) {
    const { stage, stepper } = this;
    const { at } = stepper;
    const before = stage.snapshot;
    const { line } = this.data;
    this.#judging = screenController();
    const { signal } = this.#judging;
    const answers = await Promise.all([
      momentAfter(upTo(line, at, action)),
      backend.review(upTo(line, at), [action], signal),
    ]).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!answers || signal.aborted) return;
    const [moment, [{ fault }]] = answers;
    stage.push(asSnapshot("pifrog", { ...moment, legal_actions: [] }, at + 1, before.seats));
    if (!fault) {
      this.#doing = "improved";
      return sound("chime");
    }
    await pause(3);
    if (stepper.at === at) stage.push(before);
    throw new Refusal(fault.kind, `${sentence(fault.reason)} ${_("Try another move.")}`);
  }

  /** @param {string} action */
  async why(action) {
    return this.#doing === "trying" ? whyNot(upTo(this.data.line, this.stepper.at, action)) : null;
  }

  /** @param {Snapshot} snapshot */
  #show({ actions, outcome }) {
    const { line } = this.data;
    const looking = this.#doing === "looking";
    const fault = looking && this.#judgements[actions]?.fault;
    drawArrows(
      /** @type {PifrogScene} */ (this.stage.scene).board,
      fault
        ? [
            { action: fault.better, kind: "best" },
            { action: line.actions[actions], kind: "played" },
          ]
        : [],
    );
    this.#graph?.show(this.stepper.at);
    this.moves.show(line.actions, this.stepper.at, this.#judgements);
    this.#retry.hidden = !fault;
    this.#playOn.hidden = this.#doing !== "improved" || outcome !== null;
    this.#next.hidden = !this.#faults().length;
    this.#start.hidden ||= !line.actions.length;
  }

  #faults() {
    return this.#judgements.flatMap(({ fault }, at) => (fault ? [at] : []));
  }

  #nextFault() {
    const faults = this.#faults();
    const at = faults.find((each) => each > this.stepper.at) ?? faults[0];
    this.stepper.set(-1); // The only turning point may be the one on the board, with a try played on it.
    this.stepper.go(at);
  }

  async #tryAgain() {
    const { stage } = this;
    const { actions, seats } = stage.snapshot;
    try {
      const moment = await momentAfter(upTo(this.data.line, actions));
      if (this.stepper.at !== actions) return;
      this.#doing = "trying";
      stage.push(asSnapshot("pifrog", moment, actions, seats));
      /** @type {HTMLElement | null} */ (stage.root.querySelector('.square[tabindex="0"]'))?.focus({
        preventScroll: true,
      });
    } catch (error) {
      toastReason(error);
    }
  }

  #chooseOpponent() {
    playOn(this.stage.snapshot, this.#judgements[this.stepper.at].side, this.data.bots);
  }
};
