"""The one wrapper around Numba. Numba is imported when the first kernel is declared, and not before."""

import atexit
import functools
import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

# A kernel gets a NumPy record as a bare pointer, so passing one costs nothing. Types cannot name its fields.
Record: TypeAlias = Any
Array: TypeAlias = Any

CACHE_VARIABLE = "FROGPOND_CACHE_DIR"


class Compiler:
    """Compiles and caches a family of kernels.

    Numba notices only a change in a kernel's own file. So `sources` names every file whose kernels or
    constants the family uses, and each version of those files gets a cache folder of its own.
    """

    def __init__(self, *sources: Path) -> None:
        self.sources = sorted({Path(__file__), *sources})

    @functools.cached_property
    def folder(self) -> Path:
        """Where the kernels are cached. It is a temporary folder if the usual one cannot be written."""
        import platformdirs

        root = os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("frogpond", appauthor=False)
        digest = hashlib.sha256(b"".join(source.read_bytes() for source in self.sources))
        folder = Path(root, f"kernels-{digest.hexdigest()[:16]}")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            folder = Path(tempfile.mkdtemp(prefix="frogpond-"), folder.name)
            atexit.register(shutil.rmtree, folder.parent, ignore_errors=True)
            folder.mkdir()
        return folder.absolute()

    def kernel(self, function: Function) -> Function:
        """Compile on first use."""
        return self._compile(function)

    def inlined(self, function: Function) -> Function:
        """Compile on first use, into the body of each kernel that calls it."""
        return self._compile(function, forceinline=True)

    def typed_kernel(self, *parameters: object) -> Callable[[Function], Function]:
        """Compile at once a kernel that returns an integer. Recursive kernels can only be cached this way.

        Each of `parameters` is a record's type, or `int`.
        """
        import numba

        types = [numba.int64 if kind is int else cast(Any, numba).from_dtype(kind) for kind in parameters]
        return lambda function: self._compile(function, numba.int64(*types))

    def _compile(self, function: Function, *signature: object, **options: bool) -> Function:
        import numba

        from frogpond.core import kernel_cache  # noqa: F401  # Importing it installs its checks.

        # Numba reads this setting as it decorates. It is put back, so that other users of Numba keep theirs.
        config: Any = numba.config
        usual, config.CACHE_DIR = config.CACHE_DIR, str(self.folder)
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
