"""Python for the browser: Pyodide, and the libraries that it runs, compiled ahead."""

import json
import subprocess
import tempfile
from importlib import resources
from pathlib import Path

HERE = Path(__file__).parent
PYODIDE = HERE.parent / "node_modules" / "pyodide"
NEEDED_TO_START = ("pyodide.asm.wasm", "python_stdlib.zip", "frogpond.zip")
# Some hosts do not know that .mjs is JavaScript.
_RUNTIME = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


def files() -> dict[str, bytes]:
    """Bytecode belongs to one version of Python, so Pyodide itself compiles it, under Node.js."""
    packages = [str(resources.files(name)) for name in ("frogpond", "chardet")]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["node", HERE / "in_pyodide.js", HERE / "archives.py", folder, *packages], check=True)
        archives = {file.name: file.read_bytes() for file in Path(folder).iterdir()}
    # Pyodide checks its own version against this list of optional packages, of which none is wanted.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    archives["pyodide-lock.json"] = json.dumps(lock).encode()
    return archives | {name: (PYODIDE / source).read_bytes() for name, source in _RUNTIME.items()}
