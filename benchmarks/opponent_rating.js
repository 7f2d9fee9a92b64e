/** The pages' rating, for opponent_settling.py: a line of JSON in, and its suggestion as a line out. */

import { createInterface } from "node:readline";
import { ratedGame, suggestOpponent, withGame } from "../src/frogpond/ui/static/js/progress/rating.js";

for await (const line of createInterface({ input: process.stdin })) {
  const { finished, preset, sides } = JSON.parse(line);
  const rating = finished.reduce(
    (stored, [snapshot, side]) => withGame(stored, ratedGame(snapshot, side)),
    null,
  );
  if (finished.length !== (rating?.games.filter(Boolean).length ?? 0))
    throw new Error("A game was not rated");
  console.log(JSON.stringify(suggestOpponent(rating, preset, sides)));
}
