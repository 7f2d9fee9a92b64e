/** A live table: the stage, joined to the backend and to everything around the game. */

/** @import {Screen} from "../../app/types.js" */
/** @import {CommandDetails, Snapshot} from "../../backend/types.js" */

import { onMenu, showWayBack } from "../../app/frame.js";
import { go, keepAddress, reopen } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { art, icon } from "../../kit/art.js";
import { roundButton } from "../../kit/buttons.js";
import { byId, make } from "../../kit/elements.js";
import { toggle } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { screenController } from "../../kit/lifetime.js";
import { closeSheet, toast, toastReason } from "../../kit/sheet.js";
import { fill, redraw, show } from "../../kit/view.js";
import { recall, remember } from "../../storage/device.js";
import { gatheringOf } from "../gathering/own_gathering.js";
import { noteGame } from "../home/shared_games.js";
import { playMessage } from "../message/at_table.js";
import { MoveList } from "../move_list/move_list.js";
import { noteHelp, seatPlayers } from "../players/sitters.js";
import { canSitDown, hasOpenSeat, mayHaveComeToPlay, openInvite, openJoin } from "../seats/guests.js";
import { isAway } from "../seats/lost_seat.js";
import { SeatsSheet } from "../seats/seats_sheet.js";
import { Stage } from "../stage/stage.js";
import { Ending } from "./ending.js";
import { mayHaveLostSeat, returnToGathering, tellWayBack } from "./gathering_return.js";
import { LiveTable } from "./live_table.js";
import { openMenu } from "./menu.js";
import { OfferBar } from "./offers.js";
import { countProgress } from "./progress.js";
import { openReactions, showReaction } from "./reactions.js";

/** @param {Screen<{snapshot: Snapshot, bots: string[]}>} screen */
export function open({ data: { snapshot: first, bots }, address, game, signal }) {
  /** @type {AbortController | undefined} */
  let hintSearch;
  /** @type {MoveList | null} */
  let moveList = null;
  const gameTitle = document.title;
  let isThinking = false;
  let knownNext = first.next;

  const table = new LiveTable(
    first,
    {
      snapshot(snapshot) {
        // A next game that had begun before this screen opened is not followed, or Back could never stay here.
        if (snapshot.next && snapshot.next !== knownNext) go(`/t/${snapshot.next}`);
        knownNext = snapshot.next;
        if (snapshot.version !== stage.snapshot.version) hintSearch?.abort();
        offerBar.show(snapshot, table.commanding > 0);
        moveList?.follow(snapshot);
        const relieved = snapshot.places.some(({ kind, former }) => kind === "bot" && former?.yours);
        if (relieved || snapshot.actions < stage.present.actions) noteHelp(snapshot.id);
        seatPlayers(snapshot);
        noteGame(snapshot);
        stage.push(snapshot);
        redraw();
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
  noteGame(first);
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
    if (stage.busy || isThinking) return;
    isThinking = true;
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
      isThinking = false;
    }
  }

  /** @param {boolean} on */
  function switchMoveList(on) {
    remember("moveList", on);
    moveList?.close();
    moveList = on ? new MoveList(stage, table, game.labelOf) : null;
  }

  // The buttons change only while the stage is at rest, so that they give no move away.
  let resting = first;
  const isSeated = () => resting.places.some((seat) => seat.yours);
  const [tools, barTools] = [make("span", { class: "contents" }), make("span", { class: "contents" })];
  byId("tools").prepend(tools);
  byId("mute").before(barTools);
  show(tools, () => {
    const { places, commands, legal_actions: legal, outcome, to_move: turn, hints } = resting;
    const sit = () => (first.in_gathering ? tellWayBack() : openJoin(table));
    const isHeldUp = turn !== null && isAway(places[turn]) && places[turn].commands.includes("give_to_bot");
    return [
      (canSitDown(resting) || mayHaveLostSeat(resting)) && roundButton("person", _("Take a seat"), sit, "go"),
      isHeldUp && roundButton("people", _("Go on without them"), () => seatsSheet.open()),
      game.tableTool?.(resting),
      commands.includes("undo") && roundButton("undo", _("Undo"), () => command("undo")),
      hints &&
        isSeated() &&
        !outcome &&
        roundButton("bulb", _("Hint"), hint, isThinking ? "thinking" : "", { disabled: !legal.length }),
    ];
  });
  show(barTools, () => [
    hasOpenSeat(resting) &&
      (isSeated() || resting.host) &&
      roundButton("link", _("Invite a player"), () => openInvite(table).catch(toastReason), "go"),
    isSeated() &&
      resting.places.some((seat) => seat.kind === "person" && !seat.yours && !seat.by_message) &&
      roundButton(art("faces", "react-laugh"), _("Send a picture"), () =>
        openReactions((picture) => backend.react(table.id, picture)),
      ),
  ]);

  stage.onRest((snapshot) => {
    resting = snapshot;
    document.title = snapshot.legal_actions.length
      ? _("Your turn · {title}", { title: gameTitle })
      : gameTitle;
    redraw();
    ending.show(snapshot);
  });

  const moveListSwitch = () => toggle(_("Move list"), moveList !== null, switchMoveList);
  onMenu(() => openMenu(game, stage, table, seatsSheet, command, moveListSwitch));
  const gathering = first.gathering ?? gatheringOf.get(first.id);
  if (gathering) showWayBack(`/g/${gathering}`, _("Back to the gathering"));
  if (recall("moveList", false)) moveList = new MoveList(stage, table, game.labelOf);
  returnToGathering(stage, signal);
  countProgress(stage, game, signal);
  stage.start();
  table.watch(signal);
  playMessage(first.id, address).catch(toastReason);

  const [publicAddress, key] = address.split("#seat=");
  if (key !== undefined && backend.isShared(first.id)) {
    // Whatever is in the location bar is soon passed on, as the table's link.
    keepAddress(publicAddress);
    table.returnToSeat(key).catch(toastReason);
  } else if (first.host) {
    if (hasOpenSeat(first) && !first.outcome) openInvite(table).catch(toastReason);
  } else if (!address.endsWith("#watch") && mayHaveComeToPlay(first)) openJoin(table);
}
