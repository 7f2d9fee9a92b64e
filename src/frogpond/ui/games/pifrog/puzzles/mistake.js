/** A mistake from one of the player's reviewed games, as a puzzle. Any move that a review would not mark solves it. */

/** @import {Screen} from "../../../app/types.js" */

import { goInstead, keepAddress } from "../../../app/router.js";
import { backend } from "../../../backend/backend.js";
import { _, sentence } from "../../../kit/i18n.js";
import { whileOpen } from "../../../kit/lifetime.js";
import { momentAfter } from "../analysis/positions.js";
import { mistakes, openMistakes } from "./progress.js";
import { solve } from "./solving.js";

/** @param {Screen<null>} screen */
export async function open({ address, game, signal }) {
  const wanted = new URLSearchParams(address.split(/[?#]/)[1]).get("id");
  const mistake = mistakes().find(({ id }) => id === wanted) ?? openMistakes()[0];
  if (!mistake) return goInstead("/puzzles");
  const { id, options, played, better } = mistake;
  const here = `/puzzles/mistakes?id=${id}`;
  keepAddress(here);

  /** @param {string[]} actions */
  async function attempt(actions) {
    const [moment, [{ fault }]] = await Promise.all([
      momentAfter({ options, actions }),
      backend.review({ options, actions: [] }, actions, signal),
    ]);
    const refutation = fault?.line[0] === actions[0] ? fault.line.slice(1) : [];
    // A reason that is about the better move would give it away.
    const why = fault && refutation.length ? sentence(fault.reason) : _("There is something better.");
    return {
      right: !fault && actions[0] !== played,
      reply: null,
      hint: null,
      moments: [moment],
      refutation,
      why,
    };
  }

  function next() {
    const [own, open] = [mistakes().map((each) => each.id), openMistakes().filter((each) => each.id !== id)];
    const following = open.find((each) => own.indexOf(each.id) > own.indexOf(id)) ?? open[0];
    return following ? `/puzzles/mistakes?id=${following.id}` : "/puzzles";
  }

  solve(
    {
      id,
      options,
      start: await whileOpen(momentAfter({ options, actions: [] })),
      hint: better,
      isRated: false,
      title: () => [_("Your mistakes")],
      prompt: () =>
        _("In your game, {played} was a mistake. Find a better move.", { played: `\u2066${played}\u2069` }),
      attempt,
      nextWords: _("Next puzzle"),
      next,
    },
    { address: here, game, signal },
  );
}
