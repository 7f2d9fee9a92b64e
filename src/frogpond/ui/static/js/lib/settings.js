/** This device's settings, and the buttons in every page's bar that change them. */

import { reloadApp } from "../app/router.js";
import { backend } from "../backend/backend.js";
import { openBackup } from "./backup_sheet.js";
import { button, byId, embedded, fill, icon } from "./dom.js";
import { choice, toggle } from "./fields.js";
import { homeScreenButton } from "./home_screen.js";
import { _ } from "./i18n.js";
import { openSheet } from "./sheet.js";
import { muted } from "./sound.js";
import { recall, remember } from "./storage.js";
import { hush, noVoiceNote } from "./voice.js";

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

export function openSettings() {
  const { backups } = backend;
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
  openSheet(
    _("Settings"),
    choice(_("Speed"), speeds, recall("speed", "normal"), (speed) => remember("speed", speed)),
    choice(_("Colours"), themes, dataset.theme ?? "auto", setTheme),
    choice(_("Language"), languageChoices, lang, setLanguage),
    toggle(_("Read the prompts aloud"), recall("voice", true), (on) => remember("voice", on)),
    noVoiceNote(),
    backups && button("download", _("Backup"), openBackup),
    homeScreenButton(),
  );
}

/** @param {() => void} [openMenu] What the bar's last button opens. */
export function wireBar(openMenu = openSettings) {
  const mute = byId("mute");
  const show = () => {
    mute.setAttribute("aria-pressed", `${muted()}`);
    fill(mute, icon(muted() ? "mute" : "sound"));
  };
  mute.addEventListener("click", () => {
    remember("muted", !muted());
    hush();
    show();
  });
  show();
  byId("menu").addEventListener("click", () => openMenu());
}
