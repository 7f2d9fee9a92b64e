"""PiFroG's challenges, through the service."""

import random
import time

import pytest

from frogpond.core.challenge import MOST_ACTIONS
from frogpond.core.coroutines import run_now
from frogpond.core.errors import FrogpondError
from frogpond.pifrog.challenges import search
from frogpond.pifrog.challenges.course import CHALLENGES
from frogpond.pifrog.challenges.task import after
from frogpond.service import Service
from frogpond.service.learning import challenges
from frogpond.service.memory_store import MemoryStore
from frogpond.service.ports import SearchRunner


def attempt(name, actions):
    return run_now(challenges.attempt("pifrog", name, actions))


def hint(name, actions):
    return run_now(
        challenges.hint(Service(MemoryStore(), SearchRunner(), time.time), "pifrog", name, actions)
    )["action"]


def follow_hints(name, actions=()):
    actions = list(actions)
    while action := hint(name, actions):
        actions.append(action)
    return actions


def solvable_within(task, start, count):
    """Every legal action at every step, with none of the search's short cuts."""
    layer, seen = [start], {start.arrangement()}
    for left in range(count, 0, -1):
        earlier, layer = layer, []
        for position in earlier:
            for action in task.legal_actions(position):
                if left == 1 and action.kind == "face":
                    continue  # No goal is about a facing.
                reached = after(position, action)
                if (key := reached.arrangement()) not in seen and not task.punishment(reached):
                    if not task.left(reached):
                        return True
                    seen.add(key)
                    layer.append(reached)
    return False


@pytest.mark.parametrize("name", CHALLENGES)
def test_each_is_solved_in_its_stated_number_of_actions_and_no_fewer(name):
    challenge = CHALLENGES[name]
    [start] = attempt(name, [])["moments"]
    assert start["legal_actions"]
    solution = follow_hints(name)
    assert len(solution) == challenge.fewest
    [end] = attempt(name, solution)["moments"]
    assert end["outcome"] == {"winners": [challenge.seat], "reason": "solved"}
    assert not solvable_within(challenge.task, challenge.start, challenge.fewest - 1)


@pytest.mark.parametrize("name", ["bend", "double-jump", "guard-first", "stop-short", "block", "rescue"])
def test_after_wandering_off_hints_still_give_a_shortest_way(name):
    challenge, chance, actions = CHALLENGES[name], random.Random(1), []
    position = challenge.start
    while len(actions) < 6:
        kinds = ["face"] if len(actions) % 2 == 0 else ["step", "face"]
        legal = challenge.task.legal_actions(position)
        action = chance.choice(
            [each for each in legal if each.kind in kinds for _ in range(1 + 20 * len(each.path))]
        )
        reached = after(position, action)
        if challenge.task.left(reached) and not challenge.task.punishment(reached):
            position, actions = reached, [*actions, str(action)]
    rest = len(follow_hints(name, actions)) - len(actions)
    assert solvable_within(challenge.task, position, rest)
    assert not solvable_within(challenge.task, position, rest - 1)


def test_there_is_no_hint_where_the_search_gives_up(monkeypatch):
    monkeypatch.setattr(search, "MOST_POSITIONS", 3)
    assert hint("two-hunters", []) is None


def test_a_piece_that_walks_into_danger_is_captured_and_the_action_is_taken_back():
    answer = attempt("stop-short", ["d6xd4xd2"])
    jumped, crushed, back = answer["moments"]
    assert not answer["stands"]
    assert jumped["view"]["left"] == []
    assert jumped["outcome"] is None
    assert crushed["events"] == [{"type": "crush", "seat": 0, "from": "c2", "to": "d2", "captured": "d2"}]
    assert back["view"]["pieces"] == attempt("stop-short", [])["moments"][0]["view"]["pieces"]
    assert back["view"]["attackers"] == ["c2"]
    assert "d6xd4" in back["legal_actions"]


def test_a_frog_with_a_friend_behind_it_may_pass_a_pig():
    assert not attempt("escort", ["d4-d3"])["stands"]
    assert attempt("escort", ["e4-e3", "d4-d3"])["stands"]


def test_a_friend_waits_and_its_attacker_is_marked_until_it_is_safe():
    [start], [end] = attempt("back-up", [])["moments"], attempt("back-up", ["e5-d5"])["moments"]
    assert {action[:2] for action in start["legal_actions"]} == {"e5"}
    assert (start["view"]["attackers"], end["view"]["attackers"]) == (["d3"], [])


@pytest.mark.parametrize(
    ("name", "actions", "code"),
    [
        ("nothing", [], "not_found"),
        ("step", ["hop"], "unreadable_action"),
        ("step", ["d6-e6"], "not_facing"),
        ("step", ["d6-d7", "d7=s"], "game_over"),
        ("escort", ["d4-d3", "e4-e3"], "game_over"),
        ("back-up", ["d4=n"], "friend_waits"),
        ("step", ["d6=e", "d6=w"] * (MOST_ACTIONS // 2 + 1), "challenge_too_long"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_reason(name, actions, code):
    for ask in attempt, hint:
        with pytest.raises(FrogpondError) as refused:
            ask(name, actions)
        assert refused.value.code == code
