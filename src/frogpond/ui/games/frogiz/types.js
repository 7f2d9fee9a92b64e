/**
 * @typedef {{options: {players: number, last_chance: boolean, climb_to: number[] | null}, round: number,
 *   rows: (string | null)[][], hand: string | null, garbage: string[], draw_pile: number,
 *   round_winner: number | null, advanced: number[] | null, useful: string[][], steps_left: number[],
 *   drawable: Record<string, number>,
 *   peek?: (string | null)[][]}} View A replay may add `peek`, the face-down cards.
 * @typedef {{slot: number, card: string, right: boolean}} Turned
 * @typedef {{type: "draw" | "take" | "discard", seat: number, card: string}
 *   | {type: "place", seat: number, slot: number, card: string, lifted: string, freed_frog: boolean}
 *   | {type: "row_complete", seat: number, first: boolean}
 *   | {type: "last_chance" | "expose", seat: number, cards: Turned[], advances: boolean}
 *   | {type: "round_end", winner: number, advanced: number[]}
 *   | {type: "deal", round: number, lengths: number[]}
 *   | {type: "reshuffle", cards: number}} Event
 * @typedef {import("../../backend/types.js").Snapshot<View, Event>} Snapshot
 */

export {};
