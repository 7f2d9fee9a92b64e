"""A damaged cache of compiled kernels repairs itself."""

import importlib.util
import sys

import numba.core.caching
import pytest

from frogpond.core import kernel_cache  # noqa: F401

KERNEL = """
from frogpond.core.jit import Compiler

@Compiler().typed_kernel(int)
def double(number):
    return 2 * number
"""


def flip_a_bit(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "one bit": flip_a_bit,
}


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Declares and runs a kernel afresh, as a new process would, and says whether the cache had it."""
    monkeypatch.setenv("FROGPOND_CACHE_DIR", str(tmp_path))
    (tmp_path / "tiny.py").write_text(KERNEL)

    def start():
        spec = importlib.util.spec_from_file_location("tiny", tmp_path / "tiny.py")
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "tiny", module)
        spec.loader.exec_module(module)
        assert module.double(21) == 42
        return "loaded" if module.double.stats.cache_hits else "compiled"

    return start


@pytest.mark.parametrize("suffix", ["nbc", "nbi"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_compiled_again_once(start, tmp_path, suffix, damage):
    assert [start(), start()] == ["compiled", "loaded"]
    [file] = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert [start(), start()] == ["compiled", "loaded"]


def test_a_kernel_runs_though_its_files_cannot_be_written(start, tmp_path):
    start()
    [file] = tmp_path.rglob("*.nbc")
    file.unlink()
    file.mkdir()
    assert start() == "compiled"


def test_other_programs_files_are_written_as_numba_writes_them(tmp_path):
    numba.core.caching.IndexDataCacheFile(str(tmp_path), "other", 0).flush()
    assert b"frogpond" not in (tmp_path / "other.nbi").read_bytes()
