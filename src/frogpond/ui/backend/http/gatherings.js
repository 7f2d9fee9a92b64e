/** The server's routes for gatherings, as in docs/reference/gatherings.md. */

import { pictureAt, request, requestFile, requestText, send } from "./requests.js";

const ALL = "/api/gatherings";

/** @type {import("../gathering_types.js").Gatherings} */
export const gatherings = {
  list: () => request("GET", ALL),
  create: (plan) => send(ALL, plan),
  look: (id) => request("GET", `${ALL}/${id}`),
  join: (id, guest) => send(`${ALL}/${id}/join`, guest),
  countTry: (id, attempt) => requestText("POST", `${ALL}/${id}/tries`, { body: attempt }),
  command: (id, command, details) => send(`${ALL}/${id}/commands`, { command, ...details }),
  remove: (id) => requestText("DELETE", `${ALL}/${id}`),
  round: (id, number) => request("GET", `${ALL}/${id}/rounds/${number}`),
  boards: (id) => request("GET", `${ALL}/${id}/boards`),
  becomeOrganiser: (id, key) => request("POST", `${ALL}/${id}/organiser`, { body: { key } }),
  file: (id, which) => requestFile(`${ALL}/${id}/${which}`),

  async invite(id, asOrganiser = false) {
    const path = `${ALL}/${id}${asOrganiser ? "/organiser" : ""}`;
    return { ...(await request("GET", `${path}/invite`)), qrCode: await pictureAt(`${path}/qr.svg`) };
  },
};
