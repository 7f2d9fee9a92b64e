"""`frogpond play`, through the command's own entry point and in a real terminal."""

import builtins
import errno
import io
import json
import os
import select
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from frogpond import frogiz, games, pifrog, records
from frogpond.cli import main, wording
from frogpond.cli.terminal import save_files
from tests.rules.helpers import TESTS, dealt, exhausted_draw_pile, finish

PEOPLE = "--seats human,human"
DUEL = f"pifrog --setup forward {PEOPLE}"
ONE_TO_WIN = "--position a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"
CROWDED = "a1s,b1n,c2e,c4n,d3n,f5n/a7n,c5s,d4w,d5w,g5w,g7s/{}/0"


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def said(self):
        return " ".join(self.out.split())


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """The folder of automatic saves. Tests work in its parent."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(save_files, "folder", lambda: tmp_path / "games")
    return tmp_path / "games"


@pytest.fixture
def play(monkeypatch):
    """Runs the command. An entry is a line, or a function to call when the next line is asked for."""

    def run(arguments, *entries, encoding="utf-8"):
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding=encoding) for _ in range(2))
        lines = [
            entry if isinstance(entry, bytes) else entry.encode() for entry in entries if not callable(entry)
        ]
        waiting, read = list(entries), input

        def ask(prompt):
            while waiting and callable(entry := waiting.pop(0)):
                entry()
            return read(prompt)

        words = arguments.split() if isinstance(arguments, str) else arguments
        typed = io.TextIOWrapper(io.BytesIO(b"".join(line + b"\n" for line in lines)), encoding=encoding)
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stopped:
            patch.delenv("FORCE_COLOR", raising=False)
            patch.setattr(builtins, "input", ask)
            patch.setattr(sys, "argv", ["frogpond", "play", *words])
            for name, stream in ("stdin", typed), ("stdout", out), ("stderr", err):
                patch.setattr(sys, name, stream)
            main()
        out.seek(0)
        err.seek(0)
        return Run(stopped.value.code or 0, out.read(), err.read())

    return run


def saved(path="game.json"):
    return records.loads(Path(path).read_bytes())


def actions(path="game.json"):
    return " ".join(map(str, saved(path).actions))


def interrupt():
    raise KeyboardInterrupt


def test_a_person_plays_a_whole_game_of_frogiz_against_a_bot(play):
    game = finish(frogiz.new_game(row=3, seed=5))
    state, entries = game.initial(), []
    for action in game.actions:
        if state.to_move == 0:
            entries.append("" if len(state.legal_actions()) == 1 else str(action.slot or action.kind[0]))
        state = state.play(action)
    run = play("frogiz --row 3 --seed 5 --save game.json", *entries, "y", "quit")
    assert (run.status, run.err, saved()) == (0, "", game)
    assert "won by completing the last row" in run.said
    assert "Go on to the long game" in run.said


def test_two_people_play_a_whole_game_of_pifrog(play):
    game = saved(TESTS / "records" / "pifrog.json")
    Path("start.json").write_text(records.dumps(game.initial()))
    run = play("--resume start.json --seats human:Ann,human:Ben --save game.json", *map(str, game.actions))
    assert saved() == game
    assert "Frogs (Ben) won by capturing five pieces." in run.said


def test_a_match_swaps_sides_and_is_scored_even_after_a_break(play):
    play(f"pifrog {ONE_TO_WIN} --seats human:Ann,human:Ben --save game.json", "d3", "y", "a1=e", "quit")
    run = play("--resume game-2.json", "d4=s", "resign", "y")
    assert actions() == "d3xd4"
    assert "The match: Pigs (Ben) 0, Frogs (Ann) 2. Two wins make a true PiFroG!" in run.said
    assert "Swap sides" not in run.said


def test_the_long_game_climbs_back_in_a_file_of_its_own(play):
    Path("over.json").write_text(records.dumps(finish(frogiz.new_game(row=2, seed=0))))
    play(f"--resume over.json {PEOPLE} --save game.json", "y", "draw")
    assert (saved().outcome.reason, saved("game-2.json").options.climb_to) == ("row", (2, 2))


def test_bots_alone_play_to_the_end_and_a_seed_repeats_their_game(play):
    for name in "ab":
        assert play(f"frogiz --seats sleepy,random,counter --row 2 --seed 0 --save {name}").status == 0
    assert saved("a") == saved("b")
    assert saved("a").outcome.reason == "row"


def test_the_engine_is_the_usual_opponent_and_its_hint_is_the_winning_action(play):
    run = play(f"pifrog {ONE_TO_WIN} --save game.json", "hint", "a1=e")
    assert "Try d3xd4." in run.said
    assert "Frogs (level3)" in run.said
    assert len(saved().actions) == 2


def test_quick_asks_only_when_there_is_a_choice(play):
    Path("start.json").write_text(records.dumps(dealt("2 frog can shoe|1 2 3", "1")))
    run = play("--resume start.json --quick --save game.json", "hint", "quick", "3")
    assert actions() == "draw place:1 place:2 place:3"
    assert "You drew a 1, placed the 1 and found a 2, placed the 2 and found a frog." in run.said
    assert "Try place:" in run.said


@pytest.mark.parametrize(
    ("side", "entry", "expected"),
    [
        ("pigs", "B1", "b1-b2"),
        ("pigs", "b1 b2", "b1-b2"),
        ("pigs", "c4c5", "c4xc5"),
        ("pigs", " b1 SW ", "b1=sw"),
        ("frogs", "c5 c1", "c5xc3xc1"),
        ("frogs", "g5", "g5xe5"),
    ],
)
def test_a_pifrog_action_can_be_written_in_short(play, side, entry, expected):
    play(f"pifrog {PEOPLE} --position {CROWDED.format(side)} --save game.json", entry)
    assert actions() == expected


@pytest.mark.parametrize(
    ("side", "entry", "refusal"),
    [
        ("pigs", "d3", "The frog on d4 is protected by the frog on d5."),
        ("pigs", "a1", "The piece on a1 faces the edge."),
        ("pigs", "e1", "There is no pig on e1."),
        ("pigs", "b1 b3", "A step is one square."),
        ("pigs", "forward", "Set-up is over"),
        ("pigs", "undo", "There is nothing to take back"),
        ("frogs", "c5", "Choose c5xc3 or c5xc3xc1."),
        ("frogs", "d5", "There is already a piece on c5."),
        ("frogs", "[red]oink", "'[red]oink' is not a PiFroG action"),
    ],
)
def test_a_refused_pifrog_entry_says_why_and_changes_nothing(play, side, entry, refusal):
    run = play(f"pifrog {PEOPLE} --position {CROWDED.format(side)} --save game.json", entry, "")
    assert refusal in run.said
    assert (run.status, actions()) == (0, "")


def test_frogiz_asks_in_words_and_explains_each_refusal(play):
    Path("start.json").write_text(records.dumps(dealt("1 can shoe|1 2 3", "frog")))
    run = play(
        "--resume start.json --save game.json", "t", "p", "d", "", "p", "d", "4", "undo", "offer", "1", "p"
    )
    for words in (
        "The garbage pile is empty.",
        "Pick up a card first.",
        "put the frog on slot 1, 2 or 3 >",
        "Type the number of the slot.",
        "This card has a place in your row.",
        "Your row has no slot 4.",
        "Nothing can be taken back",
        "The computer plays on",
        "swap the 1 for your frog (p), or discard it (d) >",
        "You placed the 1 and freed the frog.",
    ):
        assert words in run.said
    assert actions() == "draw place:1 place:1"


def test_forward_places_the_rest_and_undo_stops_at_the_set_up(play):
    run = play("pifrog --bot random --seed 0 --save game.json", "c1=ne", "forward", "a1", "undo", "undo")
    assert saved().position.startswith("a1n,b1n,c1ne,d1n,e1n,f1n,g1n/")
    assert len(saved().actions) == 14
    assert "Took back a1-a2" in run.said


def test_undo_reaches_actions_from_before_a_break(play):
    play(f"{DUEL} --save game.json", "a1", "a7", "b1")
    run = play("--resume game.json --seats human,random --seed 0", "undo")
    assert "Took back b1-b2 " in run.said
    assert actions() == "a1-a2 a7-a6"


def test_the_long_game_is_dealt_from_the_next_seed(play):
    Path("over.json").write_text(records.dumps(finish(frogiz.new_game(row=2, seed=0))))
    play(f"--resume over.json {PEOPLE} --seed 41 --save game.json", "y", "draw")
    assert json.loads(Path("game-2.json").read_text())["options"]["seed"] == "42"


@pytest.mark.parametrize(
    ("entries", "reason"),
    [("offer n", None), ("draw y", "agreement"), ("resign n", None), ("resign y", "resignation")],
)
def test_a_draw_or_a_resignation_needs_a_yes(play, entries, reason):
    play(f"{DUEL} --save game.json", *entries.split())
    assert (saved().outcome and saved().outcome.reason) == reason


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (
            "frogiz --no-last-chance",
            ["garbage pile's top card", "one more turn. A complete row", "draw You:"],
        ),
        (
            f"{DUEL} --max-jumps 3 --quiet-limit 0",
            ["up to 3 pigs", "stands 3 times.", "a1=ne e se s sw w nw a1-a2"],
        ),
    ],
)
def test_help_rules_and_moves_describe_this_game_and_save_nothing(play, data, arguments, expected):
    said = play(arguments, "?", "rules", "moves", "board", "quit").said
    assert [words for words in [*expected, "suggest an action"] if words not in said] == []
    assert not data.exists()


def test_every_event_is_put_into_words():
    def narrated(state, action):
        presenter, events = games.find(state.game).presenter(), state.play(action).events
        return wording.sentences(presenter.narrate(state.to_move, action, events, "ABCD"), "ABCD")

    told = []
    for game in exhausted_draw_pile().play("draw"), finish(frogiz.new_game(row=2, seed=0, last_chance=False)):
        state = game.initial()
        for action in game.actions:
            told += narrated(state, action)
            state = state.play(action)
    for words in "shuffled into a new draw pile", "turned over", "won the round", "Round 2 was dealt":
        assert any(words in line for line in told)
    assert narrated(pifrog.from_position(CROWDED.format("frogs")), "c5xc3xc1") == [
        "B jumped from c5 over the pig on c4 to c3, jumped from c3 over the pig on c2 to c1."
    ]


def test_nothing_shown_depends_on_a_hidden_card(play):
    def shown(rows):
        Path("game.json").write_text(records.dumps(dealt(rows, "shoe can")))
        return play("--resume game.json", "hint", "", "", "board", "moves").out.rpartition("Saved")[0]

    assert shown("1 2|3 4") == shown("frog apple|8 8") != ""


def test_names_and_entries_stay_text_in_any_encoding(play):
    seats = ["--seats", "human:[bold]Zoë :frog:,greedy"]
    run = play(["frogiz", *seats], "\x1b[2J", b"\xff\xfe", "save \x1b[1m.json")
    assert "[bold]Zoë :frog:" in run.said
    assert "\x1b" not in run.out
    assert play(["pifrog", *seats[:1], "human:Zoë,random"], "forward", encoding="ascii").status == 0


@pytest.mark.parametrize(
    ("leave", "status"), [([], 0), (["quit"], 0), ([interrupt], 130)], ids=["end", "quit", "ctrl-c"]
)
def test_leaving_keeps_the_game_and_it_goes_on_with_the_same_players(play, data, leave, status):
    run = play("frogiz --seats human:Ann,sleepy,human --seed 0", "draw", *leave)
    (path,) = data.iterdir()
    assert (run.status, run.err, actions(path)) == (status, "", "draw")
    assert "frogpond play --resume" in run.out
    assert path.name in run.out
    assert "Frogiz: Ann, Sleepy, Seat 2." in play(["frogiz", "--resume", str(path)], "").said
    assert (list(data.iterdir()), len(saved(path).actions) > 1) == ([path], True)


def test_continue_finds_the_latest_unfinished_game(play, data):
    play(DUEL, "a1")
    play(DUEL, "b1")
    play(DUEL, "resign", "y")
    for path in data.iterdir():
        os.utime(path, (0, 1 if b"a1-a2" in path.read_bytes() else 2 if b"b1-b2" in path.read_bytes() else 3))
    (damaged := data / "pifrog-damaged.json").write_text("{")
    run = play("--continue", "b7")
    assert (run.status, run.out) == (1, "")
    assert "pifrog-damaged.json': the record is damaged" in run.err
    os.utime(damaged, (0, 0))
    play("--continue --save game.json", "b7")
    assert actions() == "b1-b2 b7-b6"
    assert "no unfinished game" in play("frogiz --continue").err


def test_save_moves_the_game_to_a_new_file_and_never_onto_another(play, data):
    Path("taken.json").write_text("mine")
    entries = (
        "a1",
        "save taken.json",
        "save games",
        "save nowhere/x.json",
        "save \0",
        "save my game.json",
        "a7",
    )
    run = play(DUEL, *entries, "save my game.json", "save copy.json", "b1")
    assert run.said.count("already exists") == run.said.count("Cannot save") == 2
    assert Path("taken.json").read_text() == "mine"
    assert (actions("my game.json"), actions("copy.json")) == ("a1-a2 a7-a6", "a1-a2 a7-a6 b1-b2")
    assert list(data.iterdir()) == []


def test_a_file_that_changes_during_play_is_left_alone(play):
    run = play(f"{DUEL} --save game.json", "a1", lambda: Path("game.json").write_text("theirs"), "a7")
    assert Path("game.json").read_text() == "theirs"
    assert actions("game-2.json") == "a1-a2 a7-a6"
    assert "is now in game-2.json" in run.said


@pytest.mark.parametrize(
    "extra",
    [
        {},
        {"seats": ["human", "human"], "notes": "a fine opening"},
        {"seats": ["human", "human"], "players": ["Ann", "Ben"]},
    ],
    ids=["record", "notes", "players"],
)
def test_a_file_that_another_program_wrote_is_not_written_over(play, data, extra):
    text = json.dumps(json.loads(records.dumps(pifrog.new_game(setup="forward"))) | extra)
    Path("game.json").write_text(text)
    play(f"--resume game.json {PEOPLE}", "a1")
    assert Path("game.json").read_text() == text
    assert list(map(actions, data.iterdir())) == ["a1-a2"]


def test_a_save_says_who_played_and_keeps_the_day_on_which_the_game_began(play, data):
    Path("game.pgn").write_text('[Pigs "Ann"] [Date "2020.01.02"] d1-d2 d7-d6')
    play("--resume game.pgn --bot random", "b1")
    (save,) = data.iterdir()
    play(["--resume", str(save)], "a1")
    saved = json.loads(save.read_text())
    assert (saved["players"], saved["date"], len(saved["actions"])) == (
        ["Ann", "Dizzy Fish"],
        "2020-01-02",
        6,
    )


def test_a_save_with_a_title_keeps_its_players_and_its_title(play):
    play("frogiz --seats human:Ann,human:Ben --save game.json")
    Path("game.json").write_text(text := f"// Sunday\n{Path('game.json').read_text()}")
    assert "Frogiz: Ann, Ben." in play("--resume game.json", "draw").said
    assert Path("game.json").read_text() == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_a_save_keeps_its_players_in_any_encoding_that_keeps_its_game(play, encoding):
    play("frogiz --seats human:Ann,human:Ben --save game.json")
    Path("game.json").write_bytes(Path("game.json").read_text().replace("Ann", "Zoë").encode(encoding))
    assert "Frogiz: Zoë, Ben." in play("--resume game.json", "draw").said


def test_a_typed_move_list_can_be_played_on(play):
    Path("moves.txt").write_text("setup=forward\n1. a1-a2 a7-a6\n")
    play(f"--resume moves.txt {PEOPLE} --save game.json", "a2")
    assert actions() == "a1-a2 a7-a6 a2-a3"


def test_a_save_that_an_editor_has_saved_again_goes_on_in_place(play):
    play(f"{DUEL} --save game.json", "a1")
    Path("game.json").write_bytes(Path("game.json").read_text().replace("\n", "\r\n").encode("utf-16"))
    play("--resume game.json", "a7")
    assert actions() == "a1-a2 a7-a6"


def test_a_full_disk_spares_the_last_save_and_the_game_is_printed(play, data, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    run = play(f"{DUEL} --save game.json", "a1", lambda: monkeypatch.setattr(os, "fsync", full), "a7", "b1")
    assert run.said.count("The game is not saved") == 1
    assert actions() == "a1-a2"
    assert [path.name for path in Path().rglob("*") if path.is_file()] == ["game.json"]
    assert len(records.loads(run.out[run.out.index("{") :]).actions) == 3


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("", "name a game"),
        ("chess", "game must be one of frogiz, pifrog"),
        ("frogiz --bot level3", "bot must be one of random, sleepy"),
        ("frogiz --seats human,gredy", "a seat is human, human:NAME or a bot"),
        ("frogiz --seats human:\x1b[2J,greedy", "a name is at most 24 printable characters"),
        ("frogiz --seats human,greedy --players 3", "this game is for 3 players"),
        ("frogiz --seats human,greedy --bot greedy", "not both"),
        ("frogiz --row 3,x", "row must be a whole number"),
        ("frogiz --layout row", "there is no option 'layout'"),
        ("pifrog --seconds 0", "seconds must be a number above 0"),
        ("pifrog --position a1n/a7s/pigs/0", "already over"),
        ("pifrog --save game.json", "already exists"),
        ("pifrog --resume game.json", "holds a game of Frogiz"),
        ("--resume game.json --row 3", "leave out --row"),
        ("--resume game.json --seats human", "this game is for 2 players"),
        ("--resume game.json --continue", "not both"),
        ("--resume missing.json", "there is no file"),
        ("--resume -", "needs a file"),
        ("--resume cut.json", "the record is damaged"),
        ("--resume seats.json", "give --seats"),
        ("--resume earlier.json", "'earlier' cannot be"),
    ],
)
def test_a_mistake_gets_one_line_and_touches_no_file(play, arguments, complaint):
    record = json.loads(text := records.dumps(frogiz.new_game(seed=0)))
    files = {
        "game.json": text,
        "cut.json": text[:50],
        "seats.json": json.dumps(record | {"seats": ["human", 7]}),
        "earlier.json": json.dumps(record | {"earlier": {"winners": [5], "reason": "row"}}),
    }
    for name, content in files.items():
        Path(name).write_text(content)
    run = play(arguments, "draw")
    assert (run.status, run.out, run.err.count("\n")) == (1, "", 1)
    assert complaint in run.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
@pytest.mark.parametrize(("ending", "status"), [("ctrl-c", 130), ("ctrl-d", 0), ("killed", -9)])
def test_in_a_real_terminal_the_game_is_in_colour_and_survives_any_ending(ending, status):
    ours, theirs = os.openpty()
    environment = {name: text for name, text in os.environ.items() if name != "NO_COLOR"} | {
        "TERM": "xterm-256color"
    }
    command = [sys.executable, "-m", "frogpond", "play", *DUEL.split(), "--save", "game.json"]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    shown = b""

    def wait_for(text):
        nonlocal shown
        while text not in shown:
            assert select.select([ours], [], [], 60)[0], shown
            shown += os.read(ours, 4096)

    try:
        wait_for(b"Pigs: move > ")
        os.write(ours, b"a1\n")
        wait_for(b"Frogs: move > ")
        if ending == "ctrl-d":
            os.write(ours, b"\x04")
        else:
            process.send_signal(signal.SIGINT if ending == "ctrl-c" else signal.SIGKILL)
            # Python's readline sleeps through a signal that comes just after the prompt, until the next line.
            os.write(ours, b"\n")
        if ending != "killed":
            wait_for(b"--resume")
        assert process.wait(60) == status
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
    assert b"\x1b[" in shown
    assert b"Traceback" not in shown
    assert actions() == "a1-a2"


VARIANT = "--layout a1,c4,d4,e4,f4/b5,d5,g7 --pieces 4,3 --captures-to-win 2,1 --home-to-win 1,2"


def test_a_variant_shows_its_homes_and_targets_and_ends_in_its_own_words(play):
    run = play(
        f"pifrog {VARIANT} {PEOPLE} --save game.json",
        "rules",
        "a1=n",
        "forward",
        "b5=s",
        "forward",
        "a1=e",
        "d5",
    )
    for words in (
        "Puddles: a1 c4 d4 e4 f4; waterlilies: b5 d5 g7",
        "4 . . ~ ~ ~ ~ .",
        "Captures: Pigs 0 of 2, Frogs 0 of 1 Home squares: Pigs 0 of 1, Frogs 0 of 2",
        "Pigs wins by capturing two pieces, or with one piece on the opponent's home squares.",
        "set up 3 more, like c4=n",
        "Position: a1n,c4n,d4n,e4n/b5s,d5s,g7s/pigs/0",
        "Frogs won by capturing one piece.",
    ):
        assert words in run.said
    assert records.loads(Path("game.json").read_text()).options.pieces == (4, 3)


def test_a_preset_sets_the_rules_that_no_flag_does(play, monkeypatch):
    monkeypatch.setitem(pifrog.PRESETS, "even", {"pieces": (6, 7), "home_to_win": (4, 3)})
    play(f"{DUEL} --preset Even --home-to-win 2 --save game.json", "quit")
    options = records.loads(Path("game.json").read_text()).options
    assert (options.pieces, options.home_to_win) == ((6, 7), (2, 2))


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("pifrog --layout a1,b1,c1/e7,f7,g7", "7 pigs cannot start on 3 puddles"),
        ("pifrog --pieces 6,7,7", "one for each of the 2 players"),
        ("pifrog --preset fair", "preset must be one of rulebook, even"),
        ("frogiz --preset even", "Frogiz has no presets"),
    ],
)
def test_a_variant_that_cannot_be_played_gets_one_line(play, words, complaint):
    run = play(words)
    assert (run.status, run.err.count("\n")) == (1, 1)
    assert complaint in run.err
