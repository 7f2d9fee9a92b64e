/** The review of a finished PiFroG game: its verdict, its graph, its turning points, and trying one again. */

/** @import {Replay} from "../../../app/types.js" */
/** @import {Fault, Judgement, Snapshot, Verdict} from "../../../backend/types.js" */
/** @import {Details} from "../../../features/files/occasion.js" */
/** @import {Child} from "../../../kit/view.js" */
/** @import {PifrogScene} from "../scene/scene.js" */

import { linkButton, withWayBack } from "../../../app/links.js";
import { go } from "../../../app/router.js";
import { backend } from "../../../backend/backend.js";
import { recordButton } from "../../../features/files/record_button.js";
import { nameOf } from "../../../features/players/characters.js";
import { playerAt } from "../../../features/players/sitters.js";
import { asSnapshot } from "../../../features/stage/as_snapshot.js";
import { art } from "../../../kit/art.js";
import { button, pressable, repeatable, roundButton } from "../../../kit/buttons.js";
import { built, byId, make } from "../../../kit/elements.js";
import { saveFile } from "../../../kit/files.js";
import { _, percent, sentence } from "../../../kit/i18n.js";
import { screenController, screenSignal } from "../../../kit/lifetime.js";
import { Refusal } from "../../../kit/refusal.js";
import { toast, toastReason } from "../../../kit/sheet.js";
import { sound } from "../../../kit/sound.js";
import { fill, h } from "../../../kit/view.js";
import { drawArrows } from "../analysis/arrows.js";
import { playOn } from "../analysis/play_on.js";
import { actOut, momentAfter, upTo, whyNot } from "../analysis/positions.js";
import { plainTree, Tree } from "../analysis/tree.js";
import { boardAddress, MOST_MOVES } from "../analysis/tree_address.js";
import { CREATURES, describeEvent, SIDE_NAMES } from "../notation.js";
import { keepMistakes } from "../puzzles/progress.js";
import { Graph } from "./graph.js";
import { recallReview, rememberReview } from "./kept_reviews.js";
import { ReviewList } from "./review_list.js";

const ACTIONS_A_REQUEST = 10;
const UNFORCED = ["agreement", "resignation", "time", "unfinished", "decided", "not_played", "withdrawal"];

