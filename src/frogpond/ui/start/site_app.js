/** Starting the app on the static site, once its messages are there. */

import { startApp } from "../app/router.js";
import { isSaving, workerBackend } from "../backend/worker/backend.js";
import { python } from "../backend/worker/python.js";
import { site } from "../backend/worker/site.js";
import { showTheme } from "../features/settings/settings.js";
import { recall } from "../storage/device.js";
import { aroundScreen } from "./every_screen.js";
import { keepUpToDate } from "./updates.js";

export async function startSite() {
  showTheme(recall("theme", "auto"));
  // rescue.js answers this with a reload, which would lose whatever is not saved.
  addEventListener("not-loaded", (event) => isSaving() || event.stopImmediatePropagation(), {
    capture: true,
  });
  const joined = site.server === null ? null : await import("../backend/joined/backend.js");
  await startApp(joined?.joinedBackend ?? workerBackend, aroundScreen);
  python.start();
  keepUpToDate();
}
