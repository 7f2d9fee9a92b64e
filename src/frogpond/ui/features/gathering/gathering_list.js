/** The home page's list of the gatherings that this device is part of. */

/** @import {ListedGathering} from "../../backend/gathering_types.js" */
/** @import {Child} from "../../kit/view.js" */

import { link } from "../../app/links.js";
import { art, icon } from "../../kit/art.js";
import { _ } from "../../kit/i18n.js";
import { h } from "../../kit/view.js";

/** @type {(gatherings: ListedGathering[], titles: Record<string, string>) => Child} */
export function gatheringList(gatherings, titles) {
  const items = gatherings.map(({ id, name, game, rounds, finished }) => {
    const going = rounds ? _("Round {number}", { number: rounds }) : _("Waiting for players…");
    const words = [
      h("strong", {}, h("bdi", {}, name || titles[game])),
      h("small", {}, finished ? _("The gathering is over.") : going),
    ];
    const contents = [
      art(game, "emblem", "art game"),
      h("span", { class: "saved-words" }, words),
      icon("people"),
    ];
    return h("li", { key: id, class: "saved" }, link(`/g/${id}`, { class: "to-gathering" }, contents));
  });
  const list = h("ul", { class: "saved-list" }, items);
  return items.length > 0 && h("section", { id: "gatherings" }, h("h2", {}, _("Gatherings")), list);
}
