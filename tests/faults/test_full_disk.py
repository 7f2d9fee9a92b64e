"""A full disk gets one clear line."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")

RECORD = Path(__file__).parents[1] / "records" / "frogiz.json"
SIMULATE = "simulate frogiz --games 1 --jobs 1 --bots frogpond.frogiz.bots:Greedy"


def run(command, folder, output, **options):
    environment = os.environ | {"XDG_DATA_HOME": str(folder), "PYTHONUNBUFFERED": ""}
    with Path(output).open("w") as stream:
        return subprocess.run(
            [
                sys.executable,
                "-B",
                "-m",
                "frogpond",
                *(word.format(record=RECORD) for word in command.split()),
            ],
            cwd=folder,
            env=environment,
            input="quit\n",
            stdout=stream,
            stderr=subprocess.PIPE,
            text=True,
            timeout=120,
            **options,
        )


@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "puzzles",
        "replay {record}",
        "replay {record} --json",
        "play frogiz",
        "serve --port 0 --no-browser --database games.db",
        SIMULATE,
    ],
)
def test_output_that_has_no_room_is_reported(command, tmp_path):
    done = run(command, tmp_path, "/dev/full")
    assert (done.returncode, done.stderr) == (
        1,
        "frogpond: cannot write the output: No space left on device\n",
    )


@pytest.mark.parametrize("flag", ["--csv", "--each-game"])
def test_a_file_that_has_no_room_is_named(flag, tmp_path):
    done = run(f"{SIMULATE} {flag} /dev/full", tmp_path, os.devnull)
    assert (done.returncode, done.stderr) == (
        1,
        "frogpond: cannot write '/dev/full': No space left on device\n",
    )


def test_half_a_failed_bots_record_is_not_left_behind(tmp_path):
    import resource

    (tmp_path / "bad.py").write_text("class Bot:\n    def choose(self, view): return None\n")
    done = run(
        "simulate frogiz --jobs 1 --bots bad.py:Bot",
        tmp_path,
        os.devnull,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    assert done.stderr.endswith("its record could not be saved\n")
    assert not list(tmp_path.glob("*.json"))
