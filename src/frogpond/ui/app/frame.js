/** The frame that every screen has: the bar at its top, and the room for its view. */

/** @import {Child} from "../kit/view.js" */

import { icon } from "../kit/art.js";
import { built, byId } from "../kit/elements.js";
import { muted } from "../kit/sound.js";
import { fill, show } from "../kit/view.js";
import { hush } from "../kit/voice.js";
import { remember } from "../storage/device.js";
import { link, wayBackWords } from "./links.js";

/** @type {() => void} */
let openMenu;

/** @param {() => Child} view All that the screen shows under the bar. */
export const showScreen = (view) => show(byId("view"), view);

/** @param {() => void} open What the bar's last button opens on this screen. */
export function onMenu(open) {
  openMenu = open;
}

/** @param {() => void} usualMenu */
export function wireBar(usualMenu) {
  const mute = byId("mute");
  const draw = () => {
    mute.setAttribute("aria-pressed", `${muted()}`);
    fill(mute, icon(muted() ? "mute" : "sound"));
  };
  mute.addEventListener("click", () => {
    remember("muted", !muted());
    hush();
    draw();
  });
  draw();
  onMenu(usualMenu);
  byId("menu").addEventListener("click", () => openMenu());
}

/** @param {string | null} from Where the bar's first button leads back to. */
export function showWayBack(from, label = wayBackWords(from ?? "")) {
  if (from === null) return;
  const back = link(from, { class: "button round", title: label, "aria-label": label }, icon("back"));
  document.querySelector(".bar > a")?.replaceWith(built(back));
}
