/** @import {Child} from "../../kit/view.js" */

/**
 * What service/learning/challenges.py gives the pages, and what a game adds to show it.
 *
 * @typedef {[id: string, goal: string, seat: number]} ListedChallenge
 * @typedef {{id: string, goal: string, seat: number, marks: string[], fewest: number, words: string[],
 *   start: import("../../backend/types.js").Moment}} Challenge
 *
 * @typedef {object} ChallengesPart
 * @property {(goal: string, seat: number) => Child} picture What is to be done, with no words.
 * @property {(challenge: Challenge) => import("../../app/types.js").Game["Scene"]} scene It marks the goal.
 * @property {(seat: number) => import("../../backend/types.js").Seat[]} seats
 */

export {};
