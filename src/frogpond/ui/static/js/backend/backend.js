/** The one way from a page to the service, wherever that runs. */

/**
 * @import {ChallengeAnswer, ChallengeHint, CommandDetails, GameInFile, Hint, History, Judgement, Line, Listed,
 *   Moment, MoveTree, NewTable, PastMoment, Person, PuzzleAnswer, Snapshot, Suggestion} from "./types.js"
 */

import { whileOpen } from "../app/lifetime.js";

/**
 * Methods take and give plain data, and fail with a `Refusal`. A search takes a signal, and once that is
 * aborted it fails with the signal's reason. An address is the app's own, such as `/t/ID/replay?review#5`.
 * The player does not wait for a call that is `inBackground`, so no notice of a wait covers the screen.
 *
 * @typedef {object} Backend
 * @property {boolean} playsByLink Whether other devices can reach its tables.
 * @property {Backups} [backups] If it keeps the games on this device.
 * @property {import("./gathering_types.js").Gatherings} [gatherings] If other devices can reach it.
 * @property {(address: string) => string} href What a link to an address holds.
 * @property {(url: string) => string | null} address The reverse, from a whole URL. Null if it is not the app's.
 * @property {(address: string) => Promise<Invitation>} linkTo For another device. It has no QR code.
 * @property {(address: string, signal: AbortSignal) => Promise<Page>} page
 *
 * @property {(offset?: number) => Promise<Listed[]>} list Up to 100 of this device's tables, after `offset`.
 * @property {(table: NewTable) => Promise<{id: string}>} create
 * @property {(id: string) => Promise<Snapshot>} look
 * @property {(id: string, watcher: Watcher, signal: AbortSignal) => void} watch Until the signal is aborted.
 * @property {(id: string, action: string, version: number, timeLeft?: number) => Promise<Snapshot>} act
 *   `timeLeft` is what the mover's clock shows here, by which a server gives network time back.
 * @property {(id: string, command: string, details: CommandDetails) => Promise<Snapshot>} command
 * @property {(id: string, guest: Person & {place?: number}) => Promise<void>} join
 * @property {(id: string, seat: number) => Promise<Snapshot>} claim Ask those at the table for a seat back.
 * @property {(id: string, seat: number, player: string) => Promise<{id: string}>} restart
 *   A new table like this one, for whoever cannot get back to this seat.
 * @property {(id: string, key: string) => Promise<Snapshot>} returnToSeat By the key in its private link.
 * @property {(id: string, inBackground?: boolean) => Promise<void>} leave
 * @property {(id: string, picture: string) => void} react At a table that is being watched.
 * @property {(id: string, action: string) => Promise<string | null>} check The reason against it, if any.
 * @property {(id: string, signal: AbortSignal) => Promise<Hint>} hint
 * @property {(id: string, seat?: number) => Promise<Invitation>} invite With a seat, its private link.
 *
 * @property {(id: string, start: number) => Promise<History>} history Of a game in play.
 * @property {(id: string, format?: "json" | "pgn") => Promise<string>} record The text of the game's record.
 * @property {(id: string, start: number) => Promise<PastMoment[]>} replay Up to 100 moments, from `start` actions.
 * @property {(file: Uint8Array<ArrayBuffer>) => Promise<{id: string, finished: boolean}>} openRecord
 * @property {(file: Uint8Array<ArrayBuffer>) => Promise<GameInFile[]>} gamesIn
 *
 * @property {(file: Uint8Array<ArrayBuffer>) => Promise<MoveTree>} readTree From a record, typed moves or a position.
 * @property {(tree: MoveTree) => Promise<string>} writeTree As PGN-style text.
 * @property {(tree: MoveTree) => Promise<number[]>} refusedMoves The index of each that begins an illegal line.
 * @property {(line: Line, inBackground?: boolean) => Promise<Moment>} moment The board after a line.
 * @property {(line: Line, signal: AbortSignal) => Promise<Suggestion[]>} bestLines
 * @property {(line: Line, actions: string[], signal: AbortSignal) => Promise<Judgement[]>} review
 *   Judge up to ten actions that follow a line.
 * @property {(id: string, actions: string[], signal: AbortSignal) => Promise<PuzzleAnswer>} attemptPuzzle
 * @property {(game: string, id: string, actions: string[]) => Promise<ChallengeAnswer>} attemptChallenge
 * @property {(game: string, id: string, actions: string[], signal: AbortSignal) => Promise<ChallengeHint>}
 *   challengeHint
 */

/**
 * @typedef {object} Page
 * @property {string} address Where it was found, after any redirect.
 * @property {string} html A whole document, with its screen's data in `#data`. It may tell of a problem.
 * @property {unknown} [data] The screen's data, in place of that.
 *
 * @typedef {object} Backups The games' part of a backup.
 * @property {() => Promise<string>} make Its `tables`, as JSON.
 * @property {(text: string) => Promise<number>} restore Given the whole file, it says how many games were added.
 *
 * @typedef {object} Watcher
 * @property {(snapshot: Snapshot) => void} snapshot It may repeat one, or be older than an answer.
 * @property {(seat: number, picture: string) => void} reaction
 * @property {(online: boolean) => void} status
 * @property {() => void} gone The table has been deleted.
 *
 * @typedef {object} Invitation
 * @property {string} url For another device.
 * @property {boolean} reachable False when only this computer can open it.
 * @property {string} qrCode The source of a picture.
 */

/**
 * The backend as screens use it: no answer reaches a screen that has been left.
 * @type {Backend}
 */
export let backend;

/** @param {Backend} chosen */
export function useBackend(chosen) {
  backend = new Proxy(chosen, {
    get(target, name) {
      const member = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      return (/** @type {unknown[]} */ ...args) => {
        const answer = member.apply(target, args);
        return answer instanceof Promise ? whileOpen(answer) : answer;
      };
    },
  });
}
