"""The puzzles: the collection, its proofs, and judging an attempt."""

import json
import random
import subprocess
import sys
from collections import Counter

import pytest

from frogpond import IllegalActionError, pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog.coach import puzzles
from frogpond.pifrog.coach.puzzles import collection
from training import plain_proofs
from training import puzzles as mining

PUZZLES = list(collection().values())


def attempt(puzzle, actions):
    return run_now(puzzles.attempt(puzzle, actions))


def of_length(moves):
    return [puzzle for puzzle in PUZZLES if puzzle.moves == moves]


def sample(moves, count):
    return random.Random(moves).sample(of_length(moves), count)


def test_there_are_300_of_every_length_for_both_sides_and_both_ways_to_win():
    kinds = Counter(map(mining.kind, PUZZLES))
    assert set(kinds) == {
        (n, side, way) for n in (1, 2, 3, 4) for side in (0, 1) for way in ("captures", "home")
    }
    assert len({puzzle.position for puzzle in PUZZLES}) == len(PUZZLES) >= 300


def test_they_are_ordered_by_difficulty():
    assert sorted(PUZZLES, key=mining.difficulty) == PUZZLES


@pytest.mark.parametrize(
    "puzzle", [*sample(1, 8), *sample(2, 8), *sample(3, 3)], ids=lambda puzzle: puzzle.id
)
def test_the_plain_rules_prove_a_sample(puzzle):
    assert mining.fault(puzzle, plain_proofs.winners) is None


def test_the_engine_proves_a_sample_of_the_longest():
    assert [mining.fault(puzzle, mining.engine_winners) for puzzle in sample(4, 4)] == [None] * 4


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"moves": 3}, "there is a shorter win"),
        ({"moves": 1}, "the winning first actions are []"),
        (
            {"position": "a1n,d3n,f3n/d4w,f4w,g7s/pigs/0", "moves": 1},
            "the winning first actions are ['d3xd4', 'f3xf4']",
        ),
    ],
)
def test_a_proof_notices_a_faulty_puzzle(changes, words):
    assert mining.fault(of_length(2)[0]._replace(**changes), plain_proofs.winners) == words


def test_mining_finds_sound_puzzles():
    mined = mining.mine(each=1, games=3)
    assert mined
    assert [mining.fault(puzzle, mining.engine_winners) for puzzle in mined] == [None] * len(mined)


def test_only_the_one_first_action_is_right():
    puzzle = of_length(3)[0]
    right = [str(action) for action in puzzle.start().legal_actions() if attempt(puzzle, [str(action)]).right]
    assert right == [puzzle.solution[0]]


def test_any_later_action_that_still_wins_in_time_is_accepted():
    others = 0
    for puzzle in of_length(3)[::4]:
        start = list(puzzle.solution[:2])
        state = puzzle.start().play(start[0]).play(start[1])
        winners = plain_proofs.winners(state, 2)
        for action in state.legal_actions():
            answer = attempt(puzzle, [*start, str(action)])
            assert answer.right == (action in winners)
            if answer.right and str(action) != puzzle.solution[2]:
                others += 1
                assert attempt(puzzle, [*start, str(action), answer.reply, answer.hint]) == (True, None, None)
    assert others


def test_an_attempt_must_end_with_the_solvers_action():
    puzzle = of_length(2)[0]
    with pytest.raises(IllegalActionError, match="own moves"):
        attempt(puzzle, puzzle.solution[:2])


def test_the_command_lists_them_for_programs():
    listed = json.loads(subprocess.check_output([sys.executable, "-m", "frogpond", "puzzles", "--json"]))
    assert len(listed) == len(PUZZLES)
    for puzzle in listed:
        start = state = pifrog.from_position(puzzle["position"])
        for action in puzzle["solution"]:
            state = state.play(action)
        assert state.outcome.winners == (start.to_move,)
        assert len(puzzle["solution"]) == 2 * puzzle["moves"] - 1
