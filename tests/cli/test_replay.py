"""`frogpond replay`, run through the command's own entry point."""

import io
import json
import sys

import pytest

from frogpond import frogiz, game_files, pifrog, records
from frogpond.cli import main
from tests.rules.helpers import TESTS, dealt

GOLDEN = TESTS / "records"
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
PIFROG_SUMMARY = {"game": "pifrog", "actions": 130, "winners": [1], "reason": "captures"}


@pytest.fixture
def replay(monkeypatch):
    """Runs the command, and gives its status, output and errors."""

    def run(*arguments, stdin=b"", encoding="utf-8"):
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding=encoding) for _ in range(2))
        source = io.BytesIO(stdin) if isinstance(stdin, bytes) else stdin
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stopped:
            patch.setenv("COLUMNS", "100")
            patch.delenv("FORCE_COLOR", raising=False)
            patch.setattr(sys, "argv", ["frogpond", "replay", *map(str, arguments)])
            for name, stream in ("stdin", io.TextIOWrapper(source)), ("stdout", out), ("stderr", err):
                patch.setattr(sys, name, stream)
            main()
        out.seek(0)
        err.seek(0)
        return stopped.value.code or 0, out.read(), err.read()

    return run


@pytest.fixture
def shown(replay):
    """The lines shown for a state, with single spaces."""

    def run(state, **options):
        status, out, err = replay("-", stdin=records.dumps(state).encode(), **options)
        assert (status, err) == (0, "")
        return [" ".join(line.split()) for line in out.splitlines()]

    return run


def complaint(result):
    status, out, err = result
    assert (status, out) == (1, "")
    assert err.removesuffix("\n").isprintable()
    return err


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("pifrog", PIFROG_SUMMARY),
        ("frogiz", {"game": "frogiz", "actions": 167, "winners": [2], "reason": "row"}),
    ],
)
def test_json_gives_the_game_its_length_and_its_ending(replay, name, summary):
    status, out, _ = replay(GOLDEN / f"{name}.json", "--json")
    assert (status, json.loads(out)) == (0, summary)


def test_winners_are_null_in_play_and_empty_in_a_draw(replay):
    for state, winners in (pifrog.new_game(), None), (pifrog.new_game().agree_draw(), []):
        assert json.loads(replay("-", "--json", stdin=records.dumps(state).encode())[1])["winners"] == winners


def test_a_pifrog_game_shows_its_options_actions_board_and_result(shown):
    lines = shown(pifrog.from_position("a1n,b1e,d3n/a7s,d4w,g7s/pigs/0").play("d3xd4"))
    assert lines[0] == "PiFroG, 1 action"
    assert lines[1].startswith("layout=row first=pigs")
    assert {"1 Pigs d3xd4", "7 F↓ o o o o o F↓", "4 . . . P↑ . . .", "1 P↑ P→ ~ ~ ~ ~ ~"} <= set(lines)
    assert "Captures: Pigs 5 of 5, Frogs 4 of 5" in lines
    assert lines[-1] == "Pigs won by capturing five pieces."


def test_an_output_without_arrows_gets_compass_letters(shown):
    assert "1 Pn Pn Pn Pn Pn Pn Pn" in shown(pifrog.new_game(setup="forward"), encoding="cp1252")


def test_a_frogiz_game_shows_its_turns_and_rows_with_face_down_cards_hidden(shown):
    lines = shown(dealt("can apple | 8", "frog 7", "draw place:1 discard draw"))
    assert {"1 Seat 0 draw place:1 discard", "4 Seat 1 draw", "Seat 0 [frog] [?]", "Seat 1 [?]"} <= set(lines)
    assert "Draw pile: 55. Garbage pile: [can]. In hand: [7]." in lines
    assert "apple" not in "".join(lines)


