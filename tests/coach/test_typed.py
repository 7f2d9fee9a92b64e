"""A move list or a record, typed or saved again in any ordinary way, is the same game or a clear error."""

import random
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from frogpond import FrogpondError, IllegalActionError, NotationError, pifrog, records
from frogpond.game_files import read_game, read_saved
from tests.coach.games import SHORT_GAME

ACTIONS = SHORT_GAME.split()
PAIRS = [" ".join(ACTIONS[index : index + 2]) for index in range(0, len(ACTIONS), 2)]
NUMBERED = "\n".join(f"{number}. {pair}" for number, pair in enumerate(PAIRS, 1))
SETUP = [f"{file}1=n" for file in "abcdefg"] + [f"{file}7=se" for file in "gfedcba"]
TIMES, EN_DASH, EM_DASH = "\u00d7", "\u2013", "\u2014"


def played(actions, **options):
    state = pifrog.new_game(**options)
    for action in actions:
        state = state.play(action)
    return state


GAME = played(ACTIONS, setup="forward")
LISTS = {
    "clean": SHORT_GAME,
    "capitals": SHORT_GAME.upper(),
    "commas": ", ".join(ACTIONS) + ".",
    "tight commas": ",".join(ACTIONS),
    "a line each": "\n".join(ACTIONS) + "\n\n",
    "numbered pairs": NUMBERED,
    "numbers against the moves": NUMBERED.replace(". ", ".").replace("\n", " "),
    "numbered actions": "\n".join(f"{number}) {action}" for number, action in enumerate(ACTIONS, 1)),
    "chess numbers": " ".join(
        f"{i // 2 + 1}{'...' if i % 2 else '.'} {each}" for i, each in enumerate(ACTIONS)
    ),
    "spreadsheet": "Move\tPigs\tFrogs\r\n" + NUMBERED.replace(".", "").replace(" ", "\t"),
    "quoted cells": "\n".join('"' + pair.replace(" ", '";"') + '"' for pair in PAIRS),
    "bullets": "\n".join(f"- {action}" for action in ACTIONS),
    "spaces": "  " + SHORT_GAME.replace("-", " - ").replace("x", " x ").replace("=", " = "),
    "hard spaces": SHORT_GAME.replace(" ", "\u00a0"),
    "signs": NUMBERED.replace("x", TIMES).replace("-", EN_DASH),
    "long dashes": NUMBERED.replace("-", f" {EM_DASH} "),
    "wrapped at hyphens": textwrap.fill(SHORT_GAME, 15),
    "title": f"Game 2 {EN_DASH} Mia against Grandpa, 25/12/2026\n\n{NUMBERED}",
    "title with a number": f"1. Partie\n{SHORT_GAME}",
    "title with a square": f"Class B2 final\n{NUMBERED}",
    "remarks": NUMBERED.replace("a3-a4", "a3-a4??").replace("\n8.", " # ouch, a4-a5\n8."),
    "windows": "\ufeff" + NUMBERED.replace("\n", "\r\n"),
    "old mac": "A game\r" + NUMBERED.replace("\n", "\r"),
}
RECORD = records.dumps(GAME)
RECORDS = {
    "windows": "\ufeff" + RECORD.replace("\n", "\r\n"),
    "title": f"Mia against Grandpa\n\n{RECORD}",
    "signs": RECORD.replace("x", TIMES).replace(f"ma{TIMES}", "max").replace("-", EN_DASH),
    "capitals": RECORD.replace("d1-d2", "D1 - D2"),
    "curly quotes": RECORD.replace(' "', " \u201c").replace('":', "\u201d:").replace("  ", "\u00a0"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", [*LISTS.values(), *RECORDS.values()], ids=[*LISTS, *RECORDS])
def test_a_resaved_game_is_the_same_game(text, encoding):
    assert records.dumps(read_game(text.encode(encoding))) == RECORD


def test_a_list_in_the_windows_code_page_is_the_same_game():
    assert read_game(f"Zoë\n{LISTS['signs']}".encode("cp1252")) == GAME


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252"],
)
@pytest.mark.parametrize("text", ["d1-d2", f"d1{EN_DASH}d2 ", "Zoë\nd1-d2\n", "# ÄÖÜ\r\n• d1-d2"])
def test_even_the_shortest_list_is_read_in_every_encoding(text, encoding):
    assert read_game(text.encode(encoding)) == played(["d1-d2"], setup="forward")


@pytest.mark.parametrize("encoding", ["cp1250", "cp1251", "shift_jis"])
def test_a_title_in_another_code_page_does_no_harm(encoding):
    title = "Ťuk Игра משחק 将棋、".encode(encoding, "ignore")
    assert read_game(b"# " + title + b"\n" + SHORT_GAME.encode()) == GAME


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1255", "נועה דן גל יעל סבתא"),
        ("cp1252", "Jürgen Jörg Käthe Weiß Zoë René"),
        ("cp1252", "Niccolò Noè Papà Cantù Noemì"),
    ],
)
def test_a_name_saved_by_windows_keeps_its_letters(encoding, names):
    for name in names.split():
        record = RECORD.replace('"format"', f'"players": ["{name}", "Max"], "format"')
        for text in record, *(f'[Pigs "{name}"]\n{LISTS[form]}' for form in ("clean", "signs")):
            state, details = read_saved(text.encode(encoding))
            assert (state, details.players[0]) == (GAME, name)


