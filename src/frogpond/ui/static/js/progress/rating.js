/**
 * A player's PiFroG rating, and the opponent that gives them an even game. It needs no browser.
 *
 * What is stored is the latest results. From them comes a belief about where the player stands among the
 * levels, so newly measured strengths apply to old results too.
 */

import { MEASURED } from "./rating_strengths.js";

/**
 * @typedef {{preset: string, side: number, level: number, headStart: number}} Pairing From the player's
 *   view: `headStart` is their steps, or, below zero, the bot's.
 * @typedef {Pairing & {score: number}} RatedGame
 * @typedef {{bot: string, headStart: number}} Suggestion
 */

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const HEAD_STARTS = MEASURED.rulebook.table[0].flatMap((_byLevel, steps) => (steps ? [steps, -steps] : [0]));
/** Where a player may stand, in tenths of a level: from well below the first to above the last. */
const PLACES = Array.from({ length: 101 }, (_unused, index) => index / 10 - 1);
// Log-odds a level, beyond those measured. level8 thinks too long to be measured, and beats level7 easily.
const STEP_BELOW = 1.5;
const STEP_ABOVE = 3;

/** Each later game makes a result count this much less, since children get better. */
const FADING = 0.97;
/** The share of results that say nothing of skill, as when a small sister takes over. */
const FLUKES = 0.02;
/** Each level is this much less likely than the one below, for a player of whom nothing is known. */
const RARITY = 0.75;
/** The most that a suggestion rises above the best level beaten, so that one win is not punished. */
const BOLDEST_RISE = 2;
/** A step of head start must bring the expected score this much nearer to a half. */
const COST_OF_A_STEP = 0.07;
/** Head starts were measured between levels at most this far apart. */
const WIDEST_GAP = 2;
/** Options that change nothing measurable. */
const IMMATERIAL = ["first", "setup"];

/** @param {any} game */
const isSound = (game) =>
  Object.keys(MEASURED).includes(game?.preset) &&
  [0, 1].includes(game.side) &&
  LEVELS.includes(game.level) &&
  HEAD_STARTS.includes(game.headStart) &&
  [0, 0.5, 1].includes(game.score);

/** @param {unknown} value One value stands for both sides. */
const asPair = (value) => (Array.isArray(value) ? value : [value, value]);

/**
 * The measured rules that these options come to, or null.
 * @param {Record<string, any>} options Any that it lacks is the rulebook's.
 * @param {number} side Whose head start counts above zero.
 */
export function measuredRules(options, side) {
  const given = { ...MEASURED.rulebook.options, ...options };
  for (const preset of Object.keys(MEASURED)) {
    for (const headStart of HEAD_STARTS) {
      const wanted = optionsOf(preset, headStart > 0 ? side : 1 - side, Math.abs(headStart));
      const agrees = (/** @type {string} */ name) => `${asPair(wanted[name])}` === `${asPair(given[name])}`;
      if (Object.keys(given).every((name) => IMMATERIAL.includes(name) || agrees(name)))
        return { preset, headStart };
    }
  }
  return null;
}

/**
 * @param {string} preset
 * @param {number} side
 * @param {number} steps
 * @returns {Record<string, any>}
 */
function optionsOf(preset, side, steps) {
  const { options, targets } = MEASURED[preset];
  return { ...options, ...targets[side][steps] };
}

/**
 * @param {number[]} byLevel
 * @param {number} place
 */
function strengthAt(byLevel, place) {
  const top = byLevel.length;
  if (place <= 1) return byLevel[0] - (1 - place) * STEP_BELOW;
  if (place >= top) return byLevel[top - 1] + (place - top) * STEP_ABOVE;
  const below = Math.floor(place);
  return byLevel[below - 1] + (place - below) * (byLevel[below] - byLevel[below - 1]);
}

/**
 * The score to expect of someone who plays like a level, or like something between two.
 * @param {number} place
 * @param {Pairing} pairing
 */
