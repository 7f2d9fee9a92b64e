/** What stands in for play by link on the static site. */

import { h, icon } from "./dom.js";
import { _ } from "./i18n.js";

export function serverNote() {
  const words = _("Playing by link needs a Frogpond server. To get one, run {command} in Frogpond's source.");
  const [before, after] = words.split("{command}");
  const command = h("code", { dir: "ltr" }, "scripts/play --lan");
  return h("p", { class: "server-note" }, icon("link"), h("span", {}, before, command, after));
}
