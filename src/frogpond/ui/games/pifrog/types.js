/**
 * @typedef {Record<string, string>} Pieces Facings, by square.
 * @typedef {{options: {quiet_limit: number | null, repetition_limit: number | null, frogs_win_draws: boolean,
 *   pieces: number[], captures_to_win: number[], home_to_win: number[]},
 *   position: string, pieces: Pieces[], homes: string[][], setup: boolean, quiet: number, repetitions: number,
 *   captures: number[], invaders: number[]}} View
 * @typedef {{type: "place", seat: number, square: string, facing: string}
 *   | {type: "rotate", seat: number, square: string, facing: string, was: string}
 *   | {type: "step", seat: number, from: string, to: string}
 *   | {type: "crush" | "jump", seat: number, from: string, to: string, captured: string}} Event
 * @typedef {import("../../backend/types.js").Snapshot<View, Event>} Snapshot
 */

export {};
