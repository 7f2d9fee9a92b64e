/** Inviting others, taking an open seat, and the host's say over who sits where. */

/** @import {Snapshot} from "../lib/types.js" */
/** @import {Connection} from "./connection.js" */

import { reasonOf, request } from "../lib/api.js";
import { ANIMALS, faceOf, nameOf } from "../lib/cast.js";
import { button, h } from "../lib/dom.js";
import { nameField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { animalTiles, botTiles } from "../lib/pickers.js";
import { me, rememberMe } from "../lib/player.js";
import { closeSheet, openSheet, toast } from "../lib/sheet.js";

/** @param {Snapshot} snapshot */
export const hasOpenSeat = ({ seats, outcome }) => !outcome && seats.some((seat) => seat.kind === "open");

/** @param {Connection} connection */
export async function openInvite(connection) {
  const title = hasOpenSeat(connection.latest) ? _("Invite a player") : _("Invite someone to watch");
  const sheet = await openLink(title, connection.path);
  sheet.dataset.needsOpenSeat = `${hasOpenSeat(connection.latest)}`;
}

/**
 * @param {string} title
 * @param {string} path The table's, in the API.
 * @param {string} [page] What follows the table's own address. Only that address has a QR code.
 */
export async function openLink(title, path, page = "") {
  /** @type {{url: string, reachable: boolean}} */
  const { url: address, reachable } = await request("GET", `${path}/invite`);
  const url = address + page;
  const link = h("input", {
    type: "text",
    class: "name-field",
    readonly: true,
    dir: "ltr",
    value: url,
    "aria-label": _("Link"),
  });
  const copy = button("link", _("Copy the link"), async () => {
    link.select();
    // Over plain HTTP there is no clipboard API, and only the old command works.
    const copied = await (navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    if (copied) copy.replaceChildren(...button("check", _("Copied"), () => {}).childNodes);
  });
  return openSheet(
    title,
    h(
      "div",
      { class: "invite" },
      reachable && !page && h("img", { class: "qr", src: `${path}/qr.svg`, alt: _("QR code of the link") }),
      h(
        "div",
        { class: "stack" },
        h(
          "p",
          {},
          reachable
            ? page
              ? _("Anyone with the link can watch.")
              : _("Scan the code or send the link. Nobody needs an account.")
            : _("This link works only on this computer. For other devices, start Frogpond with --lan."),
        ),
        link,
        copy,
        "share" in navigator && button("upload", _("Share"), () => navigator.share({ url }).catch(() => {})),
      ),
    ),
  );
}

/** @param {Connection} connection */
export function openJoin(connection) {
  const guest = me();
  const free = Object.keys(ANIMALS).filter((animal) =>
    connection.latest.seats.every((seat) => seat.animal !== animal),
  );
  const sit = async (/** @type {string} */ animal) => {
    closeSheet();
    rememberMe({ ...guest, animal });
    await connection.join({ ...guest, animal }).catch((error) => toast(reasonOf(error)));
  };
  const sheet = openSheet(
    _("Pick an animal to join"),
    animalTiles(free, sit),
    nameField(_("Your name"), guest.name, _("Your name, if you like"), (name) => {
      guest.name = name;
    }),
    button("eye", _("Just watch"), closeSheet),
  );
  sheet.dataset.needsOpenSeat = "true";
}

/**
 * @param {Snapshot} snapshot
 * @param {string[]} bots
 * @param {(command: string, details: {seat: number, bot?: string}) => void} command
 */
export function openSeats({ seats, commands }, bots, command) {
  const rows = seats.map(({ kind, yours, connected }, seat) => {
    const presence = connected ? _("Connected") : _("Away");
    const pickBot = () =>
      openSheet(
        _("Who takes the seat?"),
        botTiles(bots, (bot) => command("give_to_bot", { seat, bot })),
      );
    return h(
      "li",
      { class: "seat-line" },
      faceOf(seats, seat),
      h(
        "p",
        {},
        h("strong", {}, nameOf(seats, seat)),
        kind === "person" && h("small", {}, yours ? _("On this device") : presence),
      ),
      h(
        "div",
        { class: "button-row" },
        button("robot", _("Give to the computer"), pickBot),
        kind !== "open" &&
          commands.includes("free_seat") &&
          button("link", _("Free the seat"), () => command("free_seat", { seat })),
      ),
    );
  });
  openSheet(_("Seats"), h("ul", { class: "stack" }, ...rows));
}
