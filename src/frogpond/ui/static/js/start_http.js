/** The entry script of the pages that a Frogpond server sends. */

import { startApp } from "./app/router.js";
import { presentKey } from "./backend/http/device_key.js";
import { HttpBackend } from "./backend/http/http_backend.js";

// browser_check.js has run by now.
if (!document.documentElement.dataset.tooOld) {
  const backend = new HttpBackend();
  startApp(backend, presentKey);
  backend.keepKey();
}
