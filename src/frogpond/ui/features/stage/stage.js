/**
 * The stage shows snapshots one after another on a game's scene, and carries taps back to their source:
 * a live table, a lesson or a replay.
 */

/** @import {Moment, Snapshot} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */

import { icon } from "../../kit/art.js";
import { byId, make } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { pause, pointAt, wiggle } from "../../kit/motion.js";
import { reasonOf } from "../../kit/refusal.js";
import { sound } from "../../kit/sound.js";
import { forgiveTaps } from "../../kit/taps.js";
import { fill, h } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { nameOf } from "../players/characters.js";
import { headline } from "../table/headline.js";

/**
 * One game's drawing of a table. It knows no rules: it is handed the legal actions.
 * @typedef {object} Scene
 * @property {(snapshot: Snapshot) => void} show Draw a snapshot at rest.
 * @property {(before: Snapshot, after: Snapshot) => Promise<void>} animate Act out `after.events`.
 * @property {(snapshot: Snapshot) => string} prompt What the player to move should do.
 * @property {(snapshot: Snapshot) => string} [aside] What to add when that is read aloud.
 * @property {(snapshot: Snapshot) => Child[]} title What the bar says of the game's progress.
 * @property {(action: string) => void} suggest Point at how to enter an action.
 * @property {boolean} [hasPicked] Whether the player has picked a piece up, and not yet played it.
 * @property {() => void} nudge Point at something that can be tapped.
 */

/**
 * @typedef {object} Source
 * @property {(action: string) => Promise<void>} play Resolves once the snapshot after it has been pushed.
 * @property {(action: string) => Promise<string | null>} why The reason against an action, if any.
 * @property {(snapshot: Snapshot) => Child[]} [title] What the bar says in place of the scene's title.
 * @property {(snapshot: Snapshot) => string | undefined} [prompt] Words to use in place of the scene's.
 * @property {boolean} [stepped] Whether the player steps through the game, so that nobody is waited for.
 * @property {boolean} [silent] Whether prompts go unspoken.
 */

const LOG_LINES = 12;
// What a device keeps for a table, such as a set-up that is not yet Ready, has no place in its past.
const PAST_ID = "past";

export class Stage {
  /** @type {Snapshot[]} */
  #queue = [];
  #animating = false;
  #drained = Promise.resolve();
  #sending = false;
  #prompt = "";
  #failure = "";
  #promptedAt = -1;
  /** Counts prompts and wrong taps, so that a reason that comes late is not given for a later tap. */
  #remarks = 0;
  /** @type {((snapshot: Snapshot) => void)[]} */
  #listeners = [];
  #shows = new EventTarget();
  /** @type {Element | undefined} */
  #wayBack;
  /** @type {Moment | null} The earlier moment to show while the game goes on, if any. */
  past = null;

  /**
   * @param {new (stage: Stage) => Scene} Scene
   * @param {Snapshot} snapshot
   * @param {Source} source
   */
  constructor(Scene, snapshot, source) {
    this.root = byId("stage");
    /** The snapshot on show, which lags the newest while animations play. */
    this.snapshot = snapshot;
    /** The same, except that it follows the game while the past is on show. */
    this.present = snapshot;
    this.source = source;
    this.scene = new Scene(this);
    forgiveTaps(this.root);
  }

  /** Whether the scene is behind the game, so that a tap would answer an old position. */
  get busy() {
    return this.#animating || this.#sending;
  }

  get lookingBack() {
    return this.past !== null;
  }

