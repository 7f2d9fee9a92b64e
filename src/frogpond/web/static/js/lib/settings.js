/** This device's settings, and the buttons in every page's bar that change them. */

import { byId, embedded, fill, icon } from "./dom.js";
import { choice, toggle } from "./fields.js";
import { _ } from "./i18n.js";
import { recall, remember } from "./memory.js";
import { openSheet } from "./sheet.js";
import { muted } from "./sound.js";
import { hush } from "./voice.js";

/**
 * The server needs the language and the theme to draw a page, so those two are cookies.
 * @param {string} name
 * @param {string} value
 */
function reloadWith(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld over plain HTTP.
  document.cookie = `${name}=${value}; path=/; max-age=34560000; samesite=lax`;
  location.reload();
}

export function openSettings() {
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
  const tongues = Object.entries(languages).map(([value, label]) => ({ value, label }));
  openSheet(
    _("Settings"),
    choice(_("Speed"), speeds, recall("speed", "normal"), (speed) => remember("speed", speed)),
    choice(_("Colours"), themes, dataset.theme ?? "auto", (theme) => reloadWith("theme", theme)),
    choice(_("Language"), tongues, lang, (language) => reloadWith("language", language)),
    toggle(_("Read the prompts aloud"), recall("voice", true), (on) => remember("voice", on)),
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
