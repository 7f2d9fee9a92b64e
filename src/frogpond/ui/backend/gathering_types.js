/** What a backend offers for gatherings, and the data that it gives. */

/** @import {Refusal} from "../kit/refusal.js" */
/** @import {Invitation} from "./backend.js" */
/** @import {Person, Snapshot} from "./types.js" */

/** @import * as Answers from "./answer_types.js" */

/**
 * @typedef {Answers.GatheringShown} Gathering
 * @typedef {Answers.GatheringSummary} ListedGathering
 * @typedef {Answers.LessonReport} Lesson
 * @typedef {Answers.RoundShown} Round
 * @typedef {Answers.BoardShown} Board
 * @typedef {Answers.StandingShown} Standing
 * @typedef {{player?: number, newcomer?: number, round?: number, board?: number, winners?: number[],
 *   bot?: string, step?: string | null, length?: number | null}} Details Of a command.
 * @typedef {{game: string, name: string, options: object, format: string, table_size: number,
 *   games_per_round: number, clock: object | null, hide_standings: boolean, lesson: string | null}} NewGathering
 * @typedef {{table: string, seat: number, actions: number, topic: string, outcome: string}} Try
 * @typedef {"standings.csv" | "lesson.csv" | "games"} FileName
 */

/**
 * @typedef {object} Gatherings
 * @property {() => Promise<ListedGathering[]>} list This device's.
 * @property {(plan: NewGathering) => Promise<{id: string}>} create
 * @property {(id: string) => Promise<Gathering>} look
 * @property {(id: string, use: (gathering: Gathering) => void, fail: (refusal: Refusal) => void,
 *   signal: AbortSignal) => void} follow While the page is in sight: at once, at each change, and every few seconds.
 * @property {(id: string, guest: Person & {another?: boolean}) => Promise<unknown>} join
 * @property {(id: string, attempt: Try) => Promise<unknown>} countTry
 * @property {(id: string, command: string, details: Details) => Promise<Gathering>} command
 * @property {(id: string) => Promise<unknown>} remove
 * @property {(id: string, number: number) => Promise<Round>} round
 * @property {(id: string) => Promise<Snapshot[]>} boards The latest round's.
 * @property {(id: string, asOrganiser?: boolean) => Promise<Invitation>} invite
 * @property {(id: string, key: string) => Promise<Gathering>} becomeOrganiser
 * @property {(id: string, which: FileName) => Promise<{name: string, text: string}>} file
 */

export {};
