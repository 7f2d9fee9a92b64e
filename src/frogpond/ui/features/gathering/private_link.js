/** The organiser's private link: their way back, should this device lose its keys. */

/** @import {LiveGathering} from "./live_gathering.js" */

import { button, buttonRow } from "../../kit/buttons.js";
import { saveFile } from "../../kit/files.js";
import { _ } from "../../kit/i18n.js";
import { whileOpen } from "../../kit/lifetime.js";
import { openSheet, toastReason } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { invitation } from "../seats/link_sheet.js";
import { gatherings } from "./live_gathering.js";

const TITLE = _("The organiser's private link");
const PURPOSE = _("Whoever opens this link is an organiser too. Keep it, to come back from any device.");

/** @param {LiveGathering} live */
const privateLink = ({ id }) => whileOpen(gatherings().invite(id, true));

/** @param {LiveGathering} live */
export const showPrivateLink = (live) =>
  privateLink(live).then(
    (found) =>
      openSheet(
        TITLE,
        () => invitation(found, PURPOSE),
        !live.latest.link_kept && button("check", _("I have kept it"), () => live.command("keep_link"), "go"),
      ),
    toastReason,
  );

/** @param {LiveGathering} live */
const savePrivateLink = (live) =>
  privateLink(live).then(({ url }) => {
    // First, because a command closes any sheet, and on iOS saving opens one.
    const noted = live.command("keep_link");
    saveFile("frogpond-organiser.txt", `${[live.latest.name, PURPOSE, url].filter(Boolean).join("\n")}\n`);
    return noted;
  }, toastReason);

/**
 * It stays until the link is kept. It does not show the link, since a class may be scanning this screen.
 * @param {LiveGathering} live
 */
export const keepLinkPanel = (live) =>
  !live.latest.link_kept &&
  !live.latest.finished &&
  h(
    "section",
    { id: "keep-link", class: "panel stack" },
    h("h2", {}, _("First, keep your private link")),
    h(
      "p",
      {},
      _("If you lose this device or its data, that link is your only way back in as the organiser."),
    ),
    buttonRow(
      button("download", _("Save it as a file"), () => savePrivateLink(live), "go"),
      button("link", _("Show it"), () => showPrivateLink(live)),
    ),
  );
