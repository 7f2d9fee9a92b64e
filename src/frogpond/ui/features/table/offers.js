/** The bar that asks and tells: offers, requests for a seat back, their answers, and a seat that was lost. */

/** @import {Snapshot} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {SeatsSheet} from "../seats/seats_sheet.js" */
/** @import {Command} from "./menu.js" */

import { art, icon } from "../../kit/art.js";
import { button, buttonRow, roundButton } from "../../kit/buttons.js";
import { byId } from "../../kit/elements.js";
import { _, listOf } from "../../kit/i18n.js";
import { openSheet } from "../../kit/sheet.js";
import { sound } from "../../kit/sound.js";
import { fill, h } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { sendPrompt } from "../message/at_table.js";
import { faceOf, nameOf } from "../players/characters.js";
import { isAway, offerRestart, owners } from "../seats/lost_seat.js";

/** @typedef {{pictures: Child[], words: string, buttons?: Child[]}} Message */

/** @type {Record<string, [string, (name: string) => string]>} */
const OFFERS = {
  draw: ["equal", (name) => _("{name} offers a draw.", { name })],
  undo: ["undo", (name) => _("{name} asks to take a move back.", { name })],
  rematch: ["again", (name) => _("{name} wants to play again.", { name })],
  new_match: ["flag", (name) => _("{name} wants to drop this match and start a new one.", { name })],
  second_game: ["swap", (name) => _("{name} is ready for game 2.", { name })],
  long_game: ["ladder", (name) => _("{name} wants to go on to the long game.", { name })],
};

export class OfferBar {
  element = byId("offer");
  /** @type {Message | null} News that stays until it is dismissed or the player moves on. */
  #notice = null;
  #spoken = "";

  /**
   * @param {Snapshot} first
   * @param {Command} command
   * @param {SeatsSheet} seats
   */
  constructor(first, command, seats) {
    this.snapshot = first;
    this.command = command;
    this.seats = seats;
    const lost = first.places.findIndex(({ former }) => former?.yours);
    const seated = first.places.some(({ yours }) => yours);
    this.#notice = lost >= 0 && !seated && !first.host ? lostSeat(first, lost) : declined(first);
    this.#draw();
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} asked Whether this device has a command under way, so that the change is no surprise.
   */
  show(snapshot, asked) {
    const before = this.snapshot;
    this.snapshot = snapshot;
    const moved = before.legal_actions.length > 0 && snapshot.actions !== before.actions;
    const seated = snapshot.places.some(({ yours }, seat) => yours && !before.places[seat].yours);
    if (moved || seated || snapshot.offer || snapshot.claim) this.#notice = null;
    if (!asked) this.#notice = newsBetween(before, snapshot) ?? this.#notice;
    this.#draw();
  }

  #draw() {
    const dismiss = () => {
      this.#notice = null;
      this.#draw();
    };
    const message =
      this.#notice ??
      this.#claim() ??
      this.#offer() ??
      botFailure(this.snapshot, this.command, this.seats) ??
      sendPrompt(this.snapshot);
    const buttons = message?.buttons ?? [roundButton("check", _("OK"), dismiss)];
    fill(
      this.element,
      message && h("div", { class: "offer-words" }, message.pictures, h("p", {}, message.words)),
      // A yes that began on one question must not answer the next.
      message && h("div", { key: message.words, class: "offer-answers" }, buttons),
    );
    if (message && message.words !== this.#spoken) {
      sound("chime");
      speak(message.words);
    }
    this.#spoken = message?.words ?? "";
  }

  /** @returns {Message | null} */
  #claim() {
    const { claim, places } = this.snapshot;
    if (!claim) return null;
    const { seat } = claim;
    if (claim.yours) {
      const here = places.flatMap(({ kind, connected }, other) =>
        kind === "person" && connected && other !== seat ? [other] : [],
      );
      const waiting = here.length
        ? _("Waiting for {names} to let you in…", {
            names: listOf(here.map((other) => nameOf(places, other))),
          })
        : _("Waiting to be let in…");
      return {
        pictures: here.length ? here.map((other) => faceOf(places, other)) : [icon("hand")],
        words: places[seat].attended ? waiting : _("Nobody is here to let you back in."),
        buttons: [
          roundButton("play", _("Start a new table"), () => offerRestart(this.seats.table, seat)),
          roundButton("close", _("Stop asking"), () => this.command("withdraw_claim")),
        ],
      };
    }
    const people = owners(places);
    const canConfirm = places[seat].commands.includes("confirm_claim");
    const name = nameOf(people, seat);
    return {
      pictures: [faceOf(people, seat), icon("phone")],
      words: canConfirm
        ? _("Is {name} back, on another device?", { name })
        : _("Someone asks for {name}'s seat, but {name} is still here.", { name }),
      buttons: [
        canConfirm && roundButton("check", _("Yes"), () => this.command("confirm_claim", { seat }), "go"),
        roundButton("close", _("No"), () => this.command("refuse_claim", { seat })),
      ],
    };
  }

  /** @returns {Message | null} */
  #offer() {
    const { offer, places, commands } = this.snapshot;
    if (!offer || !commands.includes("decline")) return null;
    const dropsMatch = offer.command === "rematch" && commands.includes("second_game");
    const [picture, words] = OFFERS[dropsMatch ? "new_match" : offer.command];
    const answer = (/** @type {string} */ name) => () => this.command(name, { answering: true });
    if (!offer.accepted.some((seat) => places[seat].yours)) {
      return {
        pictures: [faceOf(places, offer.seat), icon(picture)],
        words: words(nameOf(places, offer.seat)),
        buttons: [
          roundButton("check", _("Yes"), answer(offer.command), dropsMatch ? "" : "go"),
          roundButton("close", _("No"), answer("decline")),
        ],
      };
    }
    const awaited = places.flatMap(({ kind, former }, seat) =>
      kind === "person" && !former && !offer.accepted.includes(seat) ? [seat] : [],
    );
    return {
      pictures: [...awaited.map((seat) => faceOf(places, seat)), icon(picture)],
      words: _("Waiting for {names}…", { names: listOf(awaited.map((seat) => nameOf(places, seat))) }),
      buttons: [
        awaited.some((seat) => isAway(places[seat]) && places[seat].commands.includes("give_to_bot")) &&
          roundButton("people", _("Go on without them"), () => this.seats.open()),
        roundButton("close", _("Take the offer back"), answer("decline")),
      ],
    };
  }
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} now
 * @returns {Message | null}
 */
