/** A live table: the stage, joined to the backend and to everything around the game. */

/** @import {Screen} from "../app/types.js" */
/** @import {CommandDetails, Snapshot} from "../backend/types.js" */

import { screenController } from "../app/lifetime.js";
import { go, keepAddress, reopen } from "../app/router.js";
import { backend } from "../backend/backend.js";
import { MoveList } from "../history/move_list.js";
import { art, byId, fill, icon, roundButton } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { wireBar } from "../lib/settings.js";
import { closeSheet, toast, toastReason } from "../lib/sheet.js";
import { recall, remember } from "../lib/storage.js";
import { Ending } from "../table/ending.js";
import { mayHaveLostSeat, returnToGathering, tellWayBack } from "../table/gathering_return.js";
import { canSitDown, hasOpenSeat, openInvite, openJoin } from "../table/guests.js";
import { LiveTable } from "../table/live_table.js";
import { openMenu } from "../table/menu.js";
import { OfferBar } from "../table/offers.js";
import { countProgress } from "../table/player_progress.js";
import { openReactions, showReaction } from "../table/reactions.js";
import { isAway, SeatsSheet } from "../table/seats_sheet.js";
import { noteHelp, seatPlayers } from "../table/sitters.js";
import { Stage } from "../table/stage.js";

/** @param {Screen<{snapshot: Snapshot, bots: string[]}>} screen */
export function open({ data: { snapshot: first, bots }, address, game, signal }) {
  /** @type {AbortController | undefined} */
  let hintSearch;
  /** @type {MoveList | null} */
  let moveList = null;
  const gameTitle = document.title;
  let knownNext = first.next;

  const table = new LiveTable(
    first,
    {
      snapshot(snapshot) {
        // A next game that had begun before this screen opened is not followed, or Back could never stay here.
        if (snapshot.next && snapshot.next !== knownNext) go(`/t/${snapshot.next}`);
        knownNext = snapshot.next;
        if (!hasOpenSeat(snapshot) && document.querySelector("[data-needs-open-seat=true]")) closeSheet();
        if (snapshot.version !== stage.snapshot.version) hintSearch?.abort();
        offerBar.show(snapshot, table.commanding > 0);
        moveList?.follow(snapshot);
        const relieved = snapshot.places.some(({ kind, former }) => kind === "bot" && former?.yours);
        if (relieved || snapshot.actions < stage.present.actions) noteHelp(snapshot.id);
        seatPlayers(snapshot);
        stage.push(snapshot);
      },
      reaction: (seat, picture) => showReaction(stage, seat, picture),
      status(online) {
        byId("offline").hidden = online;
      },
      unsent(what) {
        const words = { move: _("Your move is waiting to be sent…"), command: _("Waiting to be sent…") };
        fill(
          byId("offline"),
          icon("offline"),
          what && icon("upload"),
          what ? words[what] : _("Reconnecting…"),
        );
      },
      gone: reopen,
    },
    game.hasSecrets,
  );
  seatPlayers(first);
  const stage = new Stage(game.Scene, first, table);
  const ending = new Ending(game, first, command, () => followNext().catch(toastReason));
  const seatsSheet = new SeatsSheet(table, bots, command);
  const offerBar = new OfferBar(first, command, seatsSheet);

  /**
   * @param {string} name
   * @param {CommandDetails} [details]
   */
  function command(name, details) {
    closeSheet();
    return table.command(name, details).catch(toastReason);
  }

  /** It may have been deleted since this screen opened, and then a new one is offered in its place. */
  async function followNext() {
    await table.refresh();
    if (table.latest.next) await go(`/t/${table.latest.next}`);
    else toast(_("That game has been deleted. You can start another."));
  }

  async function hint() {
    if (stage.busy || hintButton.classList.contains("thinking")) return;
    hintButton.classList.add("thinking");
    if (!stage.snapshot.bots_ready)
      stage.say(_("The owl who gives hints is waking up. The first time takes a minute."));
    hintSearch = screenController();
    try {
      const { action, version } = await backend.hint(table.id, hintSearch.signal);
      if (version !== stage.snapshot.version || stage.busy || stage.lookingBack) return;
      noteHelp(table.id);
      stage.scene.suggest(action);
    } catch (error) {
      if (!hintSearch.signal.aborted) toastReason(error);
    } finally {
      hintButton.classList.remove("thinking");
    }
  }

  /** @param {boolean} on */
  function switchMoveList(on) {
    remember("moveList", on);
    moveList?.close();
    moveList = on ? new MoveList(stage, table) : null;
  }

  const undoButton = roundButton("undo", _("Undo"), () => command("undo"));
  const hintButton = roundButton("bulb", _("Hint"), hint);
  const inviteButton = roundButton(
    "link",
    _("Invite a player"),
    () => openInvite(table).catch(toastReason),
    "go",
  );
  const reactButton = roundButton("star", _("Send a picture"), () =>
    openReactions((picture) => backend.react(table.id, picture)),
  );
  reactButton.replaceChildren(art("faces", "react-laugh"));
  byId("tools").prepend(undoButton, hintButton);
  const sitButton = roundButton(
    "person",
    _("Take a seat"),
    () => (first.in_gathering ? tellWayBack() : openJoin(table)),
    "go",
  );
  const awayButton = roundButton("people", _("Go on without them"), () => seatsSheet.open());
  byId("tools").prepend(sitButton, awayButton);
  byId("mute").before(inviteButton, reactButton);

  stage.onRest((snapshot) => {
    const { places: seats, commands, legal_actions: legal, outcome, to_move: turn } = snapshot;
    const seated = seats.some((seat) => seat.yours);
    undoButton.hidden = !commands.includes("undo");
    hintButton.hidden = !snapshot.hints || !seated || outcome !== null;
    hintButton.disabled = legal.length === 0;
    inviteButton.hidden = !hasOpenSeat(snapshot) || !(seated || snapshot.host);
    sitButton.hidden = !canSitDown(snapshot) && !mayHaveLostSeat(snapshot);
    awayButton.hidden =
      turn === null || !isAway(seats[turn]) || !seats[turn].commands.includes("give_to_bot");
    reactButton.hidden = !seated || seats.every((seat) => seat.yours || seat.kind !== "person");
    document.title = legal.length ? _("Your turn · {title}", { title: gameTitle }) : gameTitle;
    ending.show(snapshot);
  });

  wireBar(() =>
    openMenu(
      game,
      stage,
      table,
      seatsSheet,
      command,
      toggle(_("Move list"), moveList !== null, switchMoveList),
    ),
  );
  if (recall("moveList", false)) moveList = new MoveList(stage, table);
  returnToGathering(stage, signal);
  countProgress(stage, game, signal);
  stage.start();
  table.watch(signal);

  const [publicAddress, key] = address.split("#seat=");
  if (key !== undefined && backend.playsByLink) {
    // Whatever is in the location bar is soon passed on, as the table's link.
    keepAddress(publicAddress);
    table.returnToSeat(key).catch(toastReason);
  } else if (first.host) {
    if (hasOpenSeat(first) && !first.outcome) openInvite(table).catch(toastReason);
  } else if (canSitDown(first) && (hasOpenSeat(first) || (!first.outcome && first.places.some(isAway)))) {
    openJoin(table);
  }
}
