/** This device's settings. */

import { reloadApp } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { icon } from "../../kit/art.js";
import { button } from "../../kit/buttons.js";
import { byId, embedded } from "../../kit/elements.js";
import { choice, toggle } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { openSheet } from "../../kit/sheet.js";
import { noVoiceNote } from "../../kit/voice.js";
import { recall, remember } from "../../storage/device.js";
import { openBackup } from "../files/backup_sheet.js";
import { homeScreenButton } from "./home_screen.js";

/** @param {string} theme */
export function showTheme(theme) {
  document.documentElement.dataset.theme = theme;
  const media = { dark: "all", light: "not all" }[theme] ?? "(prefers-color-scheme: dark)";
  byId("dark-theme").setAttribute("media", media);
  const barColour = byId("theme-colour");
  barColour.setAttribute("content", barColour.dataset[theme === "dark" ? "dark" : "light"] ?? "");
}

/** @param {string} theme */
function setTheme(theme) {
  remember("theme", theme);
  showTheme(theme);
}

/** @param {string} language */
function setLanguage(language) {
  remember("language", language);
  reloadApp();
}

export const openSettings = () => openSheet(_("Settings"), settings);

function settings() {
  const { lang, dataset } = document.documentElement;
  /** @type {Record<string, string>} */
  const languages = embedded("languages");
  const speeds = [
    { value: "slow", label: _("Slow"), picture: icon("tortoise") },
    { value: "normal", label: _("Normal"), picture: icon("play") },
    { value: "fast", label: _("Fast"), picture: icon("hare") },
    { value: "instant", label: _("Instant"), picture: icon("bolt") },
  ];
  const themes = [
    { value: "auto", label: _("Automatic"), picture: icon("phone") },
    { value: "light", label: _("Day"), picture: icon("sun") },
    { value: "dark", label: _("Night"), picture: icon("moon") },
  ];
  const languageChoices = Object.entries(languages).map(([value, label]) => ({ value, label }));
  return [
    choice(_("Speed"), speeds, recall("speed", "normal"), (speed) => remember("speed", speed)),
    choice(_("Colours"), themes, dataset.theme ?? "auto", setTheme),
    choice(_("Language"), languageChoices, lang, setLanguage),
    toggle(_("Read the prompts aloud"), recall("voice", true), (on) => remember("voice", on)),
    noVoiceNote(),
    backend.backups && button("download", _("Backup"), openBackup),
    homeScreenButton(),
  ];
}
