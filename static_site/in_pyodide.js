/** `node in_pyodide.js SCRIPT OUT PACKAGE...` runs a script with OUT at /out, and each package under /packages. */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [script, out, ...packages] = process.argv.slice(2);
// With a fixed seed for its hashes, the same sources give the same bytecode. Without each
// instruction's columns it is smaller, and a traceback still names its lines.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/out", out);
for (const folder of packages) python.mountNodeFS(`/packages/${basename(folder)}`, folder);
python.runPython(readFileSync(script, "utf8"));
