/** The entry script of the static site. Its one document is an empty frame, which the first screen fills. */

import { chosenLanguage, loadMessages } from "../backend/worker/site.js";

async function start() {
  // Modules translate as they load, so the messages come first.
  await loadMessages(chosenLanguage());
  // Once the site is stored, Python takes no bandwidth from the first screen, and need not wait for it.
  if (navigator.serviceWorker?.controller) (await import("../backend/worker/python.js")).python.start();
  await (await import("./site_app.js")).startSite();
}

// too_old.js has run by now, and has left its message on show if this browser cannot play.
if (!document.documentElement.dataset.tooOld) {
  start().catch((error) => {
    if (document.body.dataset.screen) throw error;
    dispatchEvent(new Event("not-loaded"));
  });
}
