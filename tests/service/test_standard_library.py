"""The service and the table model need nothing but the standard library, and no thread."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAM = """
import asyncio, importlib, importlib.util, pkgutil, threading
import frogpond.gatherings, frogpond.service, frogpond.tables
from tests.service.helpers import PERSON, PIGS_WIN, bot, play_out, service_on

assert importlib.util.find_spec("numpy") is None
threading.Thread.start = None
for package in frogpond.gatherings, frogpond.service, frogpond.tables:
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        print(importlib.import_module(module.name).__name__)

async def main():
    service = service_on()
    for game, options in ("frogiz", {"row": 2}), ("pifrog", {}):
        table = await service.tables.start("host", game, [PERSON, bot("random")], options)
        assert (await play_out(service, table))["outcome"]
        assert await service.replays.window(table, 0)
        assert (await service.replays.open("host", (await service.replays.record(table))[1]))[1]
        assert frogpond.service.learning.lessons.frames(frogpond.games.find(game), str)
    line = await service.analysis.read(PIGS_WIN["position"])
    assert (await service.analysis.moment(**line))["legal_actions"]
    name = "d52a0b"
    solution = service.puzzles.describe(name)["puzzle"]["solution"]
    assert (await service.puzzles.attempt(name, solution))["right"]
    async with service.running():
        table = await service.tables.start("host", "frogiz", [bot("greedy"), PERSON], {})
        async with service.tables.watching(table, "host") as watcher:
            while not (await watcher.next())["legal_actions"]:
                pass

asyncio.run(main())
"""


def test_every_module_imports_and_plays_with_no_installed_package():
    path = {"PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT)])}
    done = subprocess.run(
        [sys.executable, "-S", "-c", PROGRAM], env=os.environ | path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    files = [
        file
        for part in ("gatherings", "service", "tables")
        for file in (ROOT / "src/frogpond" / part).rglob("[a-z]*.py")
    ]
    assert set(done.stdout.split()) >= {
        ".".join(file.relative_to(ROOT / "src").with_suffix("").parts) for file in files
    }
