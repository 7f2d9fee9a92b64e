/** The pages' rating, for opponent_settling.py: a line of JSON in, and its suggestion as a line out. */

import { createInterface } from "node:readline";
import { ratedGame, suggestOpponent } from "../src/frogpond/ui/static/js/progress/rating.js";

for await (const line of createInterface({ input: process.stdin })) {
  const { finished, preset, sides } = JSON.parse(line);
  const games = finished.map(([snapshot, side]) => ratedGame(snapshot, side));
  if (games.includes(null)) throw new Error("A game was not rated");
  console.log(JSON.stringify(suggestOpponent(games, preset, sides)));
}
