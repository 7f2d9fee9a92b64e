/** Handing a link on: to copy, to share or to scan. */

/** @import {Invitation} from "../../backend/backend.js" */

import { button, stack } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { openSheet } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";

export const ONLY_HERE = _(
  "This link works only on this computer. For other devices, start Frogpond with --lan.",
);

/** @type {WeakSet<Invitation>} */
const copied = new WeakSet();

/** @type {(title: Parameters<typeof openSheet>[0], link: Invitation, explanation: string) => void} */
export const showLink = (title, link, explanation) => openSheet(title, () => invitation(link, explanation));

/**
 * @param {Invitation} link
 * @param {string} explanation What the link does, or nothing.
 */
export function invitation(link, explanation) {
  const { url, reachable, qrCode } = link;
  /** @param {any} event */
  async function copy({ currentTarget }) {
    currentTarget.previousElementSibling.select();
    // Over plain HTTP there is no clipboard API, and only the old command works.
    const written = navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    if (await (written ?? document.execCommand("copy"))) copied.add(link);
  }
  const [picture, label] = copied.has(link) ? ["check", _("Copied")] : ["link", _("Copy the link")];
  return h(
    "div",
    { class: "invite" },
    reachable && qrCode && h("img", { class: "qr", src: qrCode, alt: _("QR code of the link") }),
    stack(
      explanation && h("p", {}, explanation),
      !reachable && h("p", {}, ONLY_HERE),
      h("input", {
        type: "text",
        class: "name-field",
        readonly: true,
        dir: "ltr",
        value: url,
        "aria-label": _("Link"),
      }),
      button(picture, label, copy, "", { key: "copy" }),
      "share" in navigator && button("upload", _("Share"), () => navigator.share({ url }).catch(() => {})),
    ),
  );
}
