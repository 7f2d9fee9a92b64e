"""The releases' commands, flags, seeded results and terminal saves."""

import json
import shutil
import sys

import pytest

from tests.releases.release import FIRST, differences, frogpond, from_each, load

FLAGS = from_each("flags.json")
SIMULATIONS = load("simulations.json")


@pytest.mark.parametrize(("command", "flags"), FLAGS, ids=[command for command, _ in FLAGS])
def test_every_released_flag_is_accepted(command, flags, tmp_path):
    assert f"frogpond {command}" in frogpond(tmp_path, f"{command} {flags} --help")


def test_asking_for_help_does_not_excuse_an_unknown_flag(tmp_path):
    """The test above rests on this."""
    frogpond(tmp_path, "replay --no-such-flag --help", status=2)


def test_the_version_is_shown(tmp_path):
    assert any(letter.isdigit() for letter in frogpond(tmp_path, "--version"))


def test_replay_prints_the_documented_line(tmp_path):
    record = (FIRST / "records/pifrog-captures.json").read_text("utf-8")
    documented = {"game": "pifrog", "actions": 130, "winners": [1], "reason": "captures"}
    assert differences(documented, json.loads(frogpond(tmp_path, "replay - --json", record))) == []


def test_analyse_finds_the_documented_win_with_the_documented_fields(engine, tmp_path):
    found = json.loads(frogpond(tmp_path, "analyse a7n,b6n,c6n/e5s,f5s,g5s/pigs/0 --nodes 100000 --json"))
    assert found.keys() >= {"best", "score", "win_in", "line", "depth", "nodes", "seconds", "lines"}
    assert found["win_in"] == 2


def test_every_puzzle_keeps_the_id_that_links_and_progress_name(tmp_path):
    puzzles = json.loads(frogpond(tmp_path, "puzzles --json"))
    assert set(load("puzzles.json")["ids"].split()) - {puzzle["id"] for puzzle in puzzles} == set()
    assert puzzles[0].keys() >= {"id", "position", "moves", "solution"}


@pytest.mark.parametrize("command", SIMULATIONS, ids=lambda command: command.split()[1])
def test_a_seeded_simulation_gives_the_same_result(command, tmp_path):
    def rounded(text):
        """The last digits of an interval depend on the platform's mathematics."""
        return json.loads(text, parse_float=lambda number: round(float(number), 9))

    assert differences(rounded(json.dumps(SIMULATIONS[command])), rounded(frogpond(tmp_path, command))) == []


def resume(folder, name, typed):
    """Go on with a released save, which must lose nothing. Returns the output and the new actions."""
    save = shutil.copyfile(FIRST / "saves" / name, folder / name)
    printed = frogpond(folder, f"play --resume {name}", typed)
    before, after = load(f"saves/{name}"), json.loads(save.read_bytes())
    count = len(before["actions"])
    assert differences(before, after | {"actions": after["actions"][:count], "outcome": None}) == []
    return printed, after["actions"][count:]


def test_a_frogiz_save_goes_on_with_the_same_players(tmp_path):
    printed, actions = resume(tmp_path, "frogiz.json", "p\nquit\n")
    assert "Ann, Zoë, Sleepy" in printed
    assert actions == ["place:1"]


def test_a_pifrog_save_goes_on_and_its_bot_replies(engine, tmp_path):
    printed, actions = resume(tmp_path, "pifrog.json", "d2 d3\nquit\n")
    assert "Pigs (Ann), Frogs (level1)" in printed
    assert (actions[0], len(actions)) == ("d2-d3", 2)


def test_a_second_games_save_still_counts_the_first_game(tmp_path):
    printed, actions = resume(tmp_path, "second-game.json", "a7-a6\nresign\ny\n")
    assert actions == ["a7-a6"]
    assert "Pigs (Ben) 0, Frogs (Ann) 2" in printed


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a test move the data folder")
def test_continue_finds_a_save_in_the_documented_folder(tmp_path):
    games = tmp_path / "frogpond" / "games"
    shutil.copytree(FIRST / "saves/games", games)
    assert "Ann, Zoë, Sleepy" in frogpond(tmp_path, "play --continue", "quit\n")


def test_a_seeded_frogiz_game_goes_as_in_the_released_transcript(tmp_path):
    typed = (FIRST / "saves/typed.txt").read_text("utf-8")
    command = "play frogiz --seats human:Ann,greedy --row 2 --seed 5 --save game.json"
    printed = frogpond(tmp_path, command, typed).replace(str(tmp_path / "game.json"), "game.json")
    assert differences(load("saves/transcript.json"), json.loads((tmp_path / "game.json").read_bytes())) == []
    # Each search uses up the words before its find, so new words may come between the released ones.
    words = iter(printed.split())
    for line in (FIRST / "saves/transcript.txt").read_text("utf-8").splitlines():
        assert all(word in words for word in line.split()), f"{line!r} is missing from:\n{printed}"
