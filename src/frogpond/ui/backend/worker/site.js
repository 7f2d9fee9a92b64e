/** What the static site's build has put in its frame, and the files that it has made for each language. */

import { byId, embedded } from "../../kit/elements.js";
import { recall } from "../../storage/device.js";

/**
 * @type {{
 *   edition: string,
 *   pythonBytes: number,
 *   directions: Record<string, string>,
 *   ready: Record<string, string>,
 *   server: string | null,
 *   protocol: number,
 * }} `edition` is a folder. `ready` names the pages that are whole without Python, by address.
 *   `server` is the origin of the one that it plays through, and is empty for the site's own.
 */
export const site = embedded("site");

/** The language chosen on this device, or else the first of the browser's that there is. */
export function chosenLanguage() {
  const wanted = [
    recall("language", ""),
    ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()),
  ];
  return wanted.find((code) => Object.hasOwn(site.directions, code)) ?? "en";
}

/**
 * @param {string} path From the edition's folder.
 * @param {AbortSignal} [signal]
 */
export async function fileText(path, signal) {
  const response = await fetch(site.edition + path, { signal });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** @param {string} language */
export async function loadMessages(language) {
  Object.assign(document.documentElement, { lang: language, dir: site.directions[language] });
  if (language !== "en") byId("messages").textContent = await fileText(`pages/${language}/messages.json`);
}
