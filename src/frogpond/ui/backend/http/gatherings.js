/** The server's routes for gatherings, as in docs/reference/gatherings.md. */

/** @import {Gathering, Gatherings} from "../gathering_types.js" */

import { Refusal } from "../../kit/refusal.js";
import { LiveSocket } from "./live_socket.js";
import { pictureAt, request, requestFile, requestText, send } from "./requests.js";

const ALL = "/api/gatherings";
/** Each ping also tells the organiser that this device is there. */
const PING_EVERY_MS = 6000;

/** @type {LiveSocket<Gathering> | undefined} A screen follows one gathering at most. */
let socket;

/** @type {Gatherings["follow"]} */
function followInSight(id, use, fail, signal) {
  /** @type {Gathering | undefined} */
  let latest;
  /** @param {Gathering} gathering */
  const snapshot = (gathering) => {
    latest = gathering;
    if (!signal.aborted) use(gathering);
  };
  // A socket that closes has no words for the cause.
  const ask = () =>
    gatherings.look(id).then(snapshot, (error) => {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) fail(error);
    });
  const status = (/** @type {boolean} */ online) => online || ask();
  const watcher = { snapshot, status, gone: ask, pong: () => latest && snapshot(latest) };
  socket = new LiveSocket(`${ALL}/${id}/live`, watcher, signal, PING_EVERY_MS);
}

/** @type {Gatherings} */
export const gatherings = {
  list: () => request("GET", ALL),
  create: (plan) => send(ALL, plan),
  look: (id) => request("GET", `${ALL}/${id}`),
  countTry: (id, attempt) => requestText("POST", `${ALL}/${id}/tries`, { body: attempt }),
  command: (id, command, details) => send(`${ALL}/${id}/commands`, { command, ...details }),
  remove: (id) => requestText("DELETE", `${ALL}/${id}`),
  round: (id, number) => request("GET", `${ALL}/${id}/rounds/${number}`),
  boards: (id) => request("GET", `${ALL}/${id}/boards`),
  becomeOrganiser: (id, key) => request("POST", `${ALL}/${id}/organiser`, { body: { key } }),
  file: (id, which) => requestFile(`${ALL}/${id}/${which}`),

  follow(id, use, fail, signal) {
    let inSight = new AbortController();
    const begin = () => {
      inSight.abort();
      inSight = new AbortController();
      if (!document.hidden && !signal.aborted) followInSight(id, use, fail, inSight.signal);
    };
    document.addEventListener("visibilitychange", begin, { signal });
    signal.addEventListener("abort", begin);
    begin();
  },

  async join(id, guest) {
    await send(`${ALL}/${id}/join`, guest);
    // A device that had lost its keys has just been given new ones.
    if (socket?.signal.aborted === false) socket.connect();
  },

  async invite(id, asOrganiser = false) {
    const path = `${ALL}/${id}${asOrganiser ? "/organiser" : ""}`;
    return { ...(await request("GET", `${path}/invite`)), qrCode: await pictureAt(`${path}/qr.svg`) };
  },
};
