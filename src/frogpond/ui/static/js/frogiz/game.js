/** Frogiz, as the shared screens see it. */

import { nameOf } from "../lib/characters.js";
import { _ } from "../lib/i18n.js";
import { linkButton } from "../lib/links.js";
import { playerAt } from "../table/sitters.js";
import { chooseLevel, levelAt, levelChoice } from "./help_levels.js";
import { FrogizReplayTools } from "./replay_tools.js";
import { FrogizScene } from "./scene.js";
import { setup } from "./setup.js";

/** @type {import("../app/types.js").Game} */
export const game = {
  name: "frogiz",
  Scene: FrogizScene,
  setup,
  endings: () => ({ row: _("The last row is complete.") }),
  hasSecrets: true,
  menuLinks: () => [],

  menuSettings(snapshot, change) {
    const { id, seats, outcome } = snapshot;
    return seats.map(
      ({ yours }, seat) =>
        yours &&
        !outcome &&
        levelChoice(_("Help for {name}", { name: nameOf(seats, seat) }), levelAt(snapshot, seat), (level) => {
          const player = playerAt(snapshot, seat);
          if (player) chooseLevel(player, level);
          change(`help:${id}:${seat}`, player ? null : level);
        }),
    );
  },

  replayLink: (id) => linkButton("eye", _("Replay"), `/t/${id}/replay`),
  loadReplayTools: async () => FrogizReplayTools,
};
