"""When Numba is imported, and where its work is kept."""

import importlib.util
import subprocess
import sys
from pathlib import Path

import grimp
import pytest

import frogpond
from frogpond.core.jit import Compiler
from frogpond.pifrog.engine import loading
from frogpond.pifrog.engine.kernels import jit

ENGINE = Path(loading.__file__).parent


def run(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout


def test_listing_bots_and_playing_frogiz_import_no_numba():
    script = """
import sys
import frogpond.cli.analyse
from frogpond import bots, games
from frogpond.pifrog.bots import is_ready
bots.names("pifrog"), bots.create("frogiz", "counter"), bots.create("pifrog", "random")
print(is_ready(), {"numba", "numpy"} & set(sys.modules))
"""
    assert run(script) == "False set()\n"


def test_threads_may_prepare_at_once_and_nothing_is_compiled_in_their_process():
    script = """
from concurrent.futures import ThreadPoolExecutor
from numba.core import event
from frogpond import bots, pifrog
from frogpond.pifrog.bots import is_ready, prepare
with event.install_recorder("numba:compile") as compiled, ThreadPoolExecutor(4) as pool:
    list(pool.map(lambda _: prepare(), range(4)))
    print(is_ready())
    bots.create("pifrog", "level7").choose(pifrog.new_game(setup="forward").view(0))
print(len(compiled.buffer))
"""
    assert run(script) == "True\n0\n"


def test_a_change_in_any_kernels_file_moves_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FROGPOND_CACHE_DIR", str(tmp_path))
    copies = [tmp_path / f"{number}.py" for number in range(len(jit.sources))]
    for source, copy in zip(jit.sources, copies, strict=True):
        copy.write_bytes(source.read_bytes())
    seen = [Compiler(*copies).folder]
    assert Compiler(*copies).folder == seen[0]
    for copy in copies:
        copy.write_bytes(copy.read_bytes() + b"\n")
        seen.append(Compiler(*copies).folder)
    assert len(set(seen)) == len(seen) > 10


@pytest.mark.parametrize("name", ["pifrog.engine.kernels", "frogiz.kernels.games", "adapters.batch.kernels"])
def test_every_file_that_kernels_import_is_among_their_sources(name):
    graph, name = grimp.build_graph("frogpond", cache_dir=None), f"frogpond.{name}"
    own = {module for module in graph.modules if f"{module}.".startswith(f"{name}.")}
    imported = set().union(*map(graph.find_modules_directly_imported_by, own)) - own
    files = {Path(importlib.util.find_spec(module).origin) for module in imported}
    assert Path(frogpond.__file__).parent / "core" / "jit.py" in files
    assert files <= set(importlib.import_module(name).jit.sources)


def test_kernels_are_cached_outside_the_package():
    assert list(jit.folder.rglob("search.think-*.nbi"))
    assert not list(ENGINE.rglob("*.nbi"))


def test_a_cache_folder_that_cannot_be_made_gives_way_to_a_temporary_one(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FROGPOND_CACHE_DIR", str(tmp_path / "file"))
    folder = Compiler().folder
    assert folder.is_dir()
    assert tmp_path not in folder.parents
