/** Frogiz, as the shared screens see it. */

import { linkButton } from "../../app/links.js";
import { nameOf } from "../../features/players/characters.js";
import { playerAt } from "../../features/players/sitters.js";
import { toggle } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { recall } from "../../storage/device.js";
import { chooseLevel, levelAt, levelChoice } from "./help_levels.js";
import { labelOf } from "./move_labels.js";
import { oddsButton } from "./odds.js";
import { part as pond } from "./parts/pond.js";
import { FrogizScene } from "./scene/scene.js";
import { setup } from "./setup.js";

/** @type {import("../../app/types.js").Game} */
export const game = {
  name: "frogiz",
  Scene: FrogizScene,
  setup,
  endings: () => ({ row: _("The last row is complete.") }),
  hasSecrets: true,
  menuLinks: () => [],

  menuSettings(snapshot, change) {
    const { id, seats, outcome } = snapshot;
    const levels = seats.map(
      ({ yours, lesson }, seat) =>
        yours &&
        !lesson &&
        !outcome &&
        levelChoice(_("Help for {name}", { name: nameOf(seats, seat) }), levelAt(snapshot, seat), (level) => {
          const player = playerAt(snapshot, seat);
          if (player) chooseLevel(player, level);
          change(`help:${id}:${seat}`, player ? null : level);
        }),
    );
    return [
      levels,
      !outcome && toggle(_("What are my chances?"), recall("odds", false), (on) => change("odds", on)),
    ];
  },

  tableTool: (snapshot) => recall("odds", false) && oddsButton(snapshot),
  studyLink: () => linkButton("chart", _("Experiments"), "/experiment"),

  replayLink: (id) => linkButton("eye", _("Replay"), `/t/${id}/replay`),
  labelOf,
  pond,
};
