/** The games of one kind that an experiment has played so far, and what they say. */

/** @typedef {"points" | "turns"} Measure The first seat's share of the point in halves, or the game's length. */
/** @typedef {{games: number, value: number, low: number, high: number}} Estimate With its 95% interval. */

const Z = 1.96;

/** @type {(counts: number[], more: number[]) => number[]} How many games had each value. */
export const added = (counts, more) =>
  Array.from(
    { length: Math.max(counts.length, more.length) },
    (_unused, at) => (counts[at] ?? 0) + (more[at] ?? 0),
  );

/** @type {(counts: number[], weight?: (value: number) => number) => number} */
export const total = (counts, weight = () => 1) =>
  counts.reduce((sum, games, value) => sum + games * weight(value), 0);

/**
 * Wilson's interval for a share, and Student's for a mean, as in the lab.
 * @param {Measure} measure
 * @param {number[]} counts
 * @returns {Estimate}
 */
export function estimate(measure, counts) {
  const games = total(counts);
  const mean = total(counts, (value) => value) / games;
  if (measure === "points") {
    const [value, weight] = [mean / 2, Z ** 2 / games];
    const centre = (value + weight / 2) / (1 + weight);
    const margin = Math.sqrt(weight * (value * (1 - value) + weight / 4)) / (1 + weight);
    return { games, value, low: centre - margin, high: centre + margin };
  }
  const freedom = Math.max(1, games - 1);
  const student = Z + 2.37 / freedom + 2.82 / freedom ** 2 + 2.56 / freedom ** 3;
  const margin = student * Math.sqrt(total(counts, (value) => (value - mean) ** 2) / freedom / games);
  return { games, value: mean, low: mean - margin, high: mean + margin };
}
