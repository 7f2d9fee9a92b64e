"""The puzzles: the collection, its proofs, judging an attempt, and choosing the next."""

import json
import random
import subprocess
import sys
from collections import Counter

import pytest

from frogpond import IllegalActionError, OptionError, pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog.coach import motifs, puzzles
from frogpond.pifrog.coach.puzzles import choosing, collection
from tests.long_runs import short_or_long
from training.puzzles import difficulty, mining, plain_proofs, proofs, themes

PUZZLES = list(collection().values())


def attempt(puzzle, actions):
    return run_now(puzzles.attempt(puzzle, actions))


def of_kind(moves, goal="win"):
    return [puzzle for puzzle in PUZZLES if (puzzle.moves, puzzle.goal) == (moves, goal)]


def sample(moves, count, goal="win"):
    return random.Random(moves).sample(of_kind(moves, goal), count)


@pytest.mark.parametrize("preset", pifrog.PRESETS)
def test_each_preset_has_a_thousand_with_every_goal_for_both_sides(preset):
    own = [puzzle for puzzle in PUZZLES if puzzle.preset == preset]
    assert len({puzzle.position for puzzle in own}) == len(own) >= 1000
    assert sum(puzzle.goal == "win" and puzzle.moves <= 3 for puzzle in own) >= 200
    assert set(Counter(map(mining.kind, own))) >= {kind for kind in mining.WANTED if kind[:2] != ("gain", 3)}


def test_each_has_a_rating_and_the_themes_that_its_solution_shows():
    assert all(puzzle.rating >= 700 and puzzle.themes for puzzle in PUZZLES)
    assert all(puzzle.themes == themes.of(puzzle) for puzzle in PUZZLES[::5])
    assert collection()["08b4fc"].themes == ("turn", "double_jump", "trap", "edge")
    assert collection()["3330a5"].themes == ("turn", "attack", "fork")
    assert collection()["35f519"].themes == ("race", "sacrifice")


def test_a_rating_is_what_the_levels_give_and_another_level_solves_fewer_as_it_rises():
    assert [difficulty.rated(puzzle) for puzzle in sample(2, 3)] == sample(2, 3)
    ordered = sorted(PUZZLES, key=lambda puzzle: puzzle.rating)[::20]
    thirds = [ordered[:30], ordered[38:68], ordered[-30:]]
    easy, middling, hard = (sum(difficulty.share(each, "level2", 2) for each in third) for third in thirds)
    assert easy > middling > hard


@pytest.mark.parametrize(
    "puzzle",
    [*sample(1, 6), *sample(2, 6), *sample(3, 2), *sample(1, short_or_long(1, 8), "defend")],
    ids=lambda puzzle: puzzle.id,
)
def test_the_plain_rules_prove_a_sample(puzzle):
    assert proofs.fault(puzzle, plain_proofs) is None


def test_the_engine_proves_or_confirms_a_sample_of_the_longest():
    some = [*sample(4, 3), *sample(2, 3, "defend"), *sample(2, 2, "gain")]
    assert [proofs.fault(puzzle) for puzzle in some] == [None] * len(some)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"solution": ("a1=e", "a7=e", "d3xd4"), "moves": 2}, "there is a shorter win"),
        ({"solution": ("d3xd4",)}, "the winning first actions are ['d3xd4', 'f3xf4']"),
        ({"solution": ("a1=e",), "goal": "defend"}, "a1=e is not the only action that holds"),
        ({"solution": ("d3xd4",), "goal": "gain"}, "d3xd4 is not clearly the best"),
    ],
)
def test_a_proof_notices_a_faulty_puzzle(changes, words):
    puzzle = puzzles.Puzzle("", "a1n,d3n,f3n/a7s,d4w,f4w/pigs/0", 1, ())
    assert proofs.fault(puzzle._replace(**changes)) == words


