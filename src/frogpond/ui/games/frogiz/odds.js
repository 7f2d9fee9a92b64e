/** "What are my chances?": the cards that could be drawn next, with the useful ones lit. */

/** @import {Snapshot} from "./types.js" */

import { backend } from "../../backend/backend.js";
import { faceOf, nameOf } from "../../features/players/characters.js";
import { art } from "../../kit/art.js";
import { pressable } from "../../kit/buttons.js";
import { _, percent } from "../../kit/i18n.js";
import { screenSignal } from "../../kit/lifetime.js";
import { openSheet, tellInSheet } from "../../kit/sheet.js";
import { h, range, redraw } from "../../kit/view.js";
import { cardName } from "./scene/cards.js";

/** @param {Snapshot} snapshot The seat whose chances are shown: this device's, if it has one. */
function ownSeat({ seats, to_move: turn }) {
  const mine = seats.findIndex(({ yours }) => yours);
  return mine < 0 || seats[turn ?? 0].yours ? (turn ?? 0) : mine;
}

/** @param {Snapshot} snapshot */
function counted(snapshot) {
  const { drawable, useful } = snapshot.view;
  const own = useful[ownSeat(snapshot)];
  const cards = Object.entries(drawable).map(([card, copies]) => ({
    card,
    copies,
    fits: own.includes(card),
  }));
  const total = (/** @type {typeof cards} */ some) => some.reduce((sum, { copies }) => sum + copies, 0);
  return { cards, good: total(cards.filter(({ fits }) => fits)), all: total(cards) };
}

/** @param {Snapshot} snapshot */
export function oddsButton(snapshot) {
  const { good, all } = counted(snapshot);
  const label = _("What are my chances?");
  const words = [h("span", { class: "unseen" }, label), _("{good} of {all}", { good, all })];
  return (
    all > 0 &&
    !snapshot.outcome &&
    pressable(label, () => openOdds(snapshot), { class: "button odds-button", title: label }, words)
  );
}

/** @param {Snapshot} snapshot */
function openOdds(snapshot) {
  const { cards, good, all } = counted(snapshot);
  const { id, seats } = snapshot;
  /** @type {number[] | undefined} */
  let scores;
  const laidOut = cards
    .sort((one, other) => +other.fits - +one.fits)
    .map(({ card, copies, fits }) =>
      h(
        "span",
        {
          class: fits && "fits",
          role: "img",
          "aria-label": `${copies} × ${cardName(card)}${fits ? " ✓" : ""}`,
        },
        range(copies).map(() => h("span", { class: "card" }, art("frogiz", `card-${card}`))),
      ),
    );
  const words = { good, all, name: nameOf(seats, ownSeat(snapshot)), share: percent(good / all) };
  openSheet(
    _("{good} of {all}", words),
    h(
      "p",
      {},
      _(
        "The next card could be any of these {all}. {good} of them have a place in {name}'s row: that is {share}.",
        words,
      ),
    ),
    h("div", { class: "unseen-cards", dir: "ltr" }, laidOut),
    () =>
      h(
        "p",
        { class: "winning-chances" },
        _("Chances of winning the game, roughly:"),
        scores?.map((score, seat) =>
          h(
            "span",
            {},
            faceOf(seats, seat),
            h("span", { class: "unseen" }, nameOf(seats, seat)),
            percent(score),
          ),
        ) ?? " …",
      ),
  );
  backend
    .odds(id, screenSignal())
    .then((found) => ({ scores } = found), tellInSheet)
    .then(redraw);
}
