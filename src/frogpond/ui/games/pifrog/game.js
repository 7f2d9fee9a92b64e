/** PiFroG, as the shared screens see it. */

import { linkButton, withWayBack } from "../../app/links.js";
import { toggle } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { matchScore } from "./match_score.js";
import { labelOf } from "./move_labels.js";
import { analysisAddress } from "./notation.js";
import { part as pond } from "./parts/pond.js";
import { rewriteRules } from "./rules_in_force.js";
import { faceToFace, sharesDevice } from "./scene/orientation.js";
import { PifrogScene } from "./scene/scene.js";
import { setup } from "./setup.js";
import { howItWasWon } from "./targets.js";

/** @type {import("../../app/types.js").Game} */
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
  labelOf,
  pond,
  hasChallenges: true,
  hasSecrets: false,
  studyLink: () => linkButton("ladder", _("Strategy"), "/course"),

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
};
