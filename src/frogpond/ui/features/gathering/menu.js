/** A gathering's menu. */

/** @import {Game} from "../../app/types.js" */
/** @import {FileName} from "../../backend/gathering_types.js" */
/** @import {LiveGathering} from "./live_gathering.js" */

import { linkButton, withQuery, withWayBack } from "../../app/links.js";
import { go } from "../../app/router.js";
import { button, stack } from "../../kit/buttons.js";
import { toggle } from "../../kit/fields.js";
import { saveFile } from "../../kit/files.js";
import { _ } from "../../kit/i18n.js";
import { whileOpen } from "../../kit/lifetime.js";
import { askFirst, closeSheet, openSheet, toastReason } from "../../kit/sheet.js";
import { nameOf } from "../players/characters.js";
import { joiningWords } from "../players/joining.js";
import { openSettings } from "../settings/settings.js";
import { gatherings } from "./live_gathering.js";
import { askToWithdraw } from "./organiser_sheets.js";
import { joinForm } from "./own_card.js";
import { showPrivateLink } from "./private_link.js";
import { hidingWords } from "./wording.js";

/** @type {(live: LiveGathering, which: FileName) => Promise<unknown>} */
export function download({ id }, which) {
  closeSheet();
  return whileOpen(gatherings().file(id, which)).then(({ name, text }) => saveFile(name, text), toastReason);
}

/** @param {LiveGathering} live */
export const downloadButtons = (live) => [
  button("download", _("Standings as CSV"), () => download(live, "standings.csv")),
  button("download", _("All finished games"), () => download(live, "games")),
];

/**
 * @param {Game} game
 * @param {LiveGathering} live
 */
export function openMenu(game, live) {
  const { id, organiser, you, yours, players, finished, options, hide_standings: hidden } = live.latest;
  const playing = yours.filter((player) => players[player].status !== "out");
  const join = () => openSheet(joiningWords(), joinForm(live));
  const remove = () =>
    askFirst(
      _("Delete this gathering?"),
      _("Its standings are lost. The players keep their own games."),
      _("Delete"),
      () => whileOpen(gatherings().remove(id)).then(() => go("/"), toastReason),
    );
  const rules = withQuery(`/rules/${game.name}`, game.rewriteRules ? options : {});
  openSheet(
    _("Menu"),
    stack(
      linkButton("book", _("Rules"), withWayBack(rules, `/g/${id}`)),
      button("sliders", _("Settings"), openSettings),
      !finished && you === null && organiser && button("person", _("Play too"), join),
      !finished &&
        you !== null &&
        !playing.length &&
        button("person", _("Ask to play again"), () => askBack(live)),
      !finished &&
        playing.map((player) =>
          playing.length > 1
            ? button("flag", _("{name} leaves", { name: nameOf(players, player) }), () =>
                askToWithdraw(live, player),
              )
            : button("flag", _("Leave the gathering"), () => askToWithdraw(live, player)),
        ),
      organiser && button("link", _("The organiser's private link"), () => showPrivateLink(live)),
      organiser && button("trash", _("Delete this gathering"), remove),
    ),
    organiser &&
      toggle(hidingWords(live.latest.is_lesson), hidden, (on) =>
        live.command(on ? "hide_standings" : "show_standings"),
      ),
  );
}

/** @param {LiveGathering} live */
function askBack({ id }) {
  closeSheet();
  return whileOpen(gatherings().join(id, { name: "", animal: "", help: "show" })).catch(toastReason);
}
