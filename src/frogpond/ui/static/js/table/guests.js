/** Inviting others, and coming to the table: to an open seat, or back to one's own. */

/** @import {Place, Snapshot} from "../backend/types.js" */
/** @import {LiveTable} from "./live_table.js" */

import { backend } from "../backend/backend.js";
import { faceOf, nameOf } from "../lib/characters.js";
import { button, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { joiningChoices, joiningWords } from "../lib/joining.js";
import { showLink } from "../lib/link_sheet.js";
import { closeSheet, toastReason } from "../lib/sheet.js";
import { roster } from "../lib/storage.js";
import { speak } from "../lib/voice.js";
import { openLiveSheet } from "./live_sheet.js";
import { comeBack, owners } from "./lost_seat.js";

/** @param {Snapshot} snapshot */
export const hasOpenSeat = ({ places, next }) => !next && places.some((place) => place.kind === "open");

/** @param {Place} place Whether this device can say that the seat is its own. */
const canReturnTo = ({ commands }) => commands.includes("claim") || commands.includes("restart");

/** @param {Snapshot} snapshot Whether a device with no seat could get one, here or at a new table. */
export const canSitDown = (snapshot) =>
  snapshot.places.every(({ yours }) => !yours) &&
  !snapshot.claim?.yours &&
  (hasOpenSeat(snapshot) || snapshot.places.some(canReturnTo));

/** @param {LiveTable} table */
export async function openInvite(table) {
  const title = hasOpenSeat(table.latest) ? _("Invite a player") : _("Invite someone to watch");
  const sheet = await openLink(title, table.id);
  sheet.dataset.needsOpenSeat = `${hasOpenSeat(table.latest)}`;
}

/**
 * @param {string} title
 * @param {string} id The table's.
 * @param {string} [page] What follows the table's own address. Only that address has a QR code.
 */
export async function openLink(title, id, page = "") {
  const invitation = await backend.invite(id);
  const howToSend = invitation.reachable ? _("Scan the code or send the link. Nobody needs an account.") : "";
  if (!page) return showLink(title, invitation, howToSend);
  const toPage = { ...invitation, url: invitation.url + page, qrCode: "" };
  return showLink(title, toPage, _("Anyone with the link can watch."));
}

/**
 * @param {LiveTable} table
 * @param {number} seat
 */
export async function openSeatLink(table, seat) {
  const { places } = table.latest;
  const name = nameOf(places, seat);
  const sheet = showLink(
    _("{name}'s private link", { name }),
    await backend.invite(table.id, seat),
    _("Whoever opens this link plays as {name}. Keep it, to come back from any device.", { name }),
  );
  sheet.querySelector("h2")?.before(faceOf(places, seat));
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
  /** @param {Snapshot} snapshot */
  const choices = (snapshot) => {
    if (!canSitDown(snapshot) || hasOpenSeat(snapshot) !== isOpen) return null;
    const taken = owners(snapshot.places).map(({ animal }) => animal);
    const own = snapshot.places.flatMap((_place, seat) => returnTile(table, seat, !isOpen) || []);
    return [
      ...(isOpen ? guestChoices(taken) : []),
      isOpen && own.length > 0 && h("h3", {}, _("Is one of these you?")),
      own.length > 0 && h("div", { class: "tiles centred" }, ...own),
    ];
  };
  openLiveSheet(table, title, choices, button("eye", _("Just watch"), closeSheet));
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
  return h(
    "button",
    { type: "button", class: "tile", "data-seat": seat, onclick: sit },
    faceOf(owners(places), seat),
    nameOf(owners(places), seat),
    h("small", {}, _("That's me")),
  );
}
