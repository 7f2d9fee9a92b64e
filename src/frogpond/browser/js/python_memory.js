/**
 * A copy of Python's memory once it has imported the service. Starting from one takes half as long. It is
 * too large to download, so each device makes its own, for each edition.
 */

const CACHE = "python memory";
/** The copy takes about 15 MB, which the games must never lack. */
const SPARE_BYTES = 300e6;
const PAGE = 16_384;
const SITE = new URL("../../", import.meta.url).href;
const KEY = new URL("memory", import.meta.url).href;

/** Browsers withhold caches over plain HTTP, and in some private windows. */
const open = async () => caches.open(CACHE);

/** @param {BufferSource} memory */
const checksum = async (memory) => new Uint8Array(await crypto.subtle.digest("SHA-256", memory)).join();

/** A damaged copy would crash the page at every visit, so it is checked first. */
export async function recallMemory() {
  const stored = await (await open()).match(KEY);
  const packed = await stored?.arrayBuffer();
  if (packed && (await checksum(packed)) === stored?.headers.get("Checksum")) return unpack(packed);
}

/**
 * Half of the memory is zeros, which are left out. What remains is its length, and then each page after its place.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
function pack(memory) {
  /** @type {BlobPart[]} */
  const parts = [Uint32Array.of(memory.length)];
  for (let start = 0; start < memory.length; start += PAGE) {
    const page = memory.subarray(start, start + PAGE);
    if (page.some(Boolean)) parts.push(Uint32Array.of(start), page);
  }
  return new Blob(parts).arrayBuffer();
}

/** @param {ArrayBuffer} packed */
function unpack(packed) {
  const numberAt = (/** @type {number} */ at) => new Uint32Array(packed, at, 1)[0];
  const memory = new Uint8Array(numberAt(0));
  for (let at = 4; at < packed.byteLength; at += 4 + PAGE)
    memory.set(new Uint8Array(packed).subarray(at + 4, at + 4 + PAGE), numberAt(at));
  return memory;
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
  const packed = await pack(memory);
  await (await open()).put(KEY, new Response(packed, { headers: { Checksum: await checksum(packed) } }));
}
