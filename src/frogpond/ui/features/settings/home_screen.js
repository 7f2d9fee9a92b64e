/**
 * Safari on iOS deletes a site's storage after a week with no visit, and spares an app on the Home Screen. That
 * app starts with storage of its own, so whatever Safari already holds has to be taken there in a file.
 */

import { icon } from "../../kit/art.js";
import { button, buttonRow } from "../../kit/buttons.js";
import { chooseFileButton, isApp } from "../../kit/files.js";
import { _ } from "../../kit/i18n.js";
import { openSheet, tellInSheet } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { recall, remember } from "../../storage/device.js";
import { MOST_BYTES } from "../../storage/files.js";
import { restoreFile, saveBackup } from "../files/backup_sheet.js";
import { usedPlayers } from "../players/player.js";

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = () => "standalone" in navigator && navigator.maxTouchPoints > 1;

/** @param {boolean} [hasGames] */
function explainInSafari(hasGames = true) {
  const moves = hasGames || usedPlayers().length > 0;
  const steps = [
    moves && [
      _("The app starts empty, so first save what is here."),
      button("download", _("Save a backup"), () => saveBackup().catch(tellInSheet)),
    ],
    [h("span", {}, icon("upload"), " ", _("Tap Safari's Share button, and then “Add to Home Screen”."))],
    [
      moves
        ? _("Open Frogpond from its new icon, tap “Bring them from Safari”, and choose that file.")
        : _("From now on, open Frogpond from its new icon."),
    ],
  ];
  openSheet(
    _("Add to Home Screen"),
    h("ol", { class: "steps-to-take" }, ...steps.map((step) => step && h("li", {}, ...step))),
  );
}

function explainInApp() {
  const choose = chooseFileButton(_("Restore a backup"), MOST_BYTES, restoreFile);
  openSheet(
    _("Bring them from Safari"),
    h(
      "ol",
      { class: "steps-to-take" },
      h("li", {}, _("Open Frogpond in Safari. Under Settings, tap “Add to Home Screen”, and save a backup.")),
      h("li", {}, _("Come back here, and choose that file. It adds to what is here."), ...choose),
    ),
  );
}

/** @param {boolean} [hasGames] On iOS, the button that leads through this side's steps. */
export function homeScreenButton(hasGames) {
  if (!isIos()) return null;
  return isApp()
    ? button("upload", _("Bring them from Safari"), explainInApp)
    : button("phone", _("Add to Home Screen"), () => explainInSafari(hasGames));
}

/**
 * It is made from the first visit on, until an adult puts it away. The settings keep its button.
 * @param {boolean} hasGames
 */
export function homeScreenOffer(hasGames) {
  if (!isIos() || recall("homeScreenSettled", false)) return null;
  const words = isApp()
    ? _("Have you played in Safari before? Those games and players are still there.")
    : _("Safari forgets games and players after a week away. An app on the Home Screen keeps them.");
  const putAway = button("close", _("No, thanks"), () => remember("homeScreenSettled", true));
  return h(
    "aside",
    { class: "panel stack" },
    h("p", {}, words),
    buttonRow(homeScreenButton(hasGames), putAway),
  );
}
