/** Inviting others, and coming to the table: to an open seat, or back to one's own. */

/** @import {Place, Snapshot} from "../../backend/types.js" */
/** @import {LiveTable} from "../table/live_table.js" */

import { keepAddress } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { button, stack, tile } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { closeSheet, closing, openSheet, toastReason } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { roster } from "../../storage/device.js";
import { faceOf, nameOf } from "../players/characters.js";
import { joiningChoices, joiningWords } from "../players/joining.js";
import { centredTiles } from "../players/pickers.js";
import { sittersAt } from "../players/sitters.js";
import { invitation, showLink } from "./link_sheet.js";
import { comeBack, isAway, owners } from "./lost_seat.js";

/** @param {Snapshot} snapshot */
export const hasOpenSeat = ({ places, next }) => !next && places.some((place) => place.kind === "open");

/** @param {Place} place Whether this device can say that the seat is its own. */
const canReturnTo = ({ commands }) => commands.includes("claim") || commands.includes("restart");

/** @param {Snapshot} snapshot Whether a device with no seat could get one, here or at a new table. */
export const canSitDown = (snapshot) =>
  snapshot.places.every(({ yours }) => !yours) &&
  !snapshot.claim?.yours &&
  (hasOpenSeat(snapshot) || snapshot.places.some(canReturnTo));

/**
 * Whether to ask a visitor who they are. A seat that looks connected may be held by their own dead socket, so a
 * device that has sat here is always asked.
 * @param {Snapshot} snapshot
 */
export function mayHaveComeToPlay(snapshot) {
  const { id, outcome, places } = snapshot;
  const missed = places.some((place) => isAway(place) || (place.former && !place.former.yours));
  const satHere = sittersAt(id) !== undefined && !places.some(({ former }) => former?.yours);
  return canSitDown(snapshot) && (hasOpenSeat(snapshot) || (!outcome && (missed || satHere)));
}

/** @param {LiveTable} table */
export async function openInvite(table) {
  const toPlay = hasOpenSeat(table.latest);
  const link = await backend.invite(table.id, toPlay ? undefined : "watch");
  const howToSend = link.reachable ? _("Scan the code or send the link. Nobody needs an account.") : "";
  openSheet(toPlay ? _("Invite a player") : _("Invite someone to watch"), () =>
    toPlay && !hasOpenSeat(table.latest) ? null : invitation(link, howToSend),
  );
}

/** @param {string} id The table's. */
export async function shareReplay(id) {
  showLink(
    _("Share this game"),
    await backend.linkTo(`/t/${id}/replay`),
    _("Anyone with the link can watch."),
  );
}

/** @type {(table: LiveTable, seat: number) => Promise<void>} */
export async function openSeatLink(table, seat) {
  const { places } = table.latest;
  const name = nameOf(places, seat);
  showLink(
    [faceOf(places, seat), _("{name}'s private link", { name })],
    await backend.invite(table.id, seat),
    _("Whoever opens this link plays as {name}. Keep it, to come back from any device.", { name }),
  );
}

/** @param {LiveTable} table */
export function openJoin(table) {
  const guestChoices = joiningChoices((guest) => {
    const { places } = table.latest;
    // A newcomer is kept out of a seat that someone may come back to, while there is another.
    const unused = places.findIndex(({ kind, former }) => kind === "open" && !former);
    backend.join(table.id, { ...guest, place: unused < 0 ? undefined : unused }).catch(toastReason);
  });
  const isOpen = hasOpenSeat(table.latest);
  const title = isOpen ? joiningWords() : _("Is one of these you?");
  const choices = () => {
    const snapshot = table.latest;
    if (!canSitDown(snapshot) || hasOpenSeat(snapshot) !== isOpen) return null;
    const taken = owners(snapshot.places).map(({ animal }) => animal);
    const own = snapshot.places.flatMap((_place, seat) => returnTile(table, seat, !isOpen) || []);
    return stack(
      isOpen && guestChoices(taken),
      isOpen && own.length > 0 && h("h3", {}, _("Is one of these you?")),
      own.length > 0 && centredTiles(own),
    );
  };
  const watch = closing(() => keepAddress(`/t/${table.id}#watch`));
  openSheet(title, choices, button("eye", _("Just watch"), watch));
  speak(title);
}

/**
 * The face of a player who could be coming back, if this seat has one.
 * @param {LiveTable} table
 * @param {number} seat
 * @param {boolean} evenIfConnected A device whose cookie was cleared may still have the table open.
 */
function returnTile(table, seat, evenIfConnected) {
  const { places } = table.latest;
  const { kind, former, connected } = places[seat];
  const freed = kind === "open" ? former : null;
  const claimable = canReturnTo(places[seat]) && (evenIfConnected || kind === "bot" || !connected);
  if (!freed && !claimable) return null;
  const sit = () => {
    closeSheet();
    if (!freed) return comeBack(table, seat);
    const { name, animal, help } = freed;
    const guest = { name, animal, help, player: freed.player || roster.current, place: seat };
    return backend.join(table.id, guest).catch(toastReason);
  };
  const people = owners(places);
  return tile(
    faceOf(people, seat),
    nameOf(people, seat),
    sit,
    { key: seat, "data-seat": seat },
    h("small", {}, _("That's me")),
  );
}
