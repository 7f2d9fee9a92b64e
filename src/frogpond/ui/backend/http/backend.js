/** The backend that asks a Frogpond server. */

/** @import {Backend} from "../backend.js" */
/** @import {Ask} from "../calls.js" */
/** @import {Snapshot} from "../types.js" */

import { reasonOf } from "../../kit/refusal.js";
import { callsBy } from "../calls.js";
import { keepKey } from "./device_key.js";
import { gatherings } from "./gatherings.js";
import { LiveSocket } from "./live_socket.js";
import {
  exchange,
  pictureAt,
  request,
  requestText,
  SEARCH_TIMEOUT_MS,
  send,
  unanswered,
} from "./requests.js";

/** @type {Map<string, LiveSocket<Snapshot>>} The tables that are being watched, by id. */
const sockets = new Map();

/** @type {Ask} */
async function ask(address, fields, { signal, once, table, asText } = {}) {
  const [method, path] = address.split(" ");
  if (once || table) {
    const socket = sockets.get(table ?? "");
    const whileWatched = () => {
      socket?.reportStatus(false);
      return socket?.signal.aborted === false;
    };
    const answer = await send(path, fields ?? {}, table ? whileWatched : undefined);
    socket?.reportStatus(true);
    return answer;
  }
  const query = method === "GET" && fields ? `?${new URLSearchParams({ ...fields })}` : "";
  const timeout = signal || fields instanceof Uint8Array ? SEARCH_TIMEOUT_MS : undefined;
  return (asText ? requestText : request)(method, path + query, {
    body: query ? undefined : fields,
    signal,
    timeout,
  });
}

/** Make sure of the device's second key. If the server is away, the next screen tries again. */
export const secureKey = () => keepKey(() => ask("POST /api/token")).catch(reasonOf);

/** @type {Backend} */
export const httpBackend = {
  ...callsBy(ask),
  playsByLink: true,
  isShared: () => true,
  gatherings,
  href: (address) => address,

  address(url) {
    if (!`${url}/`.startsWith(`${location.origin}/`)) return null;
    const { pathname, search, hash } = new URL(url);
    // An address that began with two slashes would be read as the name of a host.
    return pathname.replace(/^\/+/, "/") + search + hash;
  },

  async linkTo(address) {
    const { url, reachable } = await ask("GET /api/address");
    return { url: url + address, reachable, qrCode: "" };
  },

  async page(address, signal) {
    const { response, text } = await exchange(address, { headers: { Accept: "text/html" }, signal });
    if (!response.headers.get("Content-Type")?.startsWith("text/html")) throw unanswered();
    secureKey();
    const { pathname, search } = new URL(response.url);
    return { address: response.redirected ? pathname + search : address, html: text };
  },

  watch(id, watcher, signal) {
    sockets.set(id, new LiveSocket(`/api/tables/${id}/live`, watcher, signal));
    signal.addEventListener("abort", () => sockets.delete(id));
  },

  async join(id, guest) {
    await ask(`POST /api/tables/${id}/join`, guest, { once: true });
    sockets.get(id)?.connect(); // So that the others see this seat as connected.
  },

  react: (id, picture) => sockets.get(id)?.send({ type: "react", picture }),

  async invite(id, to) {
    const isSeat = typeof to === "number";
    const [path, query] = [
      `/api/tables/${id}${isSeat ? `/seats/${to}` : ""}`,
      to === "watch" ? "?watch=true" : "",
    ];
    return {
      ...(await ask(`GET ${path}/${isSeat ? "link" : "invite"}${query}`)),
      qrCode: await pictureAt(`${path}/qr.svg${query}`),
    };
  },
};