function newsBetween(before, now) {
  const lost = now.places.findIndex(({ yours }, seat) => !yours && before.places[seat].yours);
  if (lost >= 0) return lostSeat(now, lost);
  if (before.claim?.yours && !now.claim?.yours && !now.places.some(({ yours }) => yours))
    return { pictures: [icon("hand")], words: _("You were not given that seat. You can still watch.") };
  return now.declined?.version === before.declined?.version ? null : declined(now);
}

/**
 * @param {Snapshot} snapshot
 * @returns {Message | null}
 */
function declined({ declined: answer, places }) {
  if (!answer) return null;
  return {
    pictures: [faceOf(places, answer.by), art("icons", "close", "icon refused")],
    words: _("{name} said no.", { name: nameOf(places, answer.by) }),
  };
}

/**
 * @param {Snapshot} snapshot
 * @param {number} seat
 * @returns {Message}
 */
function lostSeat({ places }, seat) {
  const reasons = {
    bot: _("The computer now plays in your seat."),
    open: _("Your seat has been freed."),
    person: _("Your seat is now on another device."),
  };
  const { kind } = places[seat];
  return { pictures: [faceOf(places, seat), icon(kind === "bot" ? "robot" : "phone")], words: reasons[kind] };
}

/** @type {Record<string, (name: string) => string>} */
const CAUSES = {
  raised: (name) => _("{name} ran into an error.", { name }),
  ended: (name) => _("{name} stopped running.", { name }),
  late: (name) => _("{name} took too long.", { name }),
  illegal: (name) => _("{name} broke a rule.", { name }),
  unsuited: (name) => _("{name} cannot play this game.", { name }),
  not_offered: (name) => _("{name} is no longer on this server.", { name }),
};

/**
 * @param {Snapshot} snapshot
 * @param {Command} command
 * @param {SeatsSheet} seats
 */
export function botFailure({ places }, command, seats) {
  const seat = places.findIndex(({ failure }) => failure);
  const failure = places[seat]?.failure;
  if (!failure) return null;
  const { bot, commands } = places[seat];
  const words = CAUSES[failure.cause](nameOf(places, seat));
  const [canRetry, canReplace] = ["retry_bot", "give_to_bot"].map((name) => commands.includes(name));
  const retry = () => command("retry_bot", { seat });
  const explain = () =>
    openSheet(
      words,
      h("p", { lang: "en", dir: "ltr" }, `${bot} ${failure.problem}`),
      canRetry && buttonRow(button("again", _("Try again"), retry, "go")),
    );
  // A phone's bar has room for two buttons: the details, and the surest way to go on.
  return {
    pictures: [faceOf(places, seat)],
    words,
    buttons: [
      failure.problem !== "" && roundButton("eye", _("What went wrong?"), explain),
      canReplace
        ? roundButton("robot", _("Choose another player"), () => seats.pickBot(seat, "give_to_bot"), "go")
        : canRetry && roundButton("again", _("Try again"), retry, "go"),
    ],
  };
}
