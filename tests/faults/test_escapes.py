"""An escape character in a name or a file never reaches a terminal as one."""

import json
import os
import subprocess
import sys

import pytest

from frogpond import frogiz, records

ESCAPE = "\x1b]0;title\x07\x9b2J"
RECORD = json.loads(records.dumps(frogiz.new_game(seed=1)))
BOT = f"""
class Bot:
    def choose(self, view):
        return view.legal_actions()[0]

class Failing:
    def choose(self, view):
        raise ValueError({ESCAPE!r})
"""
SIMULATE = ["simulate", "frogiz", "--games=1", "--jobs=1", "--bots"]


@pytest.mark.parametrize(
    ("arguments", "contents"),
    [
        (["play", "frogiz", "--seats", f"human:{ESCAPE},greedy"], ""),
        (["play", "--resume", "file"], json.dumps(RECORD | {"seats": [f"human:{ESCAPE}", "greedy"]})),
        (["replay", "file"], json.dumps(RECORD | {"actions": [ESCAPE]})),
        (["replay", "file"], json.dumps(RECORD | {"options": {ESCAPE: 1}})),
        (["replay", "file"], f"1. a1-a2 b{ESCAPE}7-b6"),
        ([*SIMULATE, f"bot{ESCAPE}.py:Bot,greedy"], ""),
        ([*SIMULATE, f"bot{ESCAPE}.py:Failing"], ""),
    ],
    ids=["seat", "saved seat", "action", "option", "move list", "bot's name", "bot's error"],
)
@pytest.mark.skipif(sys.platform == "win32", reason="its file names cannot hold an escape")
def test_an_escape_is_shown_and_not_obeyed(arguments, contents, tmp_path):
    (tmp_path / "file").write_text(contents, encoding="utf-8")
    (tmp_path / f"bot{ESCAPE}.py").write_text(BOT, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "frogpond", *arguments],
        cwd=tmp_path,
        env=os.environ | {"XDG_DATA_HOME": str(tmp_path), "FORCE_COLOR": "", "COLUMNS": "200"},
        input="",
        capture_output=True,
        encoding="utf-8",
    )
    shown = done.stdout + done.stderr
    assert "Traceback" not in shown
    assert shown
    assert not set(shown) & {"\x1b", "\x07", "\x9b"}
