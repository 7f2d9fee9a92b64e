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
 * @param {object} memory Pyodide's options for memory snapshots, which are private to it. Its version is pinned.
 * @returns {Promise<Python>}
 */
async function loadPython(memory) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(address(name))),
  );
  return loadPyodide({ indexURL: address(""), createPyodideModule, ...memory });
}

/** Python starts without a copy of its memory if none can be read, restored or stored. */
export async function startPython() {
  const memory = await recallMemory().catch(() => undefined);
  if (memory) {
    try {
      return await install(loadPython({ _loadSnapshot: memory }), "frogpond");
    } catch {
      await forgetMemory();
    }
  }
  const python = await install(loadPython({ _makeSnapshot: true }), "frogpond");
  python.runPython('import sys; sys.path.append("/lib/frogpond.zip"); import frogpond.browser.worker');
  keepMemory(python.makeMemorySnapshot()).catch(() => {});
  return python;
}
