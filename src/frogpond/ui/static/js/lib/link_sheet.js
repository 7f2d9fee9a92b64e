/** A sheet that hands a link on: to copy, to share or to scan. */

/** @import {Invitation} from "../backend/backend.js" */

import { button, h } from "./dom.js";
import { _ } from "./i18n.js";
import { openSheet } from "./sheet.js";

export const ONLY_HERE = _(
  "This link works only on this computer. For other devices, start Frogpond with --lan.",
);

/**
 * @param {string} title
 * @param {Invitation} link
 * @param {string} explanation
 */
export const showLink = (title, link, explanation) => openSheet(title, invitation(link, explanation));

/**
 * @param {Invitation} invitation
 * @param {string} explanation What the link does, or nothing.
 */
export function invitation({ url, reachable, qrCode }, explanation) {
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
  return h(
    "div",
    { class: "invite" },
    reachable && qrCode && h("img", { class: "qr", src: qrCode, alt: _("QR code of the link") }),
    h(
      "div",
      { class: "stack" },
      explanation !== "" && h("p", {}, explanation),
      !reachable && h("p", {}, ONLY_HERE),
      link,
      copy,
      "share" in navigator && button("upload", _("Share"), () => navigator.share({ url }).catch(() => {})),
    ),
  );
}
