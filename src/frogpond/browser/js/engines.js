// Starts and stops the workers that run the engine's kernels. `wasm_engine.py` decides what they run.

/** @typedef {{module: WebAssembly.Module, weights: ArrayBuffer, layout: string}} Files */

/**
 * Undoes `_packed` of `static_site/engine.py`.
 * @param {Uint8Array} bytes
 */
function unpacked(bytes) {
  const values = new Int16Array(bytes.length / 2);
  for (let index = 0; index < values.length; index++) {
    const folded = bytes[index] | (bytes[values.length + index] << 8);
    values[index] = (folded >> 1) ^ -(folded & 1);
  }
  return values.buffer;
}

export class Engines {
  #folderUrl;
  /** @type {Map<string, Promise<Files>>} */
  #files = new Map();

  /** @param {string | URL} folderUrl Where the engine's files are served, ending in a slash. */
  constructor(folderUrl) {
    this.#folderUrl = folderUrl;
  }

  /**
   * A new worker. The first fetches the files, and so does the next one after a failure to get them.
   * @param {string} folder Within the engine's, for another game's kernels.
   */
  start(folder = "") {
    const files = this.#files.get(folder) ?? this.#fetchFiles(folder);
    this.#files.set(folder, files);
    files.catch(() => this.#files.get(folder) === files && this.#files.delete(folder));
    return new Engine(files);
  }

  /**
   * @param {string} folder
   * @returns {Promise<Files>}
   */
  async #fetchFiles(folder) {
    const [code, weights, layout] = await Promise.all(
      ["engine.wasm", "weights.bin", "layout.json"].map((name) => this.#fetch(folder + name)),
    );
    return {
      // Not `compileStreaming`, which needs the host to send the right content type.
      module: await WebAssembly.compile(await code.arrayBuffer()),
      weights: unpacked(new Uint8Array(await weights.arrayBuffer())),
      layout: await layout.text(),
    };
  }

  /** @param {string} name */
  async #fetch(name) {
    const response = await fetch(`${this.#folderUrl}${name}`);
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    return response;
  }
}

/** One worker, which takes one request at a time. Any failure stops it for good. */
class Engine {
  #worker = new Worker(new URL("engine_worker.js", import.meta.url), { type: "module" });
  /** @type {Error | undefined} */
  #failure;
  /** @type {{resolve: (answer: any) => void, reject: (error: Error) => void} | undefined} */
  #waiting;

  /** @param {Promise<Files>} files */
  constructor(files) {
    this.#worker.onmessage = ({ data }) => {
      if ("error" in data) this.stop(new Error(data.error));
      else this.#waiting?.resolve(data);
    };
    this.#worker.onmessageerror = () => this.stop(new Error("engine_worker.js: unreadable answer"));
    this.#worker.onerror = (event) => {
      event.preventDefault(); // Or it would count as an error of the worker that runs Python.
      this.stop(new Error(event.message || "engine_worker.js: not loaded"));
    };
    /** The layout's text, the address of the weights, and the first address that is free. */
    this.loaded = this.#load(files);
    this.loaded.catch((error) => this.stop(error));
  }

  get alive() {
    return !this.#failure;
  }

  stop(failure = new Error("stopped")) {
    this.#failure ??= failure;
    this.#worker.terminate();
    this.#waiting?.reject(this.#failure);
  }

  /**
   * Put `bytes` at `address`, clear `zeros` more after them, and call an export.
   * @param {string} name
   * @param {number} address
   * @param {{toJs(): Uint8Array}} bytes A Python bytearray.
   * @param {number} zeros
   * @param {...(number | bigint)} args
   * @returns {Promise<{result: bigint, bytes: Uint8Array}>} With the bytes as the call left them.
   */
  call(name, address, bytes, zeros, ...args) {
    return this.#request({ name, address, bytes: bytes.toJs(), zeros, args });
  }

  /**
   * @param {Promise<Files>} files
   * @returns {Promise<{layout: string, weights: number, free: number}>}
   */
  async #load(files) {
    const { module, weights, layout } = await files;
    const { address } = await this.#request({ module, bytes: new Uint8Array(weights) });
    return { layout, weights: address, free: address + weights.byteLength };
  }

  /** @param {object} message */
  #request(message) {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#waiting = { resolve, reject };
      this.#worker.postMessage(message);
    });
  }
}
