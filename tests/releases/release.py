"""What the releases left behind, and the ways in which these tests reach today's Frogpond."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx

RELEASES = FIRST, SECOND = [Path(__file__).parent / commit for commit in ("541ed54", "052db6a")]


def load(name, release=FIRST):
    return json.loads((release / name).read_bytes())


def from_each(name):
    """The entries of every release's file of this name."""
    return [entry for release in RELEASES for entry in load(name, release).items()]


def short_name(path):
    return path.relative_to(FIRST.parent).as_posix()


ANSWERS = load("answers.json")


def differences(released, today, path=""):
    """Every released value that is gone or changed. New fields and new commands are no difference."""
    if isinstance(released, dict) and isinstance(today, dict):
        found = [f"{path}/{key} is gone" for key in released if key not in today]
        for key in released.keys() & today.keys():
            found += differences(released[key], today[key], f"{path}/{key}")
        return found
    if path.endswith("/commands"):
        return [f"{path} lacks {command}" for command in released if command not in today]
    if isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        pairs = enumerate(zip(released, today, strict=True))
        return [each for index, (old, new) in pairs for each in differences(old, new, f"{path}/{index}")]
    return [] if released == today else [f"{path} was {released!r}, and is {today!r}"]


def copy_of_database(folder, release=FIRST):
    return shutil.copyfile(release / "frogpond.db", folder / "frogpond.db")


def request(server, device, method, path, body=None, release=FIRST):
    """Ask as one of the release's devices. Any other name is a stranger with no token."""
    token = load("answers.json", release)["tokens"].get(device)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    # Loading the certificates, which plain HTTP does not need, would take longer than the request.
    options = {"verify": False, "trust_env": False, "timeout": 60}
    return httpx.request(method, server.url + path, json=body, headers=headers, **options)


def frogpond(folder, arguments, typed="", status=0):
    """Run the command in `folder`, which is also its data folder, and return what it printed."""
    terminal = {"NO_COLOR": "1", "COLUMNS": "80", "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(
        [sys.executable, "-m", "frogpond", *arguments.split()],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env=os.environ | terminal | {"XDG_DATA_HOME": str(folder)},
        timeout=300,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout
