"""Pickling a user's bots for another process."""

import io
import pkgutil
from typing import Any

import cloudpickle

# After `from random import choice`, a notebook's bot would take a copy of the generator with it, which the
# referee could not seed. So the global generators are sent by name.
_GENERATORS = {id(pkgutil.resolve_name(name)): name for name in ("random:_inst", "numpy.random.mtrand:_rand")}


class UnpicklableError(Exception):
    """A bot holds something such as a lock or an open file."""


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]  # It has no type hints.
    def reducer_override(self, value: object) -> Any:
        name = _GENERATORS.get(id(value))
        return (pkgutil.resolve_name, (name,)) if name else super().reducer_override(value)


def dumps(value: object) -> bytes:
    packed = io.BytesIO()
    try:
        _Pickler(packed).dump(value)
    except Exception as error:
        raise UnpicklableError(str(error)) from error
    return packed.getvalue()
