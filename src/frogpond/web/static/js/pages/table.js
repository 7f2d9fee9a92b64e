/** A live table: the stage, joined to the server and to everything around the game. */

/** @import {Snapshot} from "../lib/types.js" */

import { reasonOf } from "../lib/api.js";
import { art, byId, embedded, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { wireBar } from "../lib/settings.js";
import { closeSheet, toast } from "../lib/sheet.js";
import { Connection } from "../table/connection.js";
import { Ending } from "../table/ending.js";
import { hasOpenSeat, openInvite, openJoin } from "../table/guests.js";
import { openMenu } from "../table/menu.js";
import { showOffer } from "../table/offers.js";
import { openReactions, showReaction } from "../table/reactions.js";
import { Stage, sceneFor } from "../table/stage.js";

/** @type {{snapshot: Snapshot, bots: string[]}} */
const { snapshot: first, bots } = embedded();
const gameTitle = document.title;

const connection = new Connection(first, {
  snapshot(snapshot) {
    // Only a next game that begins while we watch is followed, or the way back here would be barred.
    if (snapshot.next && !first.next) location.assign(`/t/${snapshot.next}`);
    if (!hasOpenSeat(snapshot) && document.querySelector("[data-needs-open-seat=true]")) closeSheet();
    showOffer(snapshot, command);
    stage.push(snapshot);
  },
  reaction: (seat, picture) => showReaction(stage, seat, picture),
  status(online) {
    byId("offline").hidden = online;
  },
  gone: () => location.reload(),
});
const stage = new Stage(await sceneFor(first.game), first, connection);
const ending = new Ending(first, command);

/** @param {unknown} error */
const report = (error) => toast(reasonOf(error));

/**
 * @param {string} name
 * @param {{seat?: number, bot?: string, version?: number}} [details]
 */
function command(name, details) {
  closeSheet();
  connection.command(name, details).catch(report);
}

async function hint() {
  if (stage.busy || hintButton.classList.contains("thinking")) return;
  hintButton.classList.add("thinking");
  if (!stage.snapshot.bots_ready)
    stage.say(_("The owl who gives hints is waking up. The first time takes a minute."));
  try {
    const { action, version } = await connection.hint();
    if (version !== stage.snapshot.version || stage.busy) return;
    stage.scene.suggest(action);
  } catch (error) {
    report(error);
  } finally {
    hintButton.classList.remove("thinking");
  }
}

const undoButton = roundButton("undo", _("Undo"), () => command("undo"));
const hintButton = roundButton("bulb", _("Hint"), hint);
const inviteButton = roundButton(
  "link",
  _("Invite a player"),
  () => openInvite(connection).catch(report),
  "go",
);
const reactButton = roundButton("star", _("Send a picture"), () =>
  openReactions((picture) => connection.react(picture)),
);
reactButton.replaceChildren(art("faces", "react-laugh"));
byId("tools").prepend(undoButton, hintButton);
byId("mute").before(inviteButton, reactButton);

stage.onRest((snapshot) => {
  const { seats, commands, legal_actions: legal, outcome } = snapshot;
  const seated = seats.some((seat) => seat.yours);
  undoButton.hidden = !commands.includes("undo");
  hintButton.hidden = !snapshot.hints || !seated || outcome !== null;
  hintButton.disabled = legal.length === 0;
  inviteButton.hidden = !hasOpenSeat(snapshot) || !(seated || snapshot.host);
  reactButton.hidden = !seated || seats.every((seat) => seat.yours || seat.kind !== "person");
  document.title = legal.length ? _("Your turn · {title}", { title: gameTitle }) : gameTitle;
  ending.show(snapshot);
});

wireBar(() => openMenu(stage, connection, bots, command));
showOffer(first, command);
stage.start();
connection.start();

if (hasOpenSeat(first)) {
  if (first.host) openInvite(connection).catch(report);
  else if (!first.seats.some((seat) => seat.yours)) openJoin(connection);
}
