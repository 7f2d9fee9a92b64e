"""`--save-games` writes the games that were counted, in files that Frogpond reads."""

import csv
import json
from pathlib import Path

import pytest

from frogpond import bot_tags, game_files, pifrog
from frogpond.lab.report import files


def games_in(path):
    data = Path(path).read_bytes()
    return [game_files.read_saved(data, number) for number, _ in enumerate(game_files.list_games(data), 1)]


@pytest.mark.parametrize(
    "words", ["pifrog --bots random,level1 --setup forward --jobs 2", "frogiz --row 2 --jobs 1"]
)
def test_the_saved_games_are_those_that_were_counted_in_their_order(command, words):
    assert command(f"{words} --games 6 --seed 1 --save-games games.txt --each-game each.csv")[0] == 0
    rows, saved = list(csv.DictReader(Path("each.csv").read_text().splitlines())), games_in("games.txt")
    assert [(len(game.state.actions), game.state.outcome.reason) for game in saved] == [
        (int(row["actions"]), row["ending"]) for row in rows
    ]
    assert [game.details.tags["Round"] for game in saved] == list("123456")


def test_a_ratings_games_are_saved_under_its_rules_and_saving_changes_nothing(command):
    plain, saving = (
        command(f"random --games 4 --seed 1 --jobs 1 --json {more}", name="rate")
        for more in ("", "--save-games g.pgn")
    )
    assert json.loads(plain[1]) == json.loads(saving[1])
    saved = games_in("g.pgn")
    assert [bot_tags.read(game.details).index("random") for game in saved] == [0, 1, 0, 1]
    assert {game.state.options.home_to_win for game in saved} == {
        pifrog.new_game(**pifrog.PRESETS["even"]).options.home_to_win
    }


def test_past_a_files_limit_the_games_go_on_in_a_new_file_and_overwrite_none(folder):
    (folder / "games-2.pgn").write_text("mine")
    said, game = [], "1. d1-d2 *\n\n"
    with files.game_files(Path("games.pgn"), said.append) as add:
        for _ in range(game_files.MAX_GAMES + 1):
            add(game)
    assert [(folder / f"games{each}.pgn").read_text() for each in ("", "-2", "-3")] == [
        game * game_files.MAX_GAMES,
        "mine",
        game,
    ]
    assert said == ["The games go on in 'games-3.pgn'."]
