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
 */

export {};
