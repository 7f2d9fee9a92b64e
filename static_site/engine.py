"""The engine's files for a browser: its kernels as WebAssembly, its weights, and its memory's layout."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

import filelock
import numpy as np

import frogpond
from frogpond.core.jit import CACHE_VARIABLE, Compiler
from frogpond.frogiz.kernels import rollouts
from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.workspace import WORKSPACE

_COMPILER = Path(__file__).with_name("compile_wasm.py")
# Numba must not tune its code for the processor that happens to build the site.
_ANY_PROCESSOR = {
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
}


def build(folder: Path) -> None:
    """PiFroG's files, and Frogiz's in a folder among them. New kernels take about a minute to compile."""
    networks = b"".join(weights.load(path).tobytes() for path in weights.SHIPPED.values())
    _write(folder, _cached_module("frogpond.pifrog.engine.native", jit), networks, WORKSPACE)
    _write(folder / "frogiz", _cached_module(rollouts.__name__, rollouts.jit), b"", rollouts.WORKSPACE)


def _write(folder: Path, module: Path, networks: bytes, workspace: np.dtype[Any]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(module, folder / "engine.wasm")
    (folder / "weights.bin").write_bytes(_packed(networks))
    (folder / "layout.json").write_text(json.dumps(describe(workspace)), "utf-8")


def _packed(int16s: bytes) -> bytes:
    """In a form that gzip makes a quarter smaller: signs in the lowest bit, and low bytes before high."""
    values = np.frombuffer(int16s, "<i2")
    folded: np.ndarray[Any, Any] = values << 1 ^ values >> 15
    return folded.view(np.uint8).reshape(-1, 2).T.tobytes()


def describe(dtype: np.dtype[Any]) -> dict[str, Any]:
    """A record, an array or an integer, in the form that `frogpond.browser.wasm_engine` reads."""
    described: dict[str, Any] = {"size": dtype.itemsize}
    if dtype.fields:
        fields = {name: describe(kind) | {"offset": at} for name, (kind, at, *_) in dtype.fields.items()}
        return described | {"fields": fields}
    if dtype.subdtype:
        item, (count, *inner) = dtype.subdtype
        return described | {"count": count, "item": describe(np.dtype((item, tuple(inner))))}
    if dtype.kind not in "iu":
        raise TypeError(f"the browser's engine can only read integers, not {dtype}")
    return described | {"signed": dtype.kind == "i"}


def _cached_module(kernels: str, compiler: Compiler) -> Path:
    """It is kept in the kernels' own cache folder, whose name already follows their source."""
    tools = [version(name) for name in ("numba", "llvmlite", "ziglang")]
    source = Path(frogpond.__file__).parents[1].joinpath(*kernels.split(".")).with_suffix(".py")
    recipe = repr((tools, _ANY_PROCESSOR, _COMPILER.read_bytes(), source.read_bytes()))
    module = compiler.folder / f"{hashlib.sha256(recipe.encode()).hexdigest()[:16]}.wasm"
    with filelock.FileLock(module.with_suffix(".lock")):
        if not module.exists():
            _compile(kernels, module)
    return module


def _compile(kernels: str, module: Path) -> None:
    # Numba shows a kernel's LLVM only if it has just compiled it, so this takes a process and an empty cache.
    with tempfile.TemporaryDirectory(dir=module.parent) as scratch:
        made = Path(scratch, module.name)
        settings = {CACHE_VARIABLE: scratch, "PYTHONPATH": os.pathsep.join(sys.path), **_ANY_PROCESSOR}
        subprocess.run(
            [sys.executable, "-P", _COMPILER, kernels, made], env=os.environ | settings, check=True
        )
        made.replace(module)