def test_text_is_read_with_only_the_standard_library():
    script = "from frogpond.game_files import read_game; print(*read_game('d1-d2').actions)"
    source = Path(records.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-S", "-c", script], cwd=source, text=True) == "d1-d2\n"


def test_the_first_action_tells_which_side_began():
    assert pifrog.from_moves("d7-d6 d1-d2") == played(["d7-d6", "d1-d2"], setup="forward", first="frogs")
    assert pifrog.from_moves("a1=ne a7=se") == played(["a1=ne", "a7=se"], setup="forward")


@pytest.mark.parametrize(("action", "first"), [("a1-a2", "pigs"), ("a7-b6", "frogs")])
def test_a_list_may_begin_with_its_set_up(action, first):
    assert pifrog.from_moves(f"{' '.join(SETUP)}\n1. {action}") == played([*SETUP, action], first=first)


def test_a_set_up_shows_the_staggered_layout():
    setup = ["a1=n", "b2=n", "c1=n", "d2=n", "e1=n", "f2=n", "g1=n"]
    assert pifrog.from_moves(" ".join(setup)) == played(setup, layout="staggered")


def test_a_line_of_options_sets_the_rules():
    state = pifrog.from_moves("My game\nLayout=staggered, quiet_limit = none\nb2-b3")
    assert (state.options.layout, state.options.quiet_limit, len(state.actions)) == ("staggered", None, 1)


@pytest.mark.parametrize(
    "text",
    [
        "a1n,b1n,d3ne/a7s,d4w,g7s/pigs/0",
        "\ufeffA problem\r\n D3NE, A1N , B1N / A7S, D4W, G7S / Pigs / 0\r\n",
        "a1 n  b1 n  d3 ne /\na7s\nd4w\ng7s / pigs",
    ],
)
def test_a_position_may_be_typed_loosely(text):
    assert pifrog.from_moves(text).position == "a1n,b1n,d3ne/a7s,d4w,g7s/pigs/0"


def test_moves_may_follow_a_position():
    state = pifrog.from_moves("a1n,b1n,d3ne/a7s,d4w,g7s/pigs/0\n12. d3-e4 d4-c4")
    assert state.position == "a1n,b1n,e4ne/a7s,c4w,g7s/pigs/2"


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("d1-d2 d7-d6 d2-d4", IllegalActionError, "move 3, 'd2-d4', cannot be played"),
        (
            "1. d1-d2 d7-d6\n2. d2-d3 d6-e5",
            IllegalActionError,
            r"move 2 \(action 4\), 'd6-e5'.*does not face",
        ),
        ("d1-d2 d7d", NotationError, "move 2, 'd7d'.*not a PiFroG action"),
        ("dl-d2\nd7-d6", NotationError, "move 1, 'dl-d2'"),
        ("h1-h2\nd7-d6", NotationError, "move 1, 'h1-h2'"),
        ("d1, d2\nd7-d6", NotationError, "move 1, 'd1'"),
        ("Pigs: d1-d2\nd7-d6", NotationError, "move 1, 'pigs:'"),
        ("1. d1-d2 d7-d6\n4. a1-a2 a7-a6", NotationError, "move 4 comes where move 2 should"),
        ("2. d1-d2 d7-d6", NotationError, "move 2 comes where move 1 should"),
        (f"{SHORT_GAME} b2-b3", IllegalActionError, "move 33.*the game is over"),
        ("Dear Grandpa,\nhow are you?", NotationError, "neither a record nor a list"),
        ("layout=staggered max_jump=3\nb2-b3", NotationError, "not a line of options"),
        ("a1n,b1x/a7s/pigs/0", NotationError, "'b1x' is not a piece"),
    ],
)
def test_a_fault_is_named_with_its_move_and_its_reason(text, kind, words):
    with pytest.raises(kind, match=words):
        read_game(text.encode())


def test_one_slip_of_the_finger_never_drops_or_adds_an_action():
    chance, accepted = random.Random(1), 0
    for _ in range(1500):
        text = LISTS[chance.choice(["clean", "a line each", "numbered pairs", "commas"])]
        place = chance.choice([chance.randrange(12), chance.randrange(len(text))])
        slip = text[:place] + chance.choice(["", *"al1 9x-=/.,\n"]) + text[place + chance.randrange(2) :]
        try:
            state = read_game(slip.encode())
        except FrogpondError:
            continue
        accepted += 1
        assert len(state.actions) == len(ACTIONS), slip
    assert 100 < accepted < 1400
