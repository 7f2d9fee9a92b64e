"""`frogpond analyse`."""

import json

import pytest
import typer
from typer.testing import CliRunner

from frogpond import FrogpondError, pifrog
from frogpond.cli.analyse import analyse, bears_on_search
from frogpond.cli.flags import with_rules
from tests.engine.helpers import MELEE

APP = typer.Typer()
APP.command()(with_rules(analyse, bears_on_search))


def run(*arguments):
    return CliRunner().invoke(APP, arguments, catch_exceptions=False).stdout


def test_json_has_the_documented_fields_and_a_playable_line():
    result, state = json.loads(run(MELEE, "--seconds", "0.02", "--json")), pifrog.from_position(MELEE)
    assert set(result) == {"best", "score", "win_in", "line", "depth", "nodes", "seconds", "lines"}
    assert result["best"] == result["line"][0]
    for action in result["line"]:
        state = state.play(action)


def test_text_names_the_winner_and_shows_each_line():
    text = run("a7n,b7n,e6n/c4s,d4s,f7w/pigs/0", "--nodes", "5000", "--lines", "2").splitlines()
    assert text[0] == "Pigs to move. Best: e6-e7"
    assert text[1].startswith("Pigs wins in 1, depth ")
    assert len(text) == 4


@pytest.mark.parametrize(
    ("position", "flags"),
    [
        ("a6ne,a7n,c7n/d4s,e4s,f4s/pigs/0", ["--layout", "staggered"]),
        ("a1w,d3n,d5s/a7n,d4w,g7n/pigs/0", ["--crush-needs-gap"]),
        ("a1n,b1n,d2n,d4n,d6n/a7n,d7s,g7n/frogs/0", ["--max-jumps", "3"]),
        ("e5n,f5n,g5n/a1s,b1s,c2s/pigs/99", ["--quiet-limit", "0"]),
        ("e5n,f5n,g5n/a1s,b1s,c2s/pigs/99", ["--frogs-win-draws"]),
    ],
)
def test_a_rule_flag_changes_the_verdict(position, flags):
    usual, changed = (json.loads(run(position, "--nodes", "2000", "--json", *more)) for more in ([], flags))
    assert usual["score"] != changed["score"]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["nonsense"], "position_fields"),
        (["//pigs/setup"], "analysis_in_setup"),
        (["a1n/a7s,b7s,c7s/pigs/0"], "game_over"),
        ([MELEE, "--seconds", "0"], "bot_seconds"),
        ([MELEE, "--repetition-limit", "1"], "option_range"),
    ],
)
def test_a_mistake_names_its_cause(arguments, code):
    with pytest.raises(FrogpondError) as caught:
        run(*arguments)
    assert caught.value.code == code


def test_a_position_may_come_from_one_of_a_files_games(tmp_path):
    file = tmp_path / "games.pgn"
    file.write_text("d1-d2 *\na7n,b7n,e6n/c4s,d4s,f7w/pigs/0\ne6-e7 1-0")
    assert "Best: e6-e7" in run(str(file), "--game", "2", "--after", "0", "--nodes", "5000")
    for flags, words in ([], "--game N"), (["--game", "2"], "--after N"), (["--max-jumps", "3"], "own rules"):
        with pytest.raises(FrogpondError, match=words):
            run(str(file), *flags)
