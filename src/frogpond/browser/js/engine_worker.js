// Runs a WebAssembly module for `engines.js`: it copies bytes in, calls an export, and copies bytes out.

const PAGE_BYTES = 65536;

/** @type {WebAssembly.Exports} */
let kernels;
/** @type {WebAssembly.Memory} */
let memory;
let callStarted = 0;

/**
 * A view of the memory, which grows to hold it.
 * @param {number} address
 * @param {number} length
 */
function bytesAt(address, length) {
  const missing = address + length - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
  return new Uint8Array(memory.buffer, address, length);
}

/**
 * Start the module, and put `bytes` after the memory that it needs for itself.
 * @param {{module: WebAssembly.Module, bytes: Uint8Array}} request
 */
async function load({ module, bytes }) {
  const env = { milliseconds: () => performance.now() - callStarted };
  kernels = (await WebAssembly.instantiate(module, { env })).exports;
  memory = /** @type {WebAssembly.Memory} */ (kernels.memory);
  const address = memory.buffer.byteLength;
  bytesAt(address, bytes.length).set(bytes);
  return { address };
}

/** @param {{name: string, address: number, bytes: Uint8Array, zeros: number, args: number[]}} request */
function call({ name, address, bytes, zeros, args }) {
  bytesAt(address + bytes.length, zeros).fill(0);
  bytesAt(address, bytes.length).set(bytes);
  callStarted = performance.now();
  const result = /** @type {Function} */ (kernels[name])(...args.map(BigInt));
  bytes.set(bytesAt(address, bytes.length));
  return { result, bytes };
}

self.onmessage = async ({ data }) => {
  try {
    postMessage("module" in data ? await load(data) : call(data));
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
