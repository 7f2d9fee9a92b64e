/**
 * A copy of Python's memory once it has imported the service. Starting from one takes half as long. It is
 * too large to download, so each device makes its own, for each edition.
 */

const CACHE = "python memory";
/** The copy takes about 40 MB, which the games must never lack. */
const SPARE_BYTES = 300e6;
const SITE = new URL("../../", import.meta.url).href;
const KEY = new URL("memory", import.meta.url).href;

/** Browsers withhold caches over plain HTTP, and in some private windows. */
const open = async () => caches.open(CACHE);

/** @param {BufferSource} memory */
const checksum = async (memory) => new Uint8Array(await crypto.subtle.digest("SHA-256", memory)).join();

/** A damaged copy would crash the page at every visit, so it is checked first. */
export async function recallMemory() {
  const stored = await (await open()).match(KEY);
  const memory = await stored?.arrayBuffer();
  return memory && (await checksum(memory)) === stored?.headers.get("Checksum") ? memory : undefined;
}

/** Forget this site's copies, of any edition. */
export async function forgetMemory() {
  const cache = await open();
  for (const key of await cache.keys()) if (new URL("../../", key.url).href === SITE) await cache.delete(key);
}

/** @param {Uint8Array<ArrayBuffer>} memory */
export async function keepMemory(memory) {
  await forgetMemory();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < SPARE_BYTES) return;
  await (await open()).put(KEY, new Response(memory, { headers: { Checksum: await checksum(memory) } }));
}