export function expectedScore(place, { preset, side, level, headStart }) {
  const { table } = MEASURED[preset];
  const own = strengthAt(table[side][Math.max(headStart, 0)], place);
  const other = strengthAt(table[1 - side][Math.max(-headStart, 0)], level);
  return 1 / (1 + Math.exp(other - own));
}

/**
 * How likely each of `PLACES` is, after these games.
 * @param {RatedGame[]} games
 */
function belief(games) {
  const weights = PLACES.map((place) => {
    const evidence = games.reduce((sum, game) => {
      const chance = FLUKES / 2 + (1 - FLUKES) * expectedScore(place, game);
      return sum * FADING + game.score * Math.log(chance) + (1 - game.score) * Math.log(1 - chance);
    }, 0);
    return RARITY ** Math.max(place, 1) * Math.exp(evidence);
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/**
 * The opponent and head start against which this player should score nearest to a half.
 * @param {RatedGame[]} stored Oldest first. Any that is damaged is left out.
 * @param {string} preset
 * @param {number[]} sides Those that the player will have: both, in a match.
 * @returns {Suggestion}
 */
export function suggestOpponent(stored, preset, sides) {
  const games = stored.filter(isSound);
  const chances = belief(games);
  const ceiling = Math.max(1, ...games.map(({ level, score }) => (score ? level + BOLDEST_RISE : 1)));
  /** @param {(place: number) => number} value */
  const mean = (value) =>
    PLACES.reduce((sum, place, index) => sum + chances[index] * value(Math.min(place, ceiling)), 0);
  const middle = Math.max(
    1,
    mean((place) => place),
  );
  // The last level's strength is a guess, so it waits until the one before has been outgrown.
  const highest = Math.min(ceiling, Math.max(LEVELS.length - 1, Math.round(middle)));
  const levels = LEVELS.filter((level) => level <= highest && Math.abs(level - middle) <= WIDEST_GAP);
  const candidates = levels.flatMap((level) =>
    HEAD_STARTS.map((headStart) => {
      const scores = sides.map((side) =>
        mean((place) => expectedScore(place, { preset, side, level, headStart })),
      );
      const score = scores.reduce((sum, each) => sum + each) / sides.length;
      return { level, headStart, cost: Math.abs(score - 0.5) + COST_OF_A_STEP * Math.abs(headStart) };
    }),
  );
  const { level, headStart } = candidates.reduce((best, each) => (each.cost < best.cost ? each : best));
  return { bot: `level${level}`, headStart };
}

/**
 * For an adult: who gives an even match under the rules of the latest game.
 * @param {RatedGame[]} stored
 * @returns {Suggestion | null} Null before the first.
 */
export function evenOpponent(stored) {
  const latest = stored.filter(isSound).pop();
  return latest ? suggestOpponent(stored, latest.preset, [0, 1]) : null;
}

/** A resignation sooner than this, set-up included, is a change of plan and not a defeat. */
const FEWEST_ACTIONS_TO_RESIGN = 30;
const PLAYED_OUT = ["captures", "home", "repetition", "quiet"];

/**
 * What a finished game says of the player in a seat, or null if it says nothing.
 * @param {import("../backend/types.js").Snapshot} snapshot
 * @param {number} side
 * @returns {RatedGame | null}
 */
export function ratedGame({ seats, places, outcome, actions, view }, side) {
  const other = seats[1 - side];
  const level = LEVELS.find((each) => other.kind === "bot" && other.bot === `level${each}`);
  const rules = measuredRules(view.options, side);
  if (!outcome || !level || !rules || places.some(({ former }) => former)) return null;
  const { reason, winners } = outcome;
  const resigned = reason === "resignation" && actions >= FEWEST_ACTIONS_TO_RESIGN;
  if (!resigned && !PLAYED_OUT.includes(reason)) return null;
  return { ...rules, side, level, score: winners.length ? Number(winners.includes(side)) : 0.5 };
}
