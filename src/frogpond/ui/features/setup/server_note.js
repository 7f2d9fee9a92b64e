/** What stands in for play by link on the static site. */

import { icon } from "../../kit/art.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";

export function serverNote() {
  const words = _("Playing by link needs a Frogpond server. To get one, run {command} in Frogpond's source.");
  const [before, after] = words.split("{command}");
  const command = h("code", { dir: "ltr" }, "scripts/play --lan");
  return h("p", { class: "server-note" }, icon("link"), h("span", {}, before, command, after));
}
