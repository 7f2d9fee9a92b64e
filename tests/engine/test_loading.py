"""When Numba is imported, and where its work is kept."""

import shutil
import subprocess
import sys
from pathlib import Path

from frogpond.pifrog.engine import loading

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


def test_a_change_in_any_kernels_file_moves_the_cache(tmp_path):
    shutil.copytree(ENGINE.parent, tmp_path / "pifrog", ignore=shutil.ignore_patterns("__pycache__"))
    copy = tmp_path / "pifrog" / "engine"
    seen = [loading.fingerprint(copy)]
    assert loading.cache_folder().name.endswith(seen[0])
    for source in (copy.parent / "board.py", *(copy / "kernels").glob("*.py")):
        source.write_bytes(source.read_bytes() + b"\n")
        seen.append(loading.fingerprint(copy))
    assert len(set(seen)) == len(seen) > 10


def test_kernels_are_cached_outside_the_package():
    assert list(loading.cache_folder().rglob("search.think-*.nbi"))
    assert not list(ENGINE.rglob("*.nbi"))


def test_a_cache_folder_that_cannot_be_made_gives_way_to_a_temporary_one(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FROGPOND_CACHE_DIR", str(tmp_path / "file"))
    folder = loading.cache_folder.__wrapped__()
    assert folder.is_dir()
    assert tmp_path not in folder.parents