@pytest.mark.parametrize(
    ("state", "sentence"),
    [
        (pifrog.new_game(), "The game is not over: Pigs to move."),
        (pifrog.new_game().agree_draw(), "Drawn by agreement."),
        (pifrog.new_game().abandon(), "The game ended unfinished."),
        (frogiz.new_game(players=4).resign(1), "Seat 0, Seat 2 and Seat 3 won by resignation."),
    ],
)
def test_the_last_line_is_the_result(shown, state, sentence):
    assert shown(state)[-1] == sentence


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_on_windows_gives_the_same_result(replay, encoding):
    text = (GOLDEN / "pifrog.json").read_text().replace("\n", "\r\n")
    assert json.loads(replay("-", "--json", stdin=text.encode(encoding))[1]) == PIFROG_SUMMARY


def test_a_missing_file_is_named_in_plain_text(replay, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert complaint(replay("[red]game.json")) == "frogpond: there is no file '[red]game.json'\n"


def test_escapes_in_a_file_name_or_a_record_are_not_obeyed(replay, tmp_path):
    assert r"\x1b[2J\n" in complaint(replay(tmp_path / "\x1b[2J\n"))
    record = {"format": 1, "game": "pifrog", "options": {}, "actions": ["[/b]\x1b[2J"]}
    assert r"'[/b]\x1b[2J'" in complaint(replay("-", stdin=json.dumps(record).encode()))


def test_a_folder_is_refused(replay, tmp_path):
    assert "is a folder" in complaint(replay(tmp_path))


def test_an_unreadable_file_is_refused_with_the_systems_reason(replay):
    class Failing(io.BytesIO):
        def read(self, size):
            raise PermissionError(13, "Permission denied")

    assert complaint(replay("-", stdin=Failing())) == "frogpond: cannot read '-': Permission denied\n"


def test_a_huge_file_is_refused_without_being_read_whole(replay):
    asked = []

    class Endless(io.BytesIO):
        def read(self, size):
            asked.append(size)
            return b" " * size

    assert "may take 1 MiB" in complaint(replay("-", stdin=Endless()))
    assert asked == [game_files.MAX_FILE_BYTES + 1]


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"", "empty"), (b'{"format": 1, "ga', "line 1"), (b'{"format": 2}', "upgrade"), (PNG, "UTF-8")],
)
def test_a_bad_record_gets_one_clear_line(replay, data, words):
    assert words in complaint(replay("-", stdin=data))


TWO_GAMES = (
    rb'[Pigs "[red]Mia\u001b[2J"] [Date "2026.12.29"] [Event ":frog:"] [Round "2"] d1-d2 {ok} 1-0'
    b"\ne1-e2 e7-e6 *\n"
)


def test_one_of_several_games_is_picked_by_its_number_in_the_list(replay):
    assert "from 1 to 2, with --game N" in complaint(replay("-", stdin=TWO_GAMES))
    assert replay("-", "--list", stdin=TWO_GAMES)[1].splitlines() == [
        r"1  [red]Mia\x1b[2J - ?  ([red]Mia\x1b[2J won)  2026-12-29, :frog:, round 2",
        "2  (no result)",
    ]
    assert json.loads(replay("-", "--game", 2, "--json", stdin=TWO_GAMES)[1])["actions"] == 2
    lines = replay("-", "--game", 1, stdin=TWO_GAMES)[1].splitlines()
    assert lines[1:3] == [r"Pigs ([red]Mia\x1b[2J) against Frogs", "2026-12-29, :frog:, round 2"]
    assert "\x1b" not in "".join(lines)


def test_a_damaged_record_is_listed_as_one(replay):
    assert (
        replay("-", "--list", stdin=b'{"format": 1}\n{"format": 1,}')[1] == "1  (no result)\n2  (damaged)\n"
    )
    assert "no format number" in complaint(replay("-", "--game", 2, stdin=b'[{"format": 1}, {"format": 1}]'))


def test_a_record_is_printed_as_text_that_is_the_same_game(replay):
    text = replay(GOLDEN / "pifrog.json", "--pgn")[1]
    assert json.loads(replay("-", "--json", stdin=text.encode())[1]) == PIFROG_SUMMARY
    assert "only as a record" in complaint(replay(GOLDEN / "frogiz.json", "--pgn"))
