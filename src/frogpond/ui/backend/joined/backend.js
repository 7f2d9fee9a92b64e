/**
 * A static site that has a server. A table with a friend's seat, and a gathering, are the server's, and all
 * else is the device's own. Any table that this device does not hold is taken to be the server's.
 */

/** @import {Backend, Page} from "../backend.js" */
/** @import {Gatherings} from "../gathering_types.js" */

import { Refusal } from "../../kit/refusal.js";
import { httpBackend as server } from "../http/backend.js";
import { useRemote } from "../http/remote.js";
import { request } from "../http/requests.js";
import { workerBackend as device, drawnPage } from "../worker/backend.js";
import { python } from "../worker/python.js";
import { site } from "../worker/site.js";

/** The calls whose first argument is a table's id. */
const AT_A_TABLE = /** @type {const} */ ([
  "look",
  "act",
  "command",
  "claim",
  "restart",
  "returnToSeat",
  "leave",
  "check",
  "hint",
  "history",
  "record",
  "replay",
  "join",
  "invite",
]);
const PROBLEM = "features.problem.problem";
const SERVER_IS_AWAY = ["unanswered", "stopping", "read_failed"];

const remote = useRemote(site.server ?? "", site.protocol);
const gatherings = /** @type {Gatherings} */ (server.gatherings);
/** @type {Map<string, boolean>} By id, whether each table that has been looked for is the server's. */
const shared = new Map();

/** @param {string} id */
async function isOnServer(id) {
  if (!shared.has(id)) shared.set(id, !(await python.holds(id)));
  return shared.get(id);
}

/** @param {string} id */
const holderOf = (id) => (shared.get(id) ? server : device);

/** @type {(address: string, signal: AbortSignal) => Promise<Page>} */
async function pageFromServer(address, signal) {
  const [page] = address.split("#"); // That may hold a seat's key.
  try {
    const found = await request("GET", `/api/page?${new URLSearchParams({ address: page })}`, { signal });
    return drawnPage(found.address === page ? { ...found, address } : found, signal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const data = { message: error.message, waits: SERVER_IS_AWAY.includes(error.code) };
    return drawnPage({ address, name: PROBLEM, data }, signal);
  }
}

/** @type {(name: (typeof AT_A_TABLE)[number]) => (id: string, ...more: unknown[]) => Promise<unknown>} */
const routed =
  (name) =>
  async (id, ...more) =>
    Reflect.apply((remote.isUsed && (await isOnServer(id)) ? server : device)[name], null, [id, ...more]);

/** @type {Backend} */
export const joinedBackend = {
  ...device,
  ...Object.fromEntries(AT_A_TABLE.map((name) => [name, routed(name)])),
  playsByLink: true,
  isShared: (id) => shared.get(id) === true,
  watch: (id, ...more) => holderOf(id).watch(id, ...more),
  react: server.react,
  create: (table) => (table.seats.some(({ kind }) => kind === "open") ? server : device).create(table),
  gatherings: { ...gatherings, list: async () => (remote.isUsed ? gatherings.list() : []) },

  async listShared(offset) {
    const tables = remote.isUsed ? await server.list(offset) : [];
    for (const { id } of tables) shared.set(id, true);
    return tables;
  },

  async page(address, signal) {
    const [, kind, id] = address.match(/^\/([tg])\/(\w+)/) ?? [];
    if (kind === "g" || (kind === "t" && (await isOnServer(id)))) return pageFromServer(address, signal);
    // The form for a gathering is the same for everyone, and the worker has no gatherings.
    const name = address.endsWith("/gathering") && site.ready[address];
    return name ? drawnPage({ address, name }, signal) : device.page(address, signal);
  },
};
