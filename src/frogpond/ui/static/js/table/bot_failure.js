/** What a table's bar says when the host's own bot cannot play, and the ways to go on. */

/** @import {Snapshot} from "../backend/types.js" */
/** @import {Command} from "./menu.js" */
/** @import {SeatsSheet} from "./seats_sheet.js" */

import { faceOf, nameOf } from "../lib/characters.js";
import { button, h, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";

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
      canRetry && h("div", { class: "button-row" }, button("again", _("Try again"), retry, "go")),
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
