/** PiFroG, as the shared screens see it. */

import { toggle } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { linkButton } from "../lib/links.js";
import { withWayBack } from "../lib/way_back.js";
import { analysisAddress } from "./analysis_address.js";
import { matchScore } from "./match_score.js";
import { rateGame } from "./opponent.js";
import { faceToFace, sharesDevice } from "./orientation.js";
import { rewriteRules } from "./rules_in_force.js";
import { PifrogScene } from "./scene.js";
import { setup } from "./setup.js";
import { howItWasWon } from "./targets.js";

/** @type {import("../app/types.js").Game} */
export const game = {
  name: "pifrog",
  Scene: PifrogScene,
  setup,
  endings: ({ view, outcome }) => ({
    ...howItWasWon(view, outcome?.winners[0] ?? 0),
    repetition: _("The same position came up too often."),
    quiet: _("Nobody captured for too long."),
  }),
  rewriteRules,
  matchScore,
  onResult: rateGame,
  hasSecrets: false,

  menuLinks({ id, outcome, hints, view }) {
    if (view.setup || !(outcome || hints)) return [];
    const line = { options: { ...view.options, position: view.position }, actions: [] };
    return [linkButton("board", _("Analysis board"), withWayBack(analysisAddress(line), `/t/${id}`))];
  },

  menuSettings: (snapshot, change) => [
    sharesDevice(snapshot) &&
      toggle(_("We sit on opposite sides"), faceToFace(), (on) => change("faceToFace", on)),
  ],

  replayLink: (id) => linkButton("chart", _("Review"), `/t/${id}/replay?review`),
  loadReplayTools: async () => (await import("./analysis/review.js")).Review,
  loadChallengeTools: async () => (await import("./challenges/tools.js")).tools,
};
