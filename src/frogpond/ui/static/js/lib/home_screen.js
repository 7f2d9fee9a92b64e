/**
 * Safari on iOS deletes a site's storage after a week with no visit, and spares an app on the Home Screen. That
 * app starts with storage of its own, so whatever Safari already holds has to be taken there in a file.
 */

import { MOST_BYTES } from "../storage/files.js";
import { restoreFile, saveBackup } from "./backup_sheet.js";
import { button, fill, h, icon } from "./dom.js";
import { chooseFileButton, isApp } from "./files.js";
import { _ } from "./i18n.js";
import { usedPlayers } from "./player.js";
import { openSheet, problemLine } from "./sheet.js";
import { recall, remember } from "./storage.js";

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = () => "standalone" in navigator && navigator.maxTouchPoints > 1;

/** @param {boolean} [hasGames] */
function explainInSafari(hasGames = true) {
  const { line, report } = problemLine();
  const moves = hasGames || usedPlayers().length > 0;
  const steps = [
    moves && [
      _("The app starts empty, so first save what is here."),
      button("download", _("Save a backup"), () => saveBackup().catch(report)),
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
    line,
  );
}

function explainInApp() {
  const { line, report } = problemLine();
  const choose = chooseFileButton(_("Restore a backup"), MOST_BYTES, restoreFile, report);
  openSheet(
    _("Bring them from Safari"),
    h(
      "ol",
      { class: "steps-to-take" },
      h("li", {}, _("Open Frogpond in Safari. Under Settings, tap “Add to Home Screen”, and save a backup.")),
      h("li", {}, _("Come back here, and choose that file. It adds to what is here."), ...choose),
    ),
    line,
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
 * @param {HTMLElement} panel
 * @param {boolean} hasGames
 */
export function offerHomeScreen(panel, hasGames) {
  panel.hidden = !isIos() || recall("homeScreenSettled", false);
  if (panel.hidden || panel.dataset.games === `${hasGames}`) return;
  panel.dataset.games = `${hasGames}`;
  const putAway = () => {
    remember("homeScreenSettled", true);
    panel.hidden = true;
  };
  const words = isApp()
    ? _("Have you played in Safari before? Those games and players are still there.")
    : _("Safari forgets games and players after a week away. An app on the Home Screen keeps them.");
  fill(
    panel,
    h("p", {}, words),
    h("div", { class: "button-row" }, homeScreenButton(hasGames), button("close", _("No, thanks"), putAway)),
  );
}