  /** @param {(snapshot: Snapshot) => void} listener Given the present whenever the stage comes to rest. */
  onRest(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {() => void} listener Called whenever a snapshot has been drawn, even with more to come.
   * @param {AbortSignal} signal
   */
  onShow(listener, signal) {
    this.#shows.addEventListener("show", listener, { signal });
  }

  /**
   * Show an earlier moment, in which nothing can be played. An animation that has begun ends first.
   * @param {Moment | null} moment Null returns to the present.
   * @param {Element} wayBack What a tap on the past points at.
   */
  lookBack(moment, wayBack) {
    this.past = moment;
    this.#wayBack = wayBack;
    pointAt(null);
    if (this.#animating) return;
    if (this.#sending) this.#show();
    else this.#rest();
  }

  start() {
    this.#rest();
  }

  /** @param {Snapshot} snapshot */
  push(snapshot) {
    this.#queue.push(snapshot);
    if (!this.#animating) this.#drained = this.#drain();
  }

  /** Resolves once all that has been pushed has been shown. */
  caughtUp() {
    return this.#drained;
  }

  /** @param {Snapshot} snapshot It comes next, and any that were waiting are dropped. */
  skipTo(snapshot) {
    this.#queue.length = 0;
    this.push(snapshot);
  }

  /**
   * Play actions in turn, and stop at the first that fails.
   * @param {string[]} actions
   */
  async play(...actions) {
    if (this.busy || this.past) return;
    this.#sending = true;
    this.#markBusy();
    try {
      for (const action of actions) await this.source.play(action);
    } catch (error) {
      this.#failure = reasonOf(error);
    } finally {
      this.#sending = false;
    }
    if (!this.#animating) this.#rest();
  }

  /**
   * Answer a wrong tap with a wiggle, the reason and a nudge.
   * @param {Element} element
   * @param {string | null} action The action that the tap would have meant, if any.
   * @param {string} [otherwise] What to say if the rules have nothing against it.
   */
  async refuse(element, action, otherwise = this.#prompt) {
    const tappedAt = this.snapshot;
    const remark = ++this.#remarks;
    wiggle(element);
    sound("oops");
    if (this.past) {
      pointAt(this.#wayBack);
      return this.#complain(_("Go back to the game first."));
    }
    this.scene.nudge();
    const reason = action && (await this.source.why(action).catch(reasonOf));
    if (this.snapshot === tappedAt && remark === this.#remarks && !this.busy)
      this.#complain(reason ?? otherwise);
  }

  /** Say what is to be done now. A player hears each new prompt once. */
  prompt() {
    const { snapshot } = this;
    this.#remarks++;
    if (this.past) return this.#promptInPast();
    const mine = snapshot.legal_actions.length > 0;
    let prompt = this.source.prompt?.(snapshot);
    if (prompt === undefined && snapshot.outcome) prompt = headline(snapshot);
    const fromScene = mine && prompt === undefined;
    prompt ??= mine ? this.scene.prompt(snapshot) : this.#waitingFor(snapshot);
    const news = prompt !== this.#prompt || snapshot.actions !== this.#promptedAt;
    this.say(prompt);
    if (news && !this.source.silent && (mine || snapshot.outcome !== null))
      speak([prompt, fromScene && this.scene.aside?.(snapshot)].filter(Boolean).join(" "));
    this.#prompt = prompt;
    this.#promptedAt = snapshot.actions;
  }

  /**
   * Put words in the speech bubble.
   * @param {string} text
   */
  say(text, aloud = false) {
    const bubble = byId("prompt");
    bubble.classList.remove("complaint");
    fill(bubble, withShortNames(text));
    if (aloud) speak(text);
  }

  /**
   * Tell a screen reader what has happened.
   * @param {string} text
   */
  announce(text) {
    const log = byId("log");
    log.append(make("p", {}, text));
    if (log.children.length > LOG_LINES) log.firstElementChild?.remove();
  }

  /** @param {string} text */
  #complain(text) {
    this.say(text, true);
    byId("prompt").classList.add("complaint");
  }

  #promptInPast() {
    const { legal_actions: legal, actions } = this.present;
    const prompt = legal.length ? _("It is your turn now!") : _("You are looking back.");
    this.say(prompt);
    if (legal.length && actions !== this.#promptedAt) {
      sound("chime");
      speak(prompt);
    }
    this.#promptedAt = actions;
  }

  #show() {
    const { present, past } = this;
    // All that is not the game itself, such as the seats and the clock, stays as it is now.
    const snapshot = past ? { ...present, ...past, id: PAST_ID, legal_actions: [] } : present;
    this.snapshot = snapshot;
    this.root.classList.toggle("past", past !== null);
    this.root.classList.toggle("awaited", past !== null && present.legal_actions.length > 0);
    this.scene.show(snapshot);
    const title = past
      ? [h("span", { class: "past-title" }, icon("history"), _("Looking back"))]
      : (this.source.title?.(snapshot) ?? this.scene.title(snapshot));
    fill(byId("status"), title);
    if (past) this.#promptInPast();
    this.#shows.dispatchEvent(new Event("show"));
  }

  #markBusy() {
    this.root.dataset.busy = "yes";
    pointAt(null);
  }

  async #drain() {
    this.#animating = true;
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        const before = this.present;
        if (!this.past && next.version === before.version + 1 && next.actions === before.actions + 1) {
          this.#markBusy();
          if (!before.legal_actions.length && !this.source.stepped) this.say(this.#waitingFor(before));
          await this.scene.animate(before, next);
          if (next.outcome) await this.#linger(next);
        }
        this.snapshot = this.present = next;
        if (this.#queue.length || this.#sending) this.#show();
      }
    } finally {
      this.#animating = false;
    }
    if (!this.#sending) this.#rest();
  }

  /** @param {Snapshot} last The final position is left to be seen before the result covers it. */
  #linger(last) {
    this.present = last;
    this.#show();
    return pause(2);
  }

  #rest() {
    const { present } = this;
    const failure = this.#failure;
    this.#failure = "";
    delete this.root.dataset.busy;
    this.root.dataset.version = `${present.version}`;
    // After a failure, nothing may play itself again without a tap.
    this.root.toggleAttribute("data-failed", failure !== "");
    this.#show();
    this.prompt();
    if (failure) this.#complain(failure);
    for (const listener of this.#listeners) listener(present);
  }

  /** @param {Snapshot} snapshot */
  #waitingFor({ seats, to_move: turn, bots_ready: ready }) {
    if (turn === null) return "";
    const name = nameOf(seats, turn);
    if (seats[turn].kind === "open") return _("Waiting for someone to take the open seat.");
    if (seats[turn].kind === "bot" && !ready)
      return _("{name} is waking up. The first time takes a minute.", { name });
    return _("It is {name}'s turn.", { name });
  }
}

/**
 * A sentence in which each player's name takes at most one line, however long it is.
 * @param {string} text `nameOf` puts a name between two isolating marks.
 */
function withShortNames(text) {
  const parts = text.split(/(\u2068.*?\u2069)/);
  return h(
    "span",
    {},
    ...parts.map((part, index) => (index % 2 ? h("span", { class: "name", dir: "auto" }, part) : part)),
  );
}