def test_mining_finds_sound_puzzles():
    mined = [puzzle for seed in range(3) for puzzle in mining.in_game("even", mining.WANTED, seed)]
    assert {puzzle.goal for puzzle in mined} >= {"win", "defend"}
    assert [proofs.fault(puzzle) for puzzle in mined] == [None] * len(mined)


@pytest.mark.parametrize("puzzle", [of_kind(3)[0], of_kind(2, "defend")[0], of_kind(2, "gain")[0]])
def test_only_the_one_first_action_is_right(puzzle):
    right = [str(action) for action in puzzle.start().legal_actions() if attempt(puzzle, [str(action)]).right]
    assert right == [puzzle.solution[0]]


def test_any_later_action_that_still_wins_in_time_is_accepted():
    others = 0
    for puzzle in of_kind(3)[::25]:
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


def wrong_tries(puzzle):
    for action in [each for each in map(str, puzzle.start().legal_actions()) if each != puzzle.solution[0]][
        ::6
    ]:
        yield motifs.along(puzzle.start(), [action, *run_now(puzzles.refutation(puzzle, [action]))])


def test_a_wrong_defence_is_answered_by_the_whole_win():
    for puzzle in sample(1, 4, "defend"):
        assert {states[-1].outcome.winners for states in wrong_tries(puzzle)} == {(1 - puzzle.side,)}


def test_a_wrong_try_at_a_win_is_answered_by_an_action_that_spoils_it():
    for puzzle in sample(2, 4):
        assert not any(plain_proofs.can_win(states[2], 1) for states in wrong_tries(puzzle))


def test_an_attempt_must_end_with_the_solvers_action():
    puzzle = of_kind(2)[0]
    with pytest.raises(IllegalActionError, match="own moves"):
        attempt(puzzle, puzzle.solution[:2])


@pytest.mark.parametrize("strength", [900, 1500, 2200])
def test_a_players_rating_finds_their_strength_and_no_puzzle_comes_twice(strength):
    chance, results = random.Random(strength), []
    for _ in range(50):
        puzzle = collection()[puzzles.choose("even", None, results, [], 0)["next"]]
        right = chance.random() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400))
        results.append({"id": puzzle.id, "right": right})
    assert abs(choosing.rating(results) - strength) < 200
    assert abs(puzzle.rating - strength) < 300
    assert len({each["id"] for each in results}) == 50


def test_a_theme_gives_its_unsolved_puzzles_first_and_counts_the_solved():
    solved = []
    while (found := puzzles.choose("rulebook", "block", [], solved, 0))["next"] not in solved:
        solved.append(found["next"])
    assert set(solved) == {
        each.id for each in PUZZLES if each.preset == "rulebook" and "block" in each.themes
    }
    assert {"name": "block", "count": len(solved), "solved": len(solved)} in found["themes"]
    with pytest.raises(OptionError, match="theme must be one of"):
        puzzles.choose("rulebook", "checkmate", [], [], 0)


@pytest.mark.parametrize(("flags", "preset"), [([], "rulebook"), (["--preset", "even"], "even")])
def test_the_command_lists_a_presets_puzzles_for_programs_easiest_first(flags, preset):
    listed = json.loads(
        subprocess.check_output([sys.executable, "-m", "frogpond", "puzzles", "--json", *flags])
    )
    assert len(listed) == sum(puzzle.preset == preset for puzzle in PUZZLES)
    assert listed == sorted(listed, key=lambda puzzle: puzzle["rating"])
    for puzzle in listed:
        states = motifs.along(
            pifrog.from_position(puzzle["position"], **pifrog.PRESETS[preset]), puzzle["solution"]
        )
        side, end = states[0].to_move, states[-1]
        assert len(states) == 2 * puzzle["moves"]
        assert (end.outcome and end.outcome.winners) == ((side,) if puzzle["goal"] == "win" else None)
        assert puzzle["goal"] != "gain" or motifs.gain(states, side) > 0
