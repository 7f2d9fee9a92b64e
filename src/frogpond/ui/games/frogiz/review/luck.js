/** A finished game's review: the chances from turn to turn, and what was luck and what was choice. */

/** @import {LuckReview, Seat} from "../../../backend/types.js" */
/** @import {Child} from "../../../kit/view.js" */

import { faceOf, nameOf } from "../../../features/players/characters.js";
import { button, stack } from "../../../kit/buttons.js";
import { fold } from "../../../kit/fields.js";
import { _, percent } from "../../../kit/i18n.js";
import { h } from "../../../kit/view.js";
import { cardName } from "../scene/cards.js";

const [WIDTH, HEIGHT] = [300, 100];

/** @param {number} change */
const signed = (change) => `\u2066${percent(change, { signDisplay: "exceptZero" })}\u2069`;

/** @type {(review: LuckReview, seats: Seat[], go: (at: number) => void) => Child} Each seat has a band, the first on top. */
function graph({ turns }, seats, go) {
  const step = WIDTH / Math.max(1, turns.length - 1);
  const bands = seats.map((_seat, seat) => {
    const edge = turns.map(({ scores }, at) => {
      const above = scores.slice(0, seat).reduce((sum, score) => sum + score, 0);
      return `L${at * step} ${HEIGHT * above}`;
    });
    return h("path", { class: `seat-${seat}`, d: `M0 ${HEIGHT}${edge.join("")}H${WIDTH}V${HEIGHT}z` });
  });
  /** @param {MouseEvent} event */
  function onclick({ currentTarget, clientX }) {
    const { x, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    go(turns[Math.round(((clientX - x) / width) * (turns.length - 1))]?.at ?? 0);
  }
  const label = _("Graph of the chances of winning");
  return h(
    "div",
    { class: "luck-graph", dir: "ltr" },
    h(
      "div",
      {},
      seats.map((_seat, seat) => h("span", { class: `seat-${seat}` }, faceOf(seats, seat))),
    ),
    h(
      "svg",
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": label,
        onclick,
      },
      bands,
    ),
  );
}

/** @type {(review: LuckReview, seats: Seat[]) => Child} */
function accountsTable({ accounts }, seats) {
  const heads = [
    h("span", { class: "unseen" }, _("Player")),
    _("At the start"),
    _("Luck"),
    _("Choices"),
    _("At the end"),
  ];
  const rows = accounts.map(({ start, luck, choice, end }, seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, faceOf(seats, seat), h("span", { class: "unseen" }, nameOf(seats, seat))),
      [percent(start), signed(luck), signed(choice), percent(end)].map((figure) => h("td", {}, figure)),
    ),
  );
  return h(
    "table",
    { class: "accounts" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heads.map((words) => h("th", { scope: "col" }, words)),
      ),
    ),
    h("tbody", {}, rows),
  );
}

/** @type {(review: LuckReview, seats: Seat[], go: (at: number) => void) => Child} */
export function luckView(review, seats, go) {
  const { turns, luckiest, overlooked } = review;
  /** @type {(swing: LuckReview["luckiest"][number]) => Child} */
  function moment({ at, seat, change, card }) {
    const words = {
      name: nameOf(seats, seat),
      turn: turns.filter((each) => each.at <= at).length,
      card: cardName(card),
      change: signed(change),
    };
    const text = card
      ? _("Turn {turn}: {name} could have used {card} ({change})", words)
      : _("Turn {turn} was lucky for {name} ({change})", words);
    return button(faceOf(seats, seat), text, () => go(at), "moment");
  }
  return [
    graph(review, seats, go),
    accountsTable(review, seats),
    h(
      "small",
      {},
      _("A choice counts when a useful card was passed over. All other change in the chances is luck."),
    ),
    luckiest.length > 0 && [h("h3", {}, _("The luckiest turns")), stack(luckiest.map(moment))],
    overlooked.length
      ? fold(_("Overlooked cards: {count}", { count: overlooked.length }), {}, overlooked.map(moment))
      : h("p", {}, _("No card was overlooked.")),
  ];
}
