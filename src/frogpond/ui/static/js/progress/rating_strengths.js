/** How strong the levels are. `python -m benchmarks.opponent_strengths` writes this file. */

/**
 * By preset: its options, the `targets` that replace them by side and head start, and a `table` of
 * log-odds by side, head start and level.
 * @type {Record<string, {options: object, targets: object[][], table: number[][][]}>}
 */
export const MEASURED = {
  rulebook: {
    options: {
      layout: "row",
      first: "pigs",
      setup: "choose",
      crush_needs_gap: false,
      max_jumps: 2,
      repetition_limit: 3,
      quiet_limit: 100,
      frogs_win_draws: false,
      pieces: [7, 7],
      captures_to_win: [5, 5],
      home_to_win: [3, 3],
    },
    targets: [
      [
        {},
        { captures_to_win: [4, 5], home_to_win: [3, 3] },
        { captures_to_win: [3, 5], home_to_win: [2, 3] },
        { captures_to_win: [2, 5], home_to_win: [1, 3] },
      ],
      [
        {},
        { captures_to_win: [5, 4], home_to_win: [3, 3] },
        { captures_to_win: [5, 3], home_to_win: [3, 2] },
        { captures_to_win: [5, 2], home_to_win: [3, 1] },
      ],
    ],
    table: [
      [
        [-0.5, 2.7, 4.8, 6.8, 9.1, 12.2, 15.3],
        [0.6, 3.5, 5.4, 7.4, 9.8, 13.1, 16.3],
        [1.4, 4.4, 6.4, 8.7, 11.6, 15.2, 18.7],
        [3.2, 6.0, 8.1, 10.5, 13.5, 17.2, 20.7],
      ],
      [
        [0.5, 2.9, 4.4, 6.2, 8.0, 10.2, 12.0],
        [0.8, 3.2, 4.5, 6.4, 8.3, 10.8, 13.2],
        [1.4, 3.9, 5.4, 7.5, 9.7, 12.5, 15.2],
        [3.1, 6.0, 8.0, 10.4, 12.7, 15.7, 18.5],
      ],
    ],
  },
  even: {
    options: {
      layout: "staggered",
      first: "pigs",
      setup: "choose",
      crush_needs_gap: false,
      max_jumps: 2,
      repetition_limit: 3,
      quiet_limit: 100,
      frogs_win_draws: false,
      pieces: [7, 7],
      captures_to_win: [4, 4],
      home_to_win: [3, 2],
    },
    targets: [
      [
        {},
        { captures_to_win: [3, 4], home_to_win: [3, 2] },
        { captures_to_win: [2, 4], home_to_win: [2, 2] },
        { captures_to_win: [1, 4], home_to_win: [1, 2] },
      ],
      [
        {},
        { captures_to_win: [4, 3], home_to_win: [3, 2] },
        { captures_to_win: [4, 2], home_to_win: [3, 1] },
        { captures_to_win: [4, 1], home_to_win: [3, 1] },
      ],
    ],
    table: [
      [
        [-0.5, 2.3, 3.9, 5.6, 7.2, 9.2, 11.1],
        [0.1, 3.1, 4.8, 6.7, 8.5, 10.6, 12.5],
        [0.5, 3.8, 5.7, 7.9, 10.3, 12.7, 14.8],
        [3.0, 6.4, 8.4, 10.9, 13.5, 16.0, 18.3],
      ],
      [
        [0.5, 2.7, 4.2, 5.7, 7.4, 9.3, 10.5],
        [0.6, 2.9, 4.4, 6.1, 8.3, 10.8, 12.5],
        [2.5, 5.0, 6.5, 8.4, 10.7, 13.5, 15.4],
        [3.2, 5.7, 7.4, 9.3, 11.8, 14.6, 16.6],
      ],
    ],
  },
};
