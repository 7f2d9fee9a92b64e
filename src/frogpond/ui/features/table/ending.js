/** The end of a game: who won, the match's score, and what to play next. */

/** @import {Game} from "../../app/types.js" */
/** @import {Snapshot} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */

import { linkButton } from "../../app/links.js";
import { backend } from "../../backend/backend.js";
import { art } from "../../kit/art.js";
import { button, buttonRow, roundButton } from "../../kit/buttons.js";
import { built, byId } from "../../kit/elements.js";
import { _ } from "../../kit/i18n.js";
import { reasonOf } from "../../kit/refusal.js";
import { sound } from "../../kit/sound.js";
import { fill, h } from "../../kit/view.js";
import { recall } from "../../storage/device.js";
import { faceOf, nameOf } from "../players/characters.js";
import { me } from "../players/player.js";
import { playerAt } from "../players/sitters.js";
import { startTable } from "../setup/plan.js";
import { suggestionCard } from "../setup/suggestion.js";
import { celebrate } from "../stage/confetti.js";
import { earners, headline } from "./headline.js";

/** @type {Record<string, string>} */
const SHARED_ENDINGS = {
  agreement: _("The players agreed to a draw."),
  decided: _("The organiser set this result."),
  not_played: _("The organiser has called this game off."),
  withdrawal: _("A player left the gathering."),
  resignation: _("A player resigned."),
  unfinished: _("The game was too long to finish."),
};

export class Ending {
  #panel = byId("ending");
  #offer = byId("offer");
  #wasOver;
  #reopen = built(roundButton("trophy", _("Show the result"), () => this.#toggle(true)));
  /** @type {Child | undefined} After a loss to the computer, the card of a better-matched one. */
  #suggestion;

  /**
   * @param {Game} game
   * @param {Snapshot} first
   * @param {(command: string) => unknown} command
   * @param {() => unknown} followNext Go to the game that has followed this one.
   */
  constructor(game, first, command, followNext) {
    this.followNext = followNext;
    this.game = game;
    this.snapshot = first;
    this.command = command;
    this.#wasOver = first.outcome !== null;
    this.#reopen.hidden = true;
    byId("tools").append(this.#reopen);
    if (this.#wasOver) this.#panel.hidden = false;
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    if (!snapshot.outcome) return;
    this.snapshot = snapshot;
    this.#draw();
    if (this.#suggestion === undefined) this.#suggest(snapshot);
    this.#placeOffer();
    if (this.#wasOver) return;
    this.#wasOver = true;
    this.#toggle(true);
    const people = snapshot.outcome.winners.some((seat) => snapshot.seats[seat].kind === "person");
    sound(people ? "fanfare" : "chime");
    if (people) celebrate();
  }

  #draw() {
    fill(this.#panel, this.#contents(this.snapshot));
  }

  /** @param {Snapshot} snapshot */
  async #suggest({ id, game, rated, score, seats, outcome, view, next, in_gathering: inGathering }) {
    this.#suggestion = null;
    const seat = seats.findIndex(({ yours }) => yours);
    const [player, winners] = [
      playerAt({ id }, seat),
      score ? score.finished && score.winners : outcome?.winners,
    ];
    if (!rated || !player || next || inGathering || !winners?.length || winners.includes(seat)) return;
    const found = await backend
      .evenOpponent(game, recall("ratedGames", [], player), null, score !== null)
      .catch((error) => void reasonOf(error));
    if (!found || (found.bot === seats[1 - seat].bot && found.head_start === rated.headStart)) return;
    const { bot, head_start: steps } = found;
    const table = {
      game,
      options: {
        ...found.options,
        ...Object.fromEntries(this.game.setup.openingRules?.map((name) => [name, view.options[name]]) ?? []),
      },
      seats: [
        { ...me(player), kind: "here" },
        { kind: "bot", bot },
      ],
      match: score !== null,
      ...(steps && { head_start: { seat: steps > 0 ? 0 : 1, steps: Math.abs(steps) } }),
    };
    this.#suggestion = suggestionCard(found, () => startTable(table), me(player));
    this.#draw();
  }

  /** @param {boolean} open */
  #toggle(open) {
    this.#panel.hidden = !open;
    this.#reopen.hidden = open;
    this.#placeOffer();
    (open ? this.#panel : this.#reopen).focus();
  }

  /** An offer sits among the choices while they are on show, so that neither covers the other. */
  #placeOffer() {
    const choices = this.#panel.querySelector(".ending-next");
    const home = this.#panel.hidden || !choices ? byId("talk") : choices;
    if (this.#offer.parentElement !== home) home.prepend(this.#offer);
  }

  /**
   * @param {Snapshot} snapshot
   * @returns {Child[]}
   */
  #contents(snapshot) {
    const { seats, outcome } = snapshot;
    const stopped = snapshot.gathering ? { unfinished: _("The organiser has ended this game.") } : {};
    const loser = seats.findIndex((_seat, seat) => !outcome?.winners.includes(seat));
    const time = loser < 0 ? undefined : _("Time ran out for {name}.", { name: nameOf(seats, loser) });
    /** @type {Record<string, string | undefined>} */
    const reasons = { ...SHARED_ENDINGS, time, ...stopped, ...this.game.endings(snapshot) };
    const reason = reasons[outcome?.reason ?? ""];
    const winners = earners(snapshot);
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
        h("h2", { id: "ending-title" }, headline(snapshot)),
        h("p", {}, reason),
      ),
      h("div", { class: "ending-next" }, this.game.matchScore?.(snapshot), ...this.#choices(snapshot)),
    ];
  }

  /** @param {Snapshot} snapshot */
  #choices({ id, commands, next, offer, places, gathering }) {
    const waiting = offer?.accepted.some((seat) => places[seat].yours) ? offer.command : "";
    /** @type {[string, string, string][]} */
    const all = commands.includes("second_game")
      ? [
          ["second_game", "swap", _("Swap sides for game 2")],
          ["rematch", "flag", _("Drop this match and start a new one")],
        ]
      : [
          ["rematch", "again", _("Play again")],
          ["long_game", "ladder", _("Go on: the long game")],
        ];
    const offered = all.filter(([command]) => commands.includes(command));
    return [
      gathering && linkButton("people", _("Back to the gathering"), `/g/${gathering}`, "go"),
      next && button("play", _("Go to the next game"), this.followNext, "go"),
      offered.map(([command, picture, label], index) =>
        button(picture, label, () => this.command(command), index === 0 ? "go" : "", {
          disabled: command === waiting,
        }),
      ),
      !next && this.#suggestion,
      buttonRow(linkButton("home", _("Home"), "/"), this.game.replayLink(id)),
    ];
  }
}
