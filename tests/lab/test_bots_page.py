"""The guide for bot authors, followed as a reader would: save the bot, and type each command."""

import doctest
import json
import re
import shlex
from pathlib import Path

import httpx
import pytest

from tests.releases.release import frogpond
from tests.servers import Server

PAGE = (Path(__file__).parents[2] / "docs/guides/bot-authors.md").read_text("utf-8")
FILES = dict(re.findall(r'^```python title="(.+?)"\n(.*?)^```', PAGE, re.MULTILINE | re.DOTALL))
SHOWN = re.findall(r"^```console\n\$ frogpond (\w+) (.*?)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)
COMMANDS = {
    "searcher" if "searcher" in arguments else name: (arguments, shown) for name, arguments, shown in SHOWN
}


@pytest.fixture(autouse=True)
def saved_bot(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")


def assert_prints(shown, printed):
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(shown, f"{printed}\n...\n", flags), printed


def test_the_bot_has_ten_lines_and_every_command_is_run_here():
    assert FILES["mybot.py"].count("\n") == 10
    assert len(COMMANDS) == PAGE.count("\n$ frogpond")
    assert list(COMMANDS) == ["rate", "simulate", "searcher", "serve", "play"]


@pytest.mark.parametrize("name", ["rate", "simulate"])
def test_the_bot_is_measured_as_shown(name, tmp_path):
    arguments, shown = COMMANDS[name]
    assert_prints(shown, frogpond(tmp_path, f"{name} {arguments} --jobs 1"))


def test_the_searcher_beats_the_first_bot(tmp_path):
    words = "simulate pifrog --bots searcher:Searcher,mybot:Raider --games 10 --opening 4 --seed 1"
    assert json.loads(frogpond(tmp_path, f"{words} --jobs 1 --json"))["score_by_bot"][0] >= 0.7


@pytest.mark.long
def test_the_searcher_is_rated_as_shown(tmp_path):
    arguments, shown = COMMANDS["searcher"]
    assert_prints(shown, frogpond(tmp_path, f"rate {arguments}"))


def test_the_bot_plays_in_the_terminal(tmp_path):
    arguments, _ = COMMANDS["play"]
    printed = frogpond(tmp_path, f"play {arguments} --setup forward", typed="a1-a2\nquit\n")
    assert "Frogs (mybot:Raider) stepped from a7 to a6." in printed


def test_the_bot_plays_a_whole_game_at_a_table(tmp_path):
    arguments, shown = COMMANDS["serve"]
    with (
        Server(tmp_path / "tables.db", *shlex.split(arguments), cwd=tmp_path) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        assert_prints(shown, server.output)
        seats = [{"kind": "here"}, {"kind": "bot", "bot": "Raider"}]
        made = client.post("/api/tables", json={"game": "pifrog", "seats": seats}).raise_for_status().json()
        client.headers["Authorization"] = f"Bearer {made['token']}"
        path = f"/api/tables/{made['id']}"
        while not (table := client.get(path).raise_for_status().json())["outcome"]:
            assert not table["places"][1]["failure"]
            if table["legal_actions"]:
                version = table["version"]
                action = {
                    "action": table["legal_actions"][0],
                    "version": version,
                    "request_id": f"r{version}",
                }
                client.post(f"{path}/actions", json=action).raise_for_status()
        assert len(client.get(f"{path}/record").json()["actions"]) > 14  # More than the set-up.
