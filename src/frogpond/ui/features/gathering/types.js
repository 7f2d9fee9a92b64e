/** @import {Snapshot} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */

/**
 * What a gathering's screens need of a game.
 * @typedef {object} GatheringPart
 * @property {(options: Record<string, any>, set: (name: string, value: unknown) => void) => Child} planControls
 *   For the options that are neither house rules nor part of a variant.
 * @property {(variant: string) => boolean} hasStrongerSide Whether a fair round needs a game with each side.
 * @property {(seat: number) => {title: string, picture: Child} | null} side If the seats play different parts.
 * @property {(snapshot: Snapshot, labels: Child[]) => Child[]} picture A table in small, with each seat's
 *   label in its place.
 * @property {(seats: number) => number} shape That picture's height, as a share of its width.
 * @property {LessonPart} [lesson] If a class can practise something with the game.
 */

/**
 * @typedef {object} LessonPart
 * @property {string} offer Words for choosing a lesson.
 * @property {string} notice What the join screen says of it.
 * @property {string} caption Of the teacher's table.
 * @property {string} usualStep
 * @property {(step: string, set: (step: string) => void) => Child} stepChoice
 * @property {(length: number, set: (length: number) => void) => Child} lengthChoice
 * @property {(step: string | null, length: number | null) => string} taskWords
 * @property {{sign: string, words: string}[]} outcomes
 * @property {(counts: number[]) => boolean} needsHelp From the number of tries with each outcome.
 */

export {};