export class Review {
  beatsBetweenSteps = 1;
  /** @type {AbortController | undefined} The search that judges a try, or a line that is being shown. */
  #judging;
  /** @type {Judgement[]} */
  #judgements = [];
  /** @type {Graph | null} */
  #graph = null;
  /** @type {Verdict | null} */
  #verdict = null;
  /** @type {"looking" | "showing" | "trying" | "improved"} */
  #doing = "looking";
  #heading = make("div", { class: "review-heading" });
  #evaluation = make("div", { class: "evaluation" }, this.#heading);
  #why = built(roundButton("eye", _("Show why"), () => this.#showWhy()));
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
    this.moves = new ReviewList((at) => stepper.go(at), new Tree(plainTree(data.line)).placements);
    byId("talk").before(make("div", { class: "analysis" }, this.#evaluation, this.moves.element));
    byId("talk").after(stepper.element);
    byId("tools").append(this.#start, this.#why, this.#retry, this.#playOn);
    stepper.element.append(this.#next);
    stage.onRest((snapshot) => this.#show(snapshot));
  }

  /** Marks are shown as they come, and the verdict once all have. */
  async review() {
    const { line, table } = this.data;
    const total = line.actions.length;
    this.#judgements = recallReview(line);
    const found = this.#judgements;
    const words = table.bots_ready
      ? _("Reviewing the game…")
      : _("The owl who gives hints is waking up. The first time takes a minute.");
    this.keepReview();
    this.#start.hidden = true;
    this.stage.root.classList.add("with-analysis");
    try {
      while (found.length < total) {
        const bar = h("progress", {
          max: total,
          value: found.length,
          "aria-label": _("Reviewing the game…"),
        });
        this.#draw(h("p", {}, found.length ? _("Reviewing the game…") : words), bar);
        const batch = line.actions.slice(found.length, found.length + ACTIONS_A_REQUEST);
        found.push(...(await backend.review(upTo(line, found.length), batch, screenSignal())));
        rememberReview(line, found);
      }
      this.#verdict = await backend.verdict(line, found, table.outcome);
    } catch (error) {
      this.#draw();
      this.stage.root.classList.toggle("with-analysis", this.#graph !== null);
      this.#start.hidden = false;
      return toastReason(error);
    }
    for (const side of [0, 1]) {
      const player = playerAt(table, side);
      if (player) keepMistakes(this.#mistakesOf(side), player);
    }
    this.#draw(this.#summary(this.#verdict));
    if (!this.#faults().length) toast(_("No mistakes were found. Well played!"), "good");
  }

  /** @param {Verdict} verdict */
  #summary({ accuracy, at, words }) {
    const shares = accuracy.map((share, side) =>
      h(
        "span",
        {},
        art("faces", CREATURES[side]),
        h("span", { class: "unseen" }, SIDE_NAMES[side]),
        share === null ? "–" : percent(share / 100),
      ),
    );
    return [
      h("p", { class: "odds accuracy" }, _("Accuracy"), shares),
      pressable(words, () => this.stepper.go(at), { class: "verdict-words" }, words),
    ];
  }

  /** @param {Child[]} heading */
  #draw(...heading) {
    const { stage } = this;
    fill(this.#heading, heading);
    if (this.#judgements.some(({ after }) => after)) {
      this.#graph = new Graph(this.#judgements, this.data.line.actions.length, (at) => this.stepper.go(at));
      this.#evaluation.querySelector(".graph")?.remove();
      this.#evaluation.append(this.#graph.element);
    }
    if (this.#doing !== "looking" || stage.busy) return;
    stage.prompt();
    this.#show(stage.snapshot);
  }

  onStep() {
    this.#doing = "looking";
    this.#judging?.abort();
  }

  menuLinks() {
    const tree = this.#tree();
    const board = boardAddress(tree, tree.given[this.stepper.at - 1] ?? tree.root);
    const { seats } = this.data.table;
    const learners = [0, 1].filter((side) => seats[side].kind !== "bot" && this.#mistakesOf(side).length);
    return [
      recordButton(this.data.table, "pgn"),
      this.#verdict &&
        button("download", _("Save the review as text"), () => this.#save().catch(toastReason)),
      ...learners.map((side) =>
        button("puzzle", _("Learn from {name}'s mistakes", { name: nameOf(seats, side) }), () =>
          go(`/puzzles/mistakes?id=${keepMistakes(this.#mistakesOf(side))[0]}`),
        ),
      ),
      linkButton("board", _("Analysis board"), withWayBack(board, this.address())),
    ];
  }

  async #save() {
    const { id } = this.data.table;
    saveFile(
      `pifrog-${id.slice(0, 6)}-review.pgn`,
      await backend.writeTree(this.#tree().data, this.#judgements),
    );
  }

  /** @param {number} side */
  #mistakesOf(side) {
    const { options, actions } = this.data.line;
    return this.#judgements.flatMap(({ fault, side: own }, at) =>
      fault && own === side
        ? { options: { ...options, position: fault.position }, played: actions[at], better: fault.better }
        : [],
    );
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
    const at = this.#doing === "showing" ? this.stepper.at : actions;
    const { fault, side } = this.#judgements[at] ?? {};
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
      : (this.#verdict?.words ?? _("The start of the game."));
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
    const answer = fault.line[0] === action ? fault.line : [action];
    await actOut(stage, upTo(line, at, ...answer), at + 1, signal);
    if (signal.aborted) return;
    stage.push(before);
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
    this.#why.hidden = this.#retry.hidden = !fault;
    this.#playOn.hidden = this.#doing !== "improved" || outcome !== null;
    this.#next.hidden = !this.#faults().length;
    this.#next.classList.toggle("go", actions === 0);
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

  async #showWhy() {
    const { stage, stepper } = this;
    const [before, { at }] = [stage.snapshot, stepper];
    const { line } = /** @type {Fault} */ (this.#judgements[at].fault);
    this.#judging = screenController();
    const { signal } = this.#judging;
    this.#doing = "showing";
    await actOut(stage, upTo(this.data.line, at, ...line), at, signal).catch(toastReason);
    if (signal.aborted) return;
    this.#doing = "looking";
    stage.push(before);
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
}
