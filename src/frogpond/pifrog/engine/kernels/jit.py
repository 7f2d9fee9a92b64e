"""How kernels are compiled, and how their records are allocated."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np

from frogpond.pifrog.engine.loading import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# A kernel gets a NumPy record as a bare pointer, so passing one costs nothing. Types cannot name its fields.
Record: TypeAlias = Any
Array: TypeAlias = Any

_CACHE_LINE = 64


def _compile(function: Function, *signature: object, **options: bool) -> Function:
    # Numba reads this setting as it decorates. It is put back, so that other users of Numba are unaffected.
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(cache_folder())
    try:
        # Kernels never allocate, so they can do without reference counts (`_nrt`).
        decorate = cast(Any, numba.njit)(
            *signature,
            cache=True,
            nogil=True,
            error_model="numpy",
            no_cfunc_wrapper=True,
            _nrt=False,
            **options,
        )
        return cast(Function, decorate(function))
    finally:
        config.CACHE_DIR = usual


def kernel(function: Function) -> Function:
    """Compile on first use."""
    return _compile(function)


def inlined(function: Function) -> Function:
    """Compile on first use, into the body of each kernel that calls it."""
    return _compile(function, forceinline=True)


def typed_kernel(*parameters: np.dtype[Any] | type[int]) -> Callable[[Function], Function]:
    """Compile at once a kernel that returns an integer. Recursive kernels can only be cached this way."""
    types = [numba.int64 if kind is int else cast(Any, numba).from_dtype(kind) for kind in parameters]
    return lambda function: _compile(function, numba.int64(*types))


def layout(*fields: tuple[Any, ...] | str) -> np.dtype[np.void]:
    """A record type. A bare name is a 64-bit integer."""
    return np.dtype([(field, np.int64) if isinstance(field, str) else field for field in fields], align=True)


def zeros(size: int, alignment: int) -> Array:
    """`size` zero bytes, at an address that is a multiple of `alignment`."""
    memory = np.zeros(size + alignment, np.uint8)
    start = -memory.ctypes.data % alignment
    return memory[start : start + size]


def allocate(dtype: np.dtype[np.void]) -> Record:
    """A record of zeros that starts on a cache line, as vector loads are slower across two."""
    return zeros(dtype.itemsize, _CACHE_LINE).view(np.dtype((np.record, dtype)))[0]
