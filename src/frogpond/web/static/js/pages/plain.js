/** A page with nothing to do but its bar. */

import { wireBar } from "../lib/settings.js";

wireBar();
