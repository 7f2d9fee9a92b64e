"""Reading takes work in step with the input, and no input raises anything but a FrogpondError."""

import pickle
import random
import tracemalloc
import unicodedata
from pathlib import Path

import pytest

from frogpond import FrogpondError, pifrog, records
from frogpond.game_files import read_game
from frogpond.pifrog import actions
from frogpond.pifrog.pgn.tokens import tokens

CYCLE = ("a1=e", "a7=e", "a1=n", "a7=s")


def rotated(count, limit=20_000):
    state = pifrog.new_game(setup="forward", repetition_limit=limit, quiet_limit=None)
    for index in range(count):
        state = state.play(CYCLE[index % 4])
    return state


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_an_action_copies_no_more_late_in_a_long_game_than_early():
    early, late = rotated(400), rotated(8000)
    assert peak_bytes(lambda: late.play("b1=e")) < 2 * peak_bytes(lambda: early.play("b1=e"))


@pytest.mark.parametrize("limit", [32, 33, 34, 100])
def test_repetitions_are_counted_over_the_whole_of_a_long_history(limit):
    last = 4 * (limit - 1)
    assert rotated(last - 1, limit).outcome is None
    assert rotated(last, limit).outcome.reason == "repetition"


def test_a_long_history_is_a_tuple_that_later_play_never_changes():
    state = rotated(300)
    expected = rotated(3).history * 75 + rotated(0).history
    one, other = state.play("a1=e"), state.play("b1=e")
    assert state.view().history == state.resign(0).view().history == expected
    assert one.history[:-1] == other.history[:-1] == expected
    assert state.play("a1=e").view().to_json()["repetitions"] == 76
    assert {pickle.loads(pickle.dumps(state))} == {state} != {rotated(304)}


def test_a_capture_empties_a_long_history():
    state = rotated(300)
    for action in ("d1-d2", "d7-d6", "d2-d3", "d6-d5", "d3-d4", "d5xd3"):
        state = state.play(action)
    assert len(state.history) == 1


def test_a_run_of_combining_marks_is_never_normalized_whole(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text)
    )
    state = read_game("a" + "\u0301\u0316" * 40_000 + "\nd1-d2")
    assert len(state.actions) == 1
    assert 0 < sum(lengths) < 20


def test_blank_lines_make_no_tokens():
    blank = "\n" * 300_000
    assert [token.kind for token in tokens(f"{blank}Ours{blank}d1-d2{blank}")] == [
        "heading",
        "action",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ours\n" * 201 + "d1-d2",
        f"Ours{' a' * 500}\n" * 100 + "d1-d2",
        "d1-d2" + " {}" * 60_000,
        "d1-d2" + "()" * 30_000,
    ],
    ids=["head", "titles", "moves", "unspaced"],
)
def test_too_many_parts_are_refused(text):
    with pytest.raises(FrogpondError, match="too long for one game"):
        read_game(text)


def test_no_reader_raises_anything_but_a_frogpond_error():
    chance, read = random.Random(13), 0
    position = "a1n,b1n,d3ne/a7s,d4w,g7s/pigs/0"
    typed = '[Result "1-0"]\nOurs\nmax_jumps=3\n1. d1-d2! {good} (1. e1 ne) d7-d6 # so\n2. c1=ne 1-0'
    samples = [(read_game, typed), (read_game, f"{position}\n3. d3-e4"), (actions.parse, "c3xe5xg7")]
    samples += [(pifrog.from_position, position), (read_game, f'[FEN "{position}"]')]
    layout = "a1,b1,c1,d1/d7,e7,f7,g7"
    variant = f'[Layout "{layout}"]\npreset=rulebook pieces=4,3\nCaptures to win: (2, 3)\nd1-d2'
    samples += [(read_game, variant), (records.loads, records.dumps(read_game(variant)))]
    samples.append((lambda text: pifrog.new_game(layout=text, pieces=3, captures_to_win=1), layout))
    for path in sorted((Path(__file__).parents[1] / "records").glob("*.json")):
        samples.append((records.loads, path.read_text(encoding="utf-8")))
    scraps = [
        *'{}[]()"\\/#;=-x*$.,:\n 019\0\ud800\u0301\u0130\u0131\u00bd\u0663',
        "",
        "null",
        "1e999",
        "9" * 5000,
    ]
    for _ in range(3000):
        reader, text = chance.choice(samples)
        for _ in range(chance.randint(1, 3)):
            at, other = chance.randrange(min(len(text), 400) + 1), chance.randrange(len(text) + 1)
            scrap = chance.choice([chance.choice(scraps), text[other : other + 9]])
            text = text[:at] + scrap + text[at + chance.choice([0, 1, 1, 6]) :]
        try:
            reader(text)
        except FrogpondError:
            continue
        read += 1
    assert 30 < read < 1500
