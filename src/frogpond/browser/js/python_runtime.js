/** Starting Pyodide with the service's modules imported. */

import { forgetMemory, keepMemory, recallMemory } from "./python_memory.js";

/** @typedef {{makeMemorySnapshot(): Uint8Array<ArrayBuffer>} & import("pyodide").PyodideAPI} Python */

/** @param {string} name */
const address = (name) => new URL(`../python/${name}`, import.meta.url).href;

/** @param {string} name */
export async function download(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/**
 * Put a zip file in /lib. Files are not part of Python's memory.
 * @param {Python | Promise<Python>} python
 * @param {string} name
 */
export async function install(python, name) {
  const [ready, zip] = await Promise.all([
    python,
    download(`${name}.zip`).then((file) => file.arrayBuffer()),
  ]);
  ready.FS.writeFile(`/lib/${name}.zip`, new Uint8Array(zip));
  return ready;
}

/**
 * Python starts without a copy of its memory if none can be read, restored or stored.
 * @returns {Promise<Python>}
 */
export async function startPython() {
  const [memory, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    recallMemory().catch(() => undefined),
    import(address("pyodide.js")),
    import(address("pyodide.asm.js")),
  ]);
  /** @param {object} snapshots Pyodide's options for them, which are private to it. Its version is pinned. */
  const load = (snapshots) =>
    install(loadPyodide({ indexURL: address(""), createPyodideModule, ...snapshots }), "frogpond");
  if (memory) {
    try {
      return await load({ _loadSnapshot: memory });
    } catch {
      await forgetMemory();
    }
  }
  const python = await load({ _makeSnapshot: true });
  python.runPython('import sys; sys.path.append("/lib/frogpond.zip"); import frogpond.browser.worker');
  keepMemory(python.makeMemorySnapshot()).catch(() => {});
  return python;
}
