/** The one way from a page to the service, wherever that runs. */

/** @import {Listed, Person, Snapshot} from "./types.js" */

import { whileOpen } from "../kit/lifetime.js";

/**
 * @typedef {ReturnType<typeof import("./calls.js").callsBy> & Shell} Backend
 *
 * @typedef {object} Shell What a server and the static site each do in their own way. An address is the app's own,
 *   such as `/t/ID/replay?review#5`.
 * @property {boolean} playsByLink Whether it can make tables that other devices reach.
 * @property {(id: string) => boolean} isShared Whether a table that has been listed or shown is one of those.
 * @property {(offset: number) => Promise<Listed[]>} [listShared] Those tables, if `list` leaves them out.
 * @property {(changed: () => void, signal: AbortSignal) => void} [watchList] If it can tell when `list` changes.
 * @property {Messages} [messages] If it plays by message.
 * @property {Backups} [backups] If it keeps the games on this device.
 * @property {import("./gathering_types.js").Gatherings} [gatherings] If other devices can reach it.
 * @property {(address: string) => string} href What a link to an address holds.
 * @property {(url: string) => string | null} address The reverse, from a whole URL. Null if it is not the app's.
 * @property {(address: string) => Promise<Invitation>} linkTo For another device. It has no QR code.
 * @property {(address: string, signal: AbortSignal) => Promise<Page>} page
 * @property {(id: string, watcher: Watcher, signal: AbortSignal) => void} watch Until the signal is aborted.
 * @property {(id: string, guest: Person & {place?: number}) => Promise<void>} join
 * @property {(id: string, picture: string) => void} react At a table that is being watched.
 * @property {(id: string, to?: number | "watch") => Promise<Invitation>} invite With a seat, its private link.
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
 * @typedef {object} Messages A `text` is what follows the # in a link that holds a game.
 * @property {(id: string) => Promise<string>} write
 * @property {(text: string, guest: Person | null, keepBoth: boolean) => Promise<Placed>} place
 * @property {(id: string, text: string) => Promise<void>} play
 *
 * @typedef {object} Placed
 * @property {string} id Of the table here that the link belongs to, unless it is `new`.
 * @property {"new" | "next" | "same" | "old" | "own" | "other_line"} relation
 * @property {{kind: string, name: string, animal: string, bot: string}} sender
 *
 * @typedef {object} Watcher
 * @property {(snapshot: Snapshot) => void} snapshot It may repeat one, or be older than an answer.
 * @property {(seat: number, picture: string) => void} reaction
 * @property {(online: boolean) => void} status
 * @property {() => void} gone The table is no longer the one on show, as after a deletion.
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
