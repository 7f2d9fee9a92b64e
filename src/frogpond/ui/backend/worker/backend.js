/** The backend of the static site: the service runs in a worker of this browser. */

/** @import {Backend, Page} from "../backend.js" */
/** @import {Ask} from "../calls.js" */

import { reasonOf } from "../../kit/refusal.js";
import { toast, toastReason } from "../../kit/sheet.js";
import { watchStorage } from "../../storage/device.js";
import { callsBy } from "../calls.js";
import { StartNotice, showUnsaved } from "./notices.js";
import { notLoaded, python } from "./python.js";
import { fileText, site } from "./site.js";

const MAKE_A_TABLE = ["POST /api/tables", "POST /api/records", "POST /api/messages"];

let saving = true;
/** @type {{id: string, signal: AbortSignal} | undefined} */
let watched;
const notice = new StartNotice();

python.listener = {
  progress: (share) => notice.progress(share),
  saving(isSaved) {
    saving = isSaved;
    showUnsaved("games", !saving);
  },
  botFailed: (table, reason) => table === watched?.id && !watched.signal.aborted && toast(reason),
};

/** False while some change is only in memory, which a reload would lose. */
export const isSaving = () => saving;

watchStorage((isSaved) => showUnsaved("progress", !isSaved));
addEventListener("beforeunload", (event) => saving || event.preventDefault());

/** @type {typeof python.call} A call that the player waits for. */
function awaited(...call) {
  const answer = python.call(...call);
  return python.ready ? answer : notice.during(answer);
}

/** Firefox asks the player before it lets storage persist, so this waits until there is something to keep. */
const persist = () => navigator.storage?.persist?.().catch(() => {});

/** @type {Ask} */
function ask(address, fields = {}, { signal, inBackground } = {}) {
  if (MAKE_A_TABLE.includes(address)) persist();
  return inBackground
    ? python.call("ask", [address, fields], signal)
    : awaited("ask", [address, fields], signal);
}

/** @type {(page: {address: string, name: string, data?: unknown}, signal: AbortSignal) => Promise<Page>} */
export async function drawnPage({ address, name, data }, signal) {
  const html = await fileText(`pages/${document.documentElement.lang}/${name}.txt`, signal).catch(() => {
    throw notLoaded();
  });
  return { address, html, data };
}

const calls = callsBy(ask);
const needsServer = () => Promise.reject(new Error("This site has no server"));

/** @param {string} url Less what a chat program or a bookmark may have added. */
const folderOf = (url) => url.split(/[?#]/)[0].replace(/index\.html$/, "");

/** @type {Backend} */
export const workerBackend = {
  ...calls,
  playsByLink: false,
  isShared: () => false,
  join: needsServer,
  invite: needsServer,
  react: needsServer,
  href: (address) => `#${address}`,
  linkTo: async (address) => ({
    url: new URL(`#${address}`, location.href).href,
    reachable: true,
    qrCode: "",
  }),

  address(url) {
    const [page, ...fragment] = url.split("#");
    if (folderOf(page) !== folderOf(location.href)) return null;
    return fragment[0]?.startsWith("/") ? fragment.join("#") : "/";
  },

  async page(asked, signal) {
    const ready = !python.ready && site.ready[asked];
    return drawnPage(
      ready ? { address: asked, name: ready } : await awaited("page", [asked], signal),
      signal,
    );
  },

  list: (offset) =>
    calls.list(offset).catch((error) => {
      toastReason(error); // Or the games would seem to be lost.
      throw error;
    }),

  watchList(changed, signal) {
    const writes = new BroadcastChannel("frogpond"); // database.js tells of each one here, in every tab.
    writes.onmessage = ({ data }) => data !== "pulse" && changed();
    signal.addEventListener("abort", () => writes.close());
  },

  watch(id, watcher, signal) {
    watched = { id, signal };
    python.call("watch", [id], signal, watcher.snapshot).then(watcher.gone, (error) => {
      if (!signal.aborted && reasonOf(error)) watcher.gone();
    });
  },

  messages: {
    write: (id) => ask(`GET /api/tables/${id}/message`),
    place: (text, guest, keepBoth) => ask("POST /api/messages", { text, guest, keep_both: keepBoth }),
    play: (id, text) => ask(`POST /api/tables/${id}/message`, { text }),
  },

  backups: {
    make: () => awaited("back_up", []),
    restore(text) {
      persist();
      return awaited("restore", [text]);
    },
  },
};
