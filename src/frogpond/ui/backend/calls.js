/**
 * What a page may ask of the service, by the addresses in `service/calls.py`. A server and the static site's worker
 * answer the same ones. Each fails with a `Refusal`. A search takes a signal, and fails with its reason once aborted.
 */

/**
 * @import {ChallengeAnswer, ChallengeHint, CommandDetails, Forecast, GameInFile, Hint, History, Judgement, Line,
 *   Listed, Moment, MoveTree, NewTable, Opening, Opponent, PastMoment, PuzzleAnswer, PuzzleChoice, Snapshot,
 *   LuckReview, Solver, Suggestion, Trials, Verdict} from "./types.js"
 */

import { sentence } from "../kit/i18n.js";

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {(address: string, fields?: object, manner?: Manner) => Promise<any>} Ask `fields` may be a file.
 *
 * @typedef {object} Manner
 * @property {AbortSignal} [signal]
 * @property {boolean} [inBackground] The player does not wait for it, so no notice of a wait covers the screen.
 * @property {boolean} [once] It is sent until it is answered, and counts once.
 * @property {string} [table] The same, for as long as this table is watched.
 * @property {boolean} [asText]
 */

/** @param {Ask} ask */
export const callsBy = (ask) => ({
  /** @type {(offset?: number) => Promise<Listed[]>} Up to 100 of this device's tables. */
  list: (offset = 0) => ask("GET /api/tables", { offset }, { inBackground: true }),
  /** @type {(table: NewTable) => Promise<{id: string}>} */
  create: (table) => ask("POST /api/tables", table, { once: true }),
  /** @type {(id: string) => Promise<Snapshot>} */
  look: (id) => ask(`GET /api/tables/${id}`),
  /** @type {(id: string, action: string, version: number, timeLeft?: number) => Promise<Snapshot>} */
  act: (id, action, version, timeLeft) =>
    ask(`POST /api/tables/${id}/actions`, { action, version, time_left: timeLeft }, { table: id }),
  /** @type {(id: string, command: string, details: CommandDetails) => Promise<Snapshot>} */
  command: (id, command, details) =>
    ask(`POST /api/tables/${id}/commands`, { command, ...details }, { table: id }),
  /** @type {(id: string, seat: number) => Promise<Snapshot>} */
  claim: (id, seat) => ask(`POST /api/tables/${id}/claim`, { seat }, { once: true }),
  /** @type {(id: string, seat: number, player: string) => Promise<{id: string}>} */
  restart: (id, seat, player) => ask(`POST /api/tables/${id}/restart`, { seat, player }, { once: true }),
  /** @type {(id: string, key: string) => Promise<Snapshot>} */
  returnToSeat: (id, key) => ask(`POST /api/tables/${id}/return`, { key }),
  /** @type {(id: string, inBackground?: boolean) => Promise<unknown>} */
  leave: (id, inBackground) => ask(`DELETE /api/tables/${id}`, undefined, { inBackground, asText: true }),
  /** @type {(id: string, action: string) => Promise<string | null>} The reason against it, if any. */
  check: (id, action) =>
    ask(`GET /api/tables/${id}/check`, { action }).then(({ refusal }) => refusal && sentence(refusal.detail)),
  /** @type {(id: string, signal: AbortSignal) => Promise<Hint>} */
  hint: (id, signal) => ask(`GET /api/tables/${id}/hint`, undefined, { signal }),

  /** @type {(id: string, start: number) => Promise<History>} */
  history: (id, start) => ask(`GET /api/tables/${id}/history`, { start }),
  /** @type {(id: string, format?: "json" | "pgn") => Promise<string>} */
  record: (id, format = "json") => ask(`GET /api/tables/${id}/record`, { format }, { asText: true }),
  /** @type {(id: string, start: number) => Promise<PastMoment[]>} */
  replay: (id, start) => ask(`GET /api/tables/${id}/replay`, { start }),
  /** @type {(id: string, signal: AbortSignal) => Promise<Forecast>} */
  odds: (id, signal) => ask(`GET /api/tables/${id}/odds`, undefined, { signal }),
  /** @type {(id: string, signal: AbortSignal) => Promise<LuckReview>} */
  luck: (id, signal) => ask(`GET /api/tables/${id}/luck`, undefined, { signal }),
  /** @type {(game: string, trials: {options: object, bots: string[], seed: number, games: number}) => Promise<Trials>} */
  experiment: (game, trials) => ask(`POST /api/experiments/${game}`, trials),
  /** @type {(file: Bytes) => Promise<{id: string, finished: boolean}>} */
  openRecord: (file) => ask("POST /api/records", file),
  /** @type {(file: Bytes) => Promise<GameInFile[]>} */
  gamesIn: (file) => ask("POST /api/records/games", file),

  /** @type {(file: Bytes) => Promise<MoveTree>} */
  readTree: (file) => ask("POST /api/analysis/tree", file),
  /** @type {(tree: MoveTree, judgements?: Judgement[]) => Promise<string>} */
  writeTree: (tree, judgements) =>
    ask("POST /api/analysis/tree/text", { ...tree, judgements }).then(({ text }) => text),
  /** @type {(tree: MoveTree) => Promise<number[]>} */
  refusedMoves: (tree) => ask("POST /api/analysis/tree/refused", tree),
  /** @type {(line: Line, inBackground?: boolean) => Promise<Moment>} */
  moment: (line, inBackground) => ask("POST /api/analysis/moment", line, { inBackground }),
  /** @type {(line: Line, signal: AbortSignal) => Promise<Suggestion[]>} */
  bestLines: (line, signal) => ask("POST /api/analysis/lines", line, { signal }),
  /** @type {(line: Line) => Promise<Opening[]>} */
  openings: (line) => ask("POST /api/analysis/openings", line),
  /** @type {(line: Line, judge: string[], signal: AbortSignal) => Promise<Judgement[]>} */
  review: (line, judge, signal) => ask("POST /api/analysis/review", { ...line, judge }, { signal }),
  /** @type {(line: Line, judgements: Judgement[], ending: object | null) => Promise<Verdict>} */
  verdict: (line, judgements, ending) => ask("POST /api/analysis/verdict", { ...line, judgements, ending }),
  /** @type {(solver: Solver) => Promise<PuzzleChoice>} */
  choosePuzzle: (solver) => ask("POST /api/puzzles", solver),
  /** @type {(id: string, actions: string[], signal: AbortSignal) => Promise<PuzzleAnswer>} */
  attemptPuzzle: (id, actions, signal) => ask(`POST /api/puzzles/${id}`, { actions }, { signal }),
  /** @type {(game: string, id: string, actions: string[]) => Promise<ChallengeAnswer>} */
  attemptChallenge: (game, id, actions) => ask(`POST /api/challenges/${game}/${id}`, { actions }),
  /** @type {(game: string, id: string, actions: string[], signal: AbortSignal) => Promise<ChallengeHint>} */
  challengeHint: (game, id, actions, signal) =>
    ask(`POST /api/challenges/${game}/${id}/hint`, { actions }, { signal }),
  /** @type {(game: string, results: object[], options: object | null, match: boolean) => Promise<Opponent | null>} */
  evenOpponent: (game, results, options, match) =>
    ask(`POST /api/opponents/${game}`, { results, options, match }, { inBackground: true }),
});
