// Runs `engine_scenarios.py` in Pyodide, with the package inside a zip, as it is on the site.

import { Engines } from "./js/engines.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";

/** Keeps every worker that it starts, so that a test can count and break them. */
class WatchedEngines extends Engines {
  started = [];

  start(folder) {
    this.started.push(super.start(folder));
    return this.started.at(-1);
  }
}

const loading = loadPyodide().then(async (pyodide) => {
  const archive = await fetch("python.zip");
  pyodide.FS.writeFile("/python.zip", new Uint8Array(await archive.arrayBuffer()));
  pyodide.runPython("import sys; sys.path.insert(0, '/python.zip')");
  return pyodide.pyimport("engine_scenarios");
});

self.onmessage = async ({ data }) => {
  try {
    const engines = new WatchedEngines(new URL("engine/", import.meta.url).href);
    const answer = await (await loading).answer(engines, data);
    for (const engine of engines.started) engine.stop();
    postMessage({ answer });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
