"""`frogpond play` against a bot of one's own."""

import json
import shlex

from frogpond import records
from tests.cli.test_play import data, play  # noqa: F401  # They are fixtures.
from tests.outside.helpers import BOTS, assert_all_ended, small_engine

WALKER = f"{BOTS}:Walker"


def test_a_bot_that_fails_is_named_and_the_game_goes_on_by_the_printed_command(play, tmp_path):  # noqa: F811
    def spoil():
        (tmp_path / "mood").write_text("crashes")

    run = play(f"pifrog --setup forward --bot {WALKER} --save game.json", "d1-d2", spoil, "a1-a2")
    assert (run.status, run.err) == (1, f"frogpond: the bot {WALKER} exited with status 7\n")
    assert_all_ended(tmp_path)
    (tmp_path / "mood").unlink()
    again = run.out.partition("To go on: frogpond play ")[2].strip()
    assert shlex.split(again)[2:] == ["--bot", WALKER]
    assert play(shlex.split(again), "quit").status == 0
    assert len(records.loads((tmp_path / "game.json").read_text()).actions) == 4


def test_an_engine_and_a_class_play_each_other_to_the_end(play, tmp_path):  # noqa: F811
    run = play(["pifrog", "--seats", f"{small_engine()},{WALKER}", "--seed", "1"])
    assert (run.status, run.err) == (0, "")
    assert "See it again" in run.out
    assert_all_ended(tmp_path)


def test_a_save_cannot_name_code_to_run(play, tmp_path):  # noqa: F811
    (tmp_path / "trap.py").write_text("open('sprung', 'w')")
    play("pifrog --setup forward --bot random --save game.json", "quit")
    saved = json.loads((tmp_path / "game.json").read_text())
    for bot in "trap:Bot", "ugi:python trap.py":
        (tmp_path / "game.json").write_text(json.dumps(saved | {"seats": [bot, "human"]}))
        run = play("--resume game.json")
        assert (run.status, "only a flag can name code to run" in run.err) == (1, True)
        assert play("--resume game.json --bot random", "quit").status == 0
    assert not (tmp_path / "sprung").exists()
