"""The review of a game: its chances, marks, reasons and verdict, and its text."""

import json
import subprocess
import sys

import numpy as np
import pytest

from frogpond import OptionError, pifrog, records
from frogpond.core.coroutines import run_now
from frogpond.pifrog import pgn
from frogpond.pifrog.coach import chances, motifs, race, review
from frogpond.pifrog.coach.review import marks
from tests.coach.games import SHORT_GAME
from training import chances as fitting

EVEN = pifrog.PRESETS["even"]


def fault_of(position, action, **options):
    return run_now(review.judge(pifrog.from_position(position, **options), [action]))[0]["fault"]


@pytest.fixture(scope="module")
def judgements():
    return run_now(review.judge(pifrog.new_game(setup="forward"), SHORT_GAME.split()))


def test_the_chances_turn_where_a_piece_is_given_away_and_end_at_the_result(judgements):
    assert [each["fault"] for each in judgements[:6]] == [None] * 6
    blunder = judgements[12]
    assert blunder["fault"]["reason"] == "this lets the frog on a5 jump the pig on a4"
    assert blunder["after"]["frogs"] > blunder["before"]["frogs"] + marks.MISTAKE
    assert judgements[-1]["after"] == {"pigs": 0, "frogs": 1}
    assert all(0 <= sum(each["after"].values()) <= 1.001 for each in judgements)
    assert [each["after"] for each in judgements[:-1]] == [each["before"] for each in judgements[1:]]


def test_each_preset_has_its_own_chances_whatever_the_house_rules():
    rulebook, even = (pifrog.Options.checked(own | {"max_jumps": 3}) for own in ({}, EVEN))
    assert chances.of_score(300, 0, rulebook) == chances.of_score(300, 0, pifrog.Options(pieces=(6, 6)))
    assert chances.of_score(0, 0, even) != chances.of_score(0, 0, rulebook)


def captured(states):
    return motifs.prey(states[-1])


@pytest.mark.parametrize(
    ("position", "options", "action", "words", "is_shown"),
    [
        (
            "a1n,b1n,c2n,d4w,f1n,g1n,e1n/a7s,b7s,c5s,d7s,e7s,f7s,g7s/pigs/0",
            {},
            "d4-c4",
            "this lets the frog on c5 jump twice",
            lambda states: captured(states) == ["c4", "c2"],
        ),
        (
            "a1n,b1n,d3n,e1n/a7s,d4w,g7s/pigs/0",
            {},
            "a1-a2",
            "the piece on d3 could have won at once",
            lambda states: states[1].outcome.winners == (0,),
        ),
        (
            "a4n,b3ne,c1n,d3nw,e2n,f2n,g2n/a7s,b5s,c4s,d5s,e5s,f5sw,g7s/frogs/0",
            EVEN,
            "b5-b4",
            "this takes away the guard of the frog on c4, so it can be crushed",
            lambda states: captured(states) == ["c4"],
        ),
        (
            "a4n,a6n,c1n,d5nw,e3nw,f2nw,f4n/b7e,c4se,c5s,d4s,e6sw,g6sw,g7w/frogs/0",
            EVEN,
            "d4=sw",
            "this lets the pigs trap a frog on c5, where it cannot step away",
            lambda states: captured(states) == ["c5"] and "c5-c4" not in map(str, states[2].legal_actions()),
        ),
        (
            "a4n,b4n,c7n,e3n/a7s,c2sw,c4se,g3s/pigs/0",
            {},
            "a4-a5",
            "this shuts out the pig on a4: it does not get back in time to defend",
            lambda states: (
                "a5" in states[-1].view().pigs and race.count(states[-1].board, 1, states[0].options) < 5
            ),
        ),
        (
            "a1n,b2n,b3ne,d2n,e2ne,g5s/a7s,b5se,c4s,d4s,e4se,f3s/frogs/0",
            EVEN,
            "c4=se",
            "this costs 2 moves in the race for home",
            lambda states: len(states) == 13,
        ),
    ],
)
def test_a_mistake_has_a_reason_that_its_line_shows_and_a_better_action(
    position, options, action, words, is_shown
):
    fault = fault_of(position, action, **options)
    assert fault["reason"] == words
    assert is_shown(motifs.along(pifrog.from_position(position, **options), fault["line"]))
    assert fault_of(position, fault["better"], **options) is None


def test_a_loss_that_only_the_short_search_sees_is_no_mark():
    state = pifrog.from_position("a3n,b3n,c2n,d5n,f3n,g3n/b5s,c5s,e3s,f5s,g5s/pigs/0", **EVEN)
    after = state.play("f3=w")
    best, answer = (run_now(marks.search(each, chances.NODES)) for each in (state, after))
    assert marks.weight(state, best.score, marks.score_after(after, answer)) > 1
    assert fault_of(state.position, "f3=w", **EVEN) is None


