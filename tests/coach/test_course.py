"""The course and the opening explorer: every position has the result that it claims."""

import pytest

from frogpond import pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog.coach import analyst, motifs, puzzles, race
from frogpond.pifrog.coach.course import CHAPTERS, POSITIONS
from frogpond.pifrog.coach.course.chapter import figures
from training import explorer
from training.course import games, proofs
from training.course.__main__ import denied, exercises
from training.puzzles.proofs import by_engine, fault

SLOW = [each.id for each in exercises() if each.goal in ("gain", "hold")]


@pytest.mark.parametrize("puzzle", exercises(), ids=lambda puzzle: puzzle.id)
@pytest.mark.long(*SLOW[1:])
def test_an_exercise_has_the_result_that_it_claims(puzzle):
    assert fault(puzzle) is None


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_plays_all_its_moves_and_draws_only_moves_that_its_pieces_have(name):
    chapter = CHAPTERS[name]
    pages = chapter.pages(str)
    assert len(pages[-1][0][-1].actions) == sum(len(page.play.split()) for page in chapter.script)
    for states, _, arrows in pages:
        either = (pifrog.from_position(str(states[-1].board._replace(side=side))) for side in (0, 1))
        assert set(arrows) <= {str(action) for state in either for action in state.legal_actions()}


def start_of(name):
    return CHAPTERS[name].pages(str)[0][0][0]


def test_what_the_chapters_show_as_forced_is_forced():
    assert [
        by_engine().can_win(start_of(name), moves)
        for name, moves in [("race", 3), ("forks", 2), ("sacrifice", 2)]
    ] == [True] * 3
    assert [race.count(start_of("race").board, side, pifrog.Options()) for side in (0, 1)] == [3, 3]
    assert puzzles.collection()["0b1311"].position == start_of("traps").position


def test_the_figures_bear_the_advice_out_and_are_all_measured_or_proved():
    assert denied(figures()) == []
    assert denied(figures() | {"two_threats": 20}) == ["two_threats is not above one_threat"]
    proved = proofs.figures() | {"near": games.NEAR}
    assert proved.items() <= figures().items()
    assert {name for seed in range(4) for name, _ in games.samples(seed)} == figures().keys() - proved.keys()


def test_holding_takes_any_move_that_the_engine_cannot_win_against():
    wall = POSITIONS["wall1"]
    assert not run_now(puzzles.attempt(wall, ["a1=e"])).right
    assert motifs.along(wall.start(), ["a1=e", *run_now(puzzles.refutation(wall, ["a1=e"]))])[-1].outcome
    actions = [*wall.solution[:2], "c1=s"]
    while (tried := run_now(puzzles.attempt(wall, actions))).reply:
        actions += [tried.reply, tried.hint]
    assert (tried.right, len(actions)) == (True, len(wall.solution))


@pytest.mark.parametrize("preset", pifrog.PRESETS)
def test_the_explorer_follows_each_presets_main_line_for_ten_actions(preset):
    state = pifrog.new_game(**pifrog.PRESETS[preset], setup="forward")
    assert sum(each["games"] for each in analyst.openings(state)) > 300
    for _ in range(10):
        found = analyst.openings(state)
        assert found == sorted(found, key=lambda each: -each["games"])
        assert all(each["pigs"] + each["frogs"] <= each["games"] for each in found)
        state = state.play(found[0]["action"])


def test_the_explorer_says_nothing_under_other_rules():
    assert analyst.openings(pifrog.new_game(setup="forward", max_jumps=3)) == []


def test_an_explorers_game_gives_its_first_choices_and_its_winner():
    choices, winners = explorer.opening_of("even", "level3", 1)
    final = games.game(1, "even", ["level3"])[-1]
    assert ([action for _, action in choices], winners) == (
        list(map(str, final.actions[:12])),
        final.outcome.winners,
    )
