/** The review of a finished PiFroG game: its graph, its turning points, and trying one again. */

/** @import {Snapshot} from "../lib/types.js" */
/** @import {PifrogScene} from "../pifrog/scene.js" */
/** @import {Stage} from "../table/stage.js" */
/** @import {Judgement} from "./chances.js" */
/** @import {Line} from "./moments.js" */
/** @import {Stepper} from "./stepper.js" */

import { Refusal, reasonOf, request, SEARCH_TIMEOUT_MS } from "../lib/api.js";
import { nameOf } from "../lib/cast.js";
import { button, byId, fill, h, roundButton } from "../lib/dom.js";
import { _, sentence } from "../lib/i18n.js";
import { pause } from "../lib/motion.js";
import { toast } from "../lib/sheet.js";
import { sound } from "../lib/sound.js";
import { describeEvent } from "../pifrog/notation.js";
import { drawArrows } from "./arrows.js";
import { Graph } from "./chances.js";
import { dress, momentAfter, upTo, whyNot } from "./moments.js";
import { MoveList } from "./moves.js";
import { playOn } from "./opponent.js";

const ACTIONS_A_REQUEST = 10;

/**
 * @param {Line} line
 * @param {string[]} actions Those that follow it.
 * @returns {Promise<Judgement[]>}
 */
const judge = (line, actions) =>
  request("POST", "/api/analysis/review", { ...line, judge: actions }, SEARCH_TIMEOUT_MS);

export class Review {
  /** @type {Judgement[]} */
  #judgements = [];
  /** @type {Graph | null} */
  #graph = null;
  /** @type {"looking" | "trying" | "mended"} */
  #doing = "looking";
  #reading = h("div", { class: "reading" });
  #start = button("chart", _("Review"), () => this.run(), "go");
  #retry = roundButton("again", _("Try again from here"), () => this.#tryAgain(), "go");
  #next = roundButton("bolt", _("Next turning point"), () => this.#nextFault());
  #playOn = roundButton("robot", _("Play on against the computer"), () => this.#choosePartner(), "go");

  /**
   * @param {Stage} stage
   * @param {Stepper} stepper
   * @param {{line: Line, table: Snapshot, bots: string[]}} game
   */
  constructor(stage, stepper, game) {
    this.stage = stage;
    this.stepper = stepper;
    this.game = game;
    this.moves = new MoveList((at) => stepper.go(at));
    byId("talk").before(h("div", { class: "desk" }, this.#reading, this.moves.element));
    byId("tools").append(this.#start, this.#retry, this.#playOn);
    stepper.element.append(this.#next);
    stage.onRest((snapshot) => this.#show(snapshot));
  }

  async run() {
    const { line, table } = this.game;
    const total = line.actions.length;
    const bar = h("progress", { max: total, value: 0, "aria-label": _("Reviewing the game…") });
    const words = table.bots_ready
      ? _("Reviewing the game…")
      : _("The owl who gives hints is waking up. The first time takes a minute.");
    this.#start.hidden = true;
    this.stage.root.classList.add("with-desk");
    fill(this.#reading, h("p", {}, words), bar);
    /** @type {Judgement[]} */
    const found = [];
    try {
      while (found.length < total) {
        const batch = line.actions.slice(found.length, found.length + ACTIONS_A_REQUEST);
        found.push(...(await judge(upTo(line, found.length), batch)));
        bar.value = found.length;
      }
    } catch (error) {
      fill(this.#reading);
      this.stage.root.classList.remove("with-desk");
      this.#start.hidden = false;
      return toast(reasonOf(error));
    }
    this.#judgements = found;
    this.#graph = new Graph(found, (at) => this.stepper.go(at));
    fill(this.#reading, this.#graph.element);
    if (!this.#faults().length) toast(_("No mistakes were found. Well played!"));
    else if (this.stepper.at === 0) this.#nextFault();
    this.stage.push(this.stage.snapshot);
  }

  /** The player has gone to another place in the game. */
  leaveAttempt() {
    this.#doing = "looking";
  }

  /** @param {Snapshot} snapshot */
  prompt({ actions, events, seats, outcome }) {
    if (this.#doing === "trying") return _("Find a better move.");
    if (this.#doing === "mended") return _("Yes, that is better!");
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
    const { line } = this.game;
    const [moment, [{ fault }]] = await Promise.all([
      momentAfter(upTo(line, at, action)),
      judge(upTo(line, at), [action]),
    ]);
    if (stepper.at !== at) return;
    stage.push(dress({ ...moment, legal_actions: [] }, at + 1, before.seats));
    if (!fault) {
      this.#doing = "mended";
      return sound("chime");
    }
    await pause(3);
    if (stepper.at === at) stage.push(before);
    throw new Refusal(422, fault.kind, `${sentence(fault.reason)} ${_("Try another move.")}`);
  }

  /** @param {string} action */
  async why(action) {
    return this.#doing === "trying" ? whyNot(upTo(this.game.line, this.stepper.at, action)) : null;
  }

  /** @param {Snapshot} snapshot */
  #show({ actions, outcome }) {
    const { line } = this.game;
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
    this.#playOn.hidden = this.#doing !== "mended" || outcome !== null;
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
      const moment = await momentAfter(upTo(this.game.line, actions));
      if (this.stepper.at !== actions) return;
      this.#doing = "trying";
      stage.push(dress(moment, actions, seats));
      /** @type {HTMLElement | null} */ (stage.root.querySelector('.square[tabindex="0"]'))?.focus({
        preventScroll: true,
      });
    } catch (error) {
      toast(reasonOf(error));
    }
  }

  #choosePartner() {
    playOn(this.stage.snapshot, this.#judgements[this.stepper.at].side, this.game.bots);
  }
}
