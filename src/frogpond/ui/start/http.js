/** The entry script of the pages that a Frogpond server sends. */

import { startApp } from "../app/router.js";
import { httpBackend, secureKey } from "../backend/http/backend.js";
import { presentKey } from "../backend/http/device_key.js";
import { aroundScreen } from "./every_screen.js";

// browser_check.js has run by now.
if (!document.documentElement.dataset.tooOld) {
  startApp(httpBackend, aroundScreen, presentKey);
  secureKey();
}
