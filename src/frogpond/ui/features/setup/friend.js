/** Playing with someone on another device: by link if there is a server, and otherwise by message if the game allows. */

/** @import {Game} from "../../app/types.js" */

import { backend } from "../../backend/backend.js";
import { icon } from "../../kit/art.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";

/** @param {Game} game */
export const canInvite = (game) => backend.playsByLink || !game.hasSecrets;

export const friendWords = () => (backend.playsByLink ? _("A friend, by link") : _("A friend, by message"));

export const serverNote = () =>
  h(
    "p",
    { class: "server-note" },
    icon("link"),
    h(
      "span",
      {},
      _("For grown-ups: to play this on several devices, ask whoever set up this site to add a server."),
    ),
  );
