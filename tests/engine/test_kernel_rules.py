"""The kernels against the vectors and the plain rules."""

import json
import random
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from frogpond import pifrog
from frogpond.pifrog import rules as plain
from frogpond.pifrog.actions import REACH
from frogpond.pifrog.board import DIRECTIONS, FILES, RANKS
from frogpond.pifrog.engine import encoding
from frogpond.pifrog.engine.kernels import playout, rules
from frogpond.pifrog.engine.kernels.contact import CONTACT, survey, threatens_to_win
from frogpond.pifrog.engine.kernels.memory import allocate
from tests.engine.helpers import EVERY_RULE_SET, VARIANTS, any_variant, lively_action, scattered, searcher_at
from tests.long_runs import short_or_long

VECTORS = json.loads((Path(__file__).parent.parent / "vectors" / "pifrog.json").read_text())
TRIPLE_JUMP = "a1n,b1n,c1n,d2n,d4n,d6n/a7n,d7s,g7n/frogs/0"


def encoded(state):
    board, game_rules = allocate(rules.BOARD), allocate(rules.RULES)
    encoding.write_board(state.board, board)
    encoding.write_rules(state.options, game_rules)
    return board, game_rules


def listed(board, game_rules):
    codes = np.zeros(rules.MAX_ACTIONS, np.int32)
    return codes[: rules.list_actions(board, game_rules, codes)].tolist()


def squares(bits):
    return {FILES[number % 8] + RANKS[number // 8] for number in range(64) if bits >> number & 1}


@pytest.mark.parametrize("vector", VECTORS["perft"], ids=range(len(VECTORS["perft"])))
def test_perft_matches_the_vectors_to_depth_five(vector):
    work = searcher_at(pifrog.from_position(vector["position"], **vector["options"])).work
    assert [playout.perft(work, 0, depth) for depth in range(1, 6)] == vector["leaves_by_depth"]


def follow(state, rng, plies, endings, kinds):
    """Play one game by both forms of the rules, and count what came up."""
    (board, game_rules), keys = encoded(state), np.zeros(plies, np.int64)
    for ply in range(plies):
        side = state.to_move
        actions = [encoding.read_action(code, side) for code in listed(board, game_rules)]
        assert Counter(actions) == Counter(state.legal_actions())
        action, keys[ply] = lively_action(state, rng), board["key"]
        rules.play(board, encoding.action_code(action, state.board), board)
        state = state.play(action)
        kinds[side, action.kind, len(action.path)] += 1
        assert board.tobytes() == encoded(state)[0].tobytes()
        reason = playout.ending_at(board, game_rules, keys, ply + 1)
        assert rules.REASONS[reason] == (state.outcome.reason if state.outcome else "unfinished")
        if state.outcome:
            assert rules.winner(board, game_rules, reason) == (*state.outcome.winners, -1)[0]
            endings[state.outcome.reason, side] += 1
            break


def test_the_kernels_follow_the_plain_rules_in_random_variants():
    rng, endings = random.Random(5), Counter()
    for _ in range(short_or_long(500, 2000)):
        options = any_variant(rng)
        state = (
            scattered(rng, **options) if rng.random() < 0.5 else pifrog.new_game(setup="forward", **options)
        )
        follow(state, rng, 30, endings, Counter())
    assert all(
        endings[reason, side] > short_or_long(20, 80) for reason in ("captures", "home") for side in range(2)
    ), endings


def test_the_kernels_follow_the_plain_rules_through_games_under_every_option():
    rng, endings, kinds = random.Random(1), Counter(), Counter()
    for options in EVERY_RULE_SET:
        starts = pifrog.new_game(setup="forward", **options), pifrog.from_position(TRIPLE_JUMP, **options)
        for state in (*starts, scattered(rng, **options)):
            follow(state, rng, 150, endings, kinds)
    assert len(endings) == 8, "each of the four endings, after an action by each side"
    assert len(kinds) == 8, "rotations and steps by each side, a crush, and one, two and three jumps"


def test_only_the_listed_codes_are_legal():
    rng = random.Random(2)
    for options in EVERY_RULE_SET[::7]:
        for state in (scattered(rng, (7, 7), **options), pifrog.from_position(TRIPLE_JUMP, **options)):
            board, game_rules = encoded(state)
            legal = [code for code in range(1 << 12) if rules.is_legal(board, game_rules, code)]
            assert legal == sorted(listed(board, game_rules))


def test_a_survey_agrees_with_the_plain_rules():
    rng, contact, threats = random.Random(3), allocate(CONTACT), 0
    for options in (EVERY_RULE_SET + VARIANTS) * 6:
        state = scattered(rng, **options)
        (board, game_rules), found = encoded(state), {name: set() for name in CONTACT.names[1:]}
        survey(board, game_rules, contact)
        pieces = state.board.pieces
        faced = [
            {ahead for piece in own.items() for ahead in REACH[piece[0]][piece[1]].ray[:1]} for own in pieces
        ]
        for side in range(2):
            position = state.board._replace(side=side)
            for square, facing in pieces[side].items():
                for direction in DIRECTIONS:
                    reach = REACH[square][direction]
                    kinds = {move.kind for move in plain.moves(reach, pieces, side, state.options)}
                    if "capture" in kinds:
                        found["exposed"].add(reach.ray[0])
                    if direction != facing:
                        continue
                    if "capture" in kinds:
                        found["attackers"].add(square)
                        found["attacked"].add(reach.ray[0])
                    if "step" not in kinds:
                        found["blocked"].add(square)
                    elif reach.ray[0] in faced[1 - side]:
                        found["daring"].add(square)
            moves = [action for action in plain.legal_actions(position, state.options) if action.path]
            wins = any(
                plain.win(plain.play(position, move, state.options), side, state.options) for move in moves
            )
            assert threatens_to_win(board, game_rules, contact, side) == wins
            threats += wins
        assert {name: squares(contact[name]) for name in found} == found
        assert list(map(squares, contact["faced"])) == faced
    assert threats > 20


def test_random_actions_are_uniform_over_the_legal_ones():
    board, game_rules = encoded(pifrog.from_position(TRIPLE_JUMP, max_jumps=3))
    dice, legal = allocate(playout.DICE), listed(board, game_rules)
    drawn = Counter(playout.random_action(board, game_rules, dice) for _ in range(1000 * len(legal)))
    assert sorted(drawn) == sorted(legal)
    assert 870 < min(drawn.values()) <= max(drawn.values()) < 1130


def test_random_games_replay_under_the_plain_rules():
    rng, dice, endings = random.Random(4), allocate(playout.DICE), set()
    for options in EVERY_RULE_SET:
        state, keys, codes = (
            scattered(rng, (3, 5), **options),
            np.zeros(300, np.int64),
            np.zeros(300, np.int16),
        )
        board, game_rules = encoded(state)
        plies, ending = playout.random_game(board, game_rules, dice, keys, codes)
        for code in codes[:plies].tolist():
            state = state.play(encoding.read_action(code, state.to_move))
        assert str(encoding.read_board(board)) == state.position
        assert rules.REASONS[ending] == (state.outcome.reason if state.outcome else "unfinished")
        endings.add(ending)
    assert len(endings) >= 4
