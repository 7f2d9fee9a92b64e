/** Taking this device to its table when a round starts, whichever screen it has wandered to. */

/** @import {Gathering} from "../../backend/gathering_types.js" */

import { go, isMoving } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { later, screenController } from "../../kit/lifetime.js";
import { recall, remember } from "../../storage/device.js";

/** Long enough to see who has won. */
export const LINGER_MS = 8000;
/** A club that meets weekly never finishes its gathering, and must not call a device away in between. */
const FOLLOW_MS = 2 * 3600_000;

/**
 * By table, the gathering whose list showed it. No table's address may name one, since that address is passed on.
 * @type {Map<string, string>}
 */
export const gatheringOf = new Map();

/** @returns {{id?: string, until?: number, visited?: string}} */
const followed = () => recall("gathering", {});

/**
 * This device is at its gathering's screen, or at one of its tables.
 * @param {string} id
 * @param {string} [table]
 */
export const notePresence = (id, table = followed().visited) =>
  remember("gathering", { id, until: Date.now() + FOLLOW_MS, visited: table });

/**
 * It is done once for each table, or Back and Home would bounce forward again.
 * @param {Gathering} gathering
 */
export function goToNewTable({ table }) {
  if (table && followed().visited !== table && !isMoving()) go(`/t/${table}`);
}

/** @param {Gathering} gathering */
function isAtFirstOfTwo({ round, table }) {
  const boards = round?.boards ?? [];
  const first = boards[boards.findIndex((board) => board.table === table) - 1];
  return first !== undefined && first.table === followed().visited;
}

/** For as long as this screen is open. */
export function followOwnGathering() {
  const { id } = followed();
  const isFollowed = () => followed().id === id && Date.now() < (followed().until ?? 0);
  if (!backend.gatherings || typeof id !== "string" || !isFollowed()) return;
  const following = screenController();
  const forget = () => {
    remember("gathering", null);
    following.abort();
  };
  /** @param {Gathering} gathering */
  const use = (gathering) => {
    if (!isFollowed()) following.abort();
    else if (gathering.finished || gathering.you === null) forget();
    // The second game of a round is ready as soon as the first ends, whose result must be seen first.
    else if (isAtFirstOfTwo(gathering)) later(() => goToNewTable(gathering), LINGER_MS);
    else goToNewTable(gathering);
  };
  backend.gatherings.follow(
    id,
    use,
    ({ code }) => code === "no_such_gathering" && forget(),
    following.signal,
  );
}
