/** The end of a game: who won, the match's score, and what to play next. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Score, Snapshot} from "../lib/types.js" */

import { faceOf, nameOf } from "../lib/cast.js";
import { art, button, byId, h, linkButton, refill, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { sound } from "../lib/sound.js";
import { celebrate } from "./confetti.js";
import { verdict } from "./verdict.js";

/** @param {number} points */
export const pointsText = (points) => `${Math.floor(points) || (points ? "" : 0)}${points % 1 ? "½" : ""}`;

export class Ending {
  #panel = byId("ending");
  #wasOver;
  #reopen = roundButton("trophy", _("Show the result"), () => this.#toggle(true));

  /**
   * @param {Snapshot} first
   * @param {(command: string) => void} command
   */
  constructor(first, command) {
    this.command = command;
    this.#wasOver = first.outcome !== null;
    this.#reopen.hidden = true;
    byId("tools").append(this.#reopen);
    if (this.#wasOver) this.#panel.hidden = false;
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    if (!snapshot.outcome) return;
    refill(this.#panel, [snapshot.version], () => this.#contents(snapshot));
    if (this.#wasOver) return;
    this.#wasOver = true;
    this.#toggle(true);
    const people = snapshot.outcome.winners.some((seat) => snapshot.seats[seat].kind === "person");
    sound(people ? "fanfare" : "chime");
    if (people) celebrate();
  }

  /** @param {boolean} open */
  #toggle(open) {
    this.#panel.hidden = !open;
    this.#reopen.hidden = open;
    (open ? this.#panel : this.#reopen).focus();
  }

  /**
   * @param {Snapshot} snapshot
   * @returns {Child[]}
   */
  #contents(snapshot) {
    const { seats, outcome, score } = snapshot;
    const { headline, reason } = verdict(snapshot);
    const winners = outcome?.winners ?? [];
    const shown = winners.length ? winners : seats.map((_seat, number) => number);
    const faces = shown.map((seat) =>
      h(
        "span",
        { class: "winner" },
        winners.length > 0 && art("icons", "crown", "crown"),
        faceOf(seats, seat),
      ),
    );
    return [
      roundButton("close", _("Look at the table"), () => this.#toggle(false), "ending-close"),
      h(
        "div",
        { class: "ending-result" },
        h("div", { class: "winners" }, ...faces),
        h("h2", { id: "ending-title" }, headline),
        h("p", {}, reason),
      ),
      h("div", { class: "ending-next" }, score && standing(snapshot, score), ...this.#choices(snapshot)),
    ];
  }

  /** @param {Snapshot} snapshot */
  #choices({ id, game, commands, next, offer, seats }) {
    const waiting = offer?.accepted.some((seat) => seats[seat].yours) ? offer.command : "";
    /** @type {[string, string, string][]} */
    const all = [
      ["second_game", "swap", _("Swap sides for game 2")],
      ["long_game", "ladder", _("Go on: the long game")],
      ["rematch", "again", _("Play again")],
    ];
    const offered = all.filter(([command]) => commands.includes(command));
    return [
      next && linkButton("play", _("Go to the next game"), `/t/${next}`, "go"),
      ...offered.map(([command, picture, label], index) => {
        const choice = button(picture, label, () => this.command(command), index === 0 ? "go" : "");
        choice.disabled = command === waiting;
        return choice;
      }),
      h(
        "div",
        { class: "button-row" },
        linkButton("home", _("Home"), "/"),
        game === "pifrog"
          ? linkButton("chart", _("Review"), `/t/${id}/replay?review`)
          : linkButton("eye", _("Replay"), `/t/${id}/replay`),
      ),
    ];
  }
}

/**
 * @param {Snapshot} snapshot
 * @param {Score} score
 */
function standing({ seats }, { points, finished, winners, true_pifrog: champion }) {
  let words = _("The match so far");
  if (finished)
    words = winners.length
      ? _("{name} wins the match!", { name: nameOf(seats, winners[0]) })
      : _("The match is tied.");
  if (champion !== null) words = _("{name} is a true PiFroG!", { name: nameOf(seats, champion) });
  return h(
    "div",
    { class: "standing" },
    h("p", {}, champion !== null && art("icons", "trophy"), words),
    h(
      "p",
      { class: "points", dir: "ltr" },
      faceOf(seats, 0),
      points.map(pointsText).join(" : "),
      faceOf(seats, 1),
    ),
  );
}