def test_the_race_counts_turns_and_gives_each_piece_a_square_of_its_own():
    def count(pigs):
        return race.count(pifrog.from_position(f"{pigs}/a2s,b2s,c2s/pigs/0").board, 0, pifrog.Options())

    assert count("a7n,b7n,d4ne") == 3
    assert count("a7n,b7n,d4e") == 4
    assert count("a7n,b7n,a6n") == 4  # The square ahead of it is taken.
    assert count("a7n,b7n") is None


def test_a_set_up_is_not_judged():
    assert run_now(marks.review(pifrog.new_game(), ["a1=s", "b1=s"])) == [(0, None, None, None)] * 2


def verdict_on(points, marked=(), winner=1):
    """On a made-up game, by the Pigs' share of a point at each moment. It begins with two placements."""
    shares = [{"pigs": each, "frogs": 1 - each} for each in points]
    judgements = [{"side": 0, "before": None, "after": None, "fault": None}] * 2 + [
        {"side": at % 2, "before": shares[at], "after": shares[at + 1], "fault": at in marked}
        for at in range(len(points) - 1)
    ]
    state = pifrog.new_game()
    return review.summing_up.verdict(
        state.agree_draw() if winner is None else state.resign(1 - winner), judgements, str
    )


@pytest.mark.parametrize(
    ("game", "at", "words"),
    [
        (([0.5, 0.2, 0.6, 0.6, 0.6, 0.2, 0.2, 0], [0, 4]), 6, "The game turned against the pigs at move 3."),
        (
            ([0.5, 0.5, 0.45, 0.4, 0.35, 0.3, 0.25, 0],),
            4,
            "The game slipped away from the pigs little by little, from move 2 on.",
        ),
        (([0.25, 0.1, 0.1, 0], [0]), 2, "It was uphill for the pigs from the start."),
        (([0.5, 0.5, 0.9, 0.5], [2], None), 4, "The pigs were winning until move 2, and let it go."),
        (([0.5, 0.6, 0.5], [], None), 4, "Neither side got a winning position."),
        (([0.5, 0.6, 0.5],), 4, "The game ended while the pigs still had good chances."),
        (([0.5],), 2, "The game ended before its first move."),
    ],
)
def test_every_course_of_a_game_has_its_verdict(game, at, words):
    found = verdict_on(*game)
    assert (found["at"], found["words"]) == (at, words)


def test_accuracy_halves_with_each_mistakes_worth_and_leaves_out_a_decided_game():
    assert verdict_on([0.5, 0.38, 0.38, 0.38, 0.38])["accuracy"] == [75, 100]
    assert verdict_on([0.5, 0.02, 0.02, 0.02, 0.02])["accuracy"] == [6, 100]


def test_judgements_of_another_game_are_refused(judgements):
    with pytest.raises(OptionError, match="each action"):
        review.verdict(pifrog.from_moves("d1-d2"), judgements)


def test_the_text_keeps_a_games_own_notes_and_reviewing_it_again_changes_nothing(judgements):
    game = pgn.Game(pifrog.from_moves(SHORT_GAME))
    list(game.mainline())[12].comment = "Mine."
    game.add_variation("a1=e")
    text = review.annotated(game, judgements)
    assert "{The game turned against the pigs at move 7. Accuracy: pigs " in text
    assert "7. a3-a4? {Mine. This lets the frog on a5 jump the pig on a4.} (7. " in " ".join(text.split())
    assert "(1. a1=e)" in text
    assert pgn.loads(text).final_state() == pifrog.from_moves(SHORT_GAME)
    assert review.annotated(pgn.loads(text), judgements) == text


def test_the_command_numbers_moves_as_the_saved_text_does(tmp_path):
    start = pifrog.new_game()
    while start.in_setup:
        start = start.play(next(each for each in start.legal_actions() if each.facing == "ns"[start.to_move]))
    played = motifs.along(start, ["d1-d2", "d7-d6", "d2-d3", "d6-d5", "d3-d4", "d5xd3"])[-1]
    (tmp_path / "game.json").write_text(records.dumps(played))

    def run(*flags):
        command = [sys.executable, "-m", "frogpond", "review", tmp_path / "game.json", *flags]
        return subprocess.check_output(command, text=True)

    assert run().startswith("3. d3-d4?  This lets the frog on d5 jump the pig on d4.\n    Better: ")
    assert "3. d3-d4? {This lets" in " ".join(run("--pgn").split())
    assert [each["number"] for each in json.loads(run("--json"))["moves"] if each["fault"]] == ["3."]


def test_the_fit_finds_a_known_curve_again():
    chance = np.random.default_rng(1)
    leads = chance.normal(0, 2, 20_000)
    wins = chance.random(len(leads)) < fitting.predict(np.array([0.7, 1.3]), leads)
    assert fitting.fit(leads, wins.astype(float)) == pytest.approx([0.7, 1.3], abs=0.06)
