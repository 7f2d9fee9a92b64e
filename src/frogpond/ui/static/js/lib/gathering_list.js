/** The home page's list of the gatherings that this device is part of. */

import { whileOpen } from "../app/lifetime.js";
import { backend } from "../backend/backend.js";
import { reasonOf } from "../backend/refusal.js";
import { art, byId, h, icon, refill } from "./dom.js";
import { _ } from "./i18n.js";
import { link } from "./links.js";

/** @param {Record<string, string>} titles The games'. */
export async function showGatherings(titles) {
  // While the server is away, the list simply stays as it is.
  const found = backend.gatherings && (await whileOpen(backend.gatherings.list()).catch(reasonOf));
  if (!Array.isArray(found)) return;
  byId("gatherings").hidden = found.length === 0;
  refill(byId("gatherings-list"), found, () =>
    found.map(({ id, name, game, rounds, finished }) => {
      const going = rounds ? _("Round {number}", { number: rounds }) : _("Waiting for players…");
      const words = [
        h("strong", {}, h("bdi", {}, name || titles[game])),
        h("small", {}, finished ? _("The gathering is over.") : going),
      ];
      const contents = [art(game, "emblem", "art game"), h("span", { class: "saved-words" }, ...words)];
      return h(
        "li",
        { class: "saved" },
        link(`/g/${id}`, { class: "to-gathering" }, ...contents, icon("people")),
      );
    }),
  );
}
