"""A plan for another machine, with the user's bots inside it."""

import functools
import inspect
import io
import linecache
import pickle
import random
import sys
import sysconfig
import threading
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np

from frogpond.core.errors import FrogpondError
from frogpond.core.extras import require
from frogpond.lab.plan import Plan

_INSTALLED = [Path(sysconfig.get_path(kind)) for kind in ("stdlib", "purelib", "platlib")]
# After `from random import choice`, a notebook's bot would take a copy of the generator with it. Every batch
# would then start from that copy's state, and never be seeded. These travel by name instead.
_GENERATORS = {"python": vars(random)["_inst"], "numpy": vars(np.random.mtrand)["_rand"]}

_unpacking = threading.Lock()


class Parcel(NamedTuple):
    sources: tuple[tuple[str, str, str], ...]
    """The name, file and text of each bot's module that is a single file, and not installed."""
    pickled: bytes


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, name: str) -> object:
        return _GENERATORS[name]


def pack(plan: Plan) -> Parcel:
    factories = [getattr(entrant.factory, "func", entrant.factory) for entrant in plan.entrants]
    modules = {inspect.getmodule(factory) for factory in factories if factory}
    names, pickled = {id(generator): name for name, generator in _GENERATORS.items()}, io.BytesIO()
    base: type[pickle.Pickler] = require("cloudpickle", "dask").Pickler
    pickler = type("Pickler", (base,), {"persistent_id": lambda _, value: names.get(id(value))})
    try:
        pickler(pickled).dump(plan)
        sources = [
            (one.__name__, inspect.getfile(one), _text(one)) for one in modules if one and _is_loose(one)
        ]
    except Exception as error:
        template = "cannot send the bots to the cluster: {reason}"
        raise FrogpondError("cluster_bot", template, reason=str(error)) from error
    return Parcel(tuple(sources), pickled.getvalue())


def unpack(parcel: Parcel) -> Plan:
    """A worker outlives many runs, so it must use each module as it was sent, and not an older one."""
    with _unpacking:
        for name, file, text in parcel.sources:
            sys.modules[name] = _module(name, file, text)
        plan: Plan = _Unpickler(io.BytesIO(parcel.pickled)).load()
    return plan


def _is_loose(module: ModuleType) -> bool:
    file = Path(getattr(module, "__file__", None) or "")
    return file.name == f"{module.__name__}.py" != "__main__.py" and not any(
        map(file.is_relative_to, _INSTALLED)
    )


def _text(module: ModuleType) -> str:
    linecache.checkcache(inspect.getfile(module))
    return inspect.getsource(module)


@functools.lru_cache(maxsize=16)
def _module(name: str, file: str, text: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = file
    linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)  # For tracebacks.
    exec(compile(text, file, "exec", dont_inherit=True), vars(module))
    return module
