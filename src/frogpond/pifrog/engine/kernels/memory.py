"""The records that kernels work on, and their memory."""

from typing import Any

import numpy as np

from frogpond.core.jit import Array, Record

_CACHE_LINE = 64


def record_type(*fields: tuple[Any, ...] | str) -> np.dtype[np.void]:
    """A bare name is a 64-bit integer."""
    return np.dtype([(field, np.int64) if isinstance(field, str) else field for field in fields], align=True)


def zeros(size: int, alignment: int) -> Array:
    """`size` zero bytes, at an address that is a multiple of `alignment`."""
    memory = np.zeros(size + alignment, np.uint8)
    start = -memory.ctypes.data % alignment
    return memory[start : start + size]


def allocate(dtype: np.dtype[np.void]) -> Record:
    """A record of zeros that starts on a cache line, as vector loads are slower across two."""
    return zeros(dtype.itemsize, _CACHE_LINE).view(np.dtype((np.record, dtype)))[0]
