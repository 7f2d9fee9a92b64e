/** The entry script of the static site. Its one document is an empty frame, which the first screen fills. */

import { chosenLanguage, loadMessages } from "./backend/worker/site.js";
import { keepUpToDate } from "./backend/worker/updates.js";
import { recall } from "./lib/storage.js";

async function start() {
  // Modules translate as they load, so the messages come first.
  await loadMessages(chosenLanguage());
  const [{ startApp }, { WorkerBackend }, { showTheme }] = await Promise.all([
    import("./app/router.js"),
    import("./backend/worker/worker_backend.js"),
    import("./lib/settings.js"),
  ]);
  showTheme(recall("theme", "auto"));
  const backend = new WorkerBackend();
  // rescue.js answers this with a reload, which would lose whatever is not saved.
  addEventListener("not-loaded", (event) => backend.saving || event.stopImmediatePropagation(), {
    capture: true,
  });
  await startApp(backend);
  backend.warmUp();
  keepUpToDate(backend);
}

// too_old.js has run by now, and has left its message on show if this browser cannot play.
if (!document.documentElement.dataset.tooOld) {
  start().catch((error) => {
    if (document.body.dataset.screen) throw error;
    dispatchEvent(new Event("not-loaded"));
  });
}
