/** The data that a backend takes and gives. The answers' shapes come from the API's schema. */

/** @import * as Answers from "./answer_types.js" */

/**
 * @typedef {Answers.ChallengeAnswer} ChallengeAnswer
 * @typedef {Answers.ChallengeHint} ChallengeHint
 * @typedef {Answers.Chances} Chances
 * @typedef {Answers.Fault} Fault
 * @typedef {Answers.Forecast} Forecast
 * @typedef {Answers.LuckReview} LuckReview
 * @typedef {Answers.Trials} Trials
 * @typedef {Answers.GameInFile} GameInFile
 * @typedef {Answers.Hint} Hint
 * @typedef {Answers.History} History
 * @typedef {Answers.Judgement} Judgement
 * @typedef {Answers.Opening} Opening
 * @typedef {Answers.Opponent} Opponent
 * @typedef {Answers.GameLine} Line A game: how it starts, and its actions.
 * @typedef {Answers.Moment} Moment
 * @typedef {Answers.MoveTree} MoveTree A game with its variations, comments and tags.
 * @typedef {Answers.PastMoment} PastMoment
 * @typedef {Answers.Place} Place
 * @typedef {Answers.Answer} PuzzleAnswer
 * @typedef {Answers.PuzzleChoice} PuzzleChoice
 * @typedef {Answers.Suggestion} Suggestion
 * @typedef {Answers.GameVerdict} Verdict
 *
 * @typedef {Omit<Answers.SeatShown, "connected"> & {connected: boolean | null}} Seat
 *   Scripts set `connected` to null away from a live table.
 * @typedef {Omit<Listed, "seats" | "updated" | "progress"> & {seats: Seat[]}} Summary
 * @typedef {Answers.ListedSummary} Listed
 */

/**
 * The schema leaves the view and the events to each game.
 * @template [View=any]
 * @template [Event=any]
 * @typedef {Omit<Answers.Snapshot, "seats" | "view" | "events"> & {seats: Seat[], view: View, events: Event[]}} Snapshot
 */

/**
 * @typedef {{name: string, animal: string, help: string, player?: string}} Person
 * @typedef {{preset: string, theme: string | null, results: {id: string, right: boolean}[], solved: string[],
 *   day: number}} Solver
 * @typedef {{seat?: number, bot?: string, version?: number, answering?: boolean}} CommandDetails
 * @typedef {{game: string, options: object, seats: {kind: string}[], match: boolean, hints?: boolean,
 *   head_start?: {seat: number, steps: number}}} NewTable
 */

export {};
