"""Finding puzzles in games between the middle levels, whose slips leave them there."""

import hashlib
import random
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial

from frogpond import pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog import Action, State, engine
from frogpond.pifrog.coach import motifs
from frogpond.pifrog.coach.puzzles import Puzzle
from frogpond.pifrog.coach.puzzles.puzzle import HELD_FOR, LOST_IN, Goal
from frogpond.pifrog.position import Position
from frogpond.pifrog.threats import with_turn
from training.games import game, on_all_cores
from training.puzzles import proofs, themes

Kind = tuple[Goal, int, int]
"""The goal, the solver's moves, and the solver's side."""
Finder = Callable[[State, set[int]], list[Action]]
"""A solution with one of these numbers of moves, if it finds one."""

# For each preset and side, by goal and moves.
_WANTED: dict[Goal, tuple[int, ...]] = {"win": (70, 110, 125, 75), "defend": (70, 12), "gain": (45, 45, 10)}
WANTED = {
    (goal, moves, side): number
    for goal, numbers in _WANTED.items()
    for moves, number in enumerate(numbers, 1)
    for side in (0, 1)
}
# Short searches pick out the positions that are worth a proof, or a deep search.
_SIEVE_NODES, _SECOND_SIEVE_NODES = 4_000, 60_000
_PLAYABLE = -500  # A defence must leave at least this score, or it only puts off the end.
_OPEN = -250, 700  # A gain's score is between these, or the piece hardly matters.
_LEVELS = ("level3", "level4", "level4", "level5")
_GAMES_A_ROUND, _OPENING, _ENDING = 100, 16, 16


def kind(puzzle: Puzzle) -> Kind:
    return puzzle.goal, puzzle.moves, puzzle.side


def mine(preset: str, known: Collection[Puzzle], seeds: range) -> Iterator[Puzzle]:
    """More, until there are enough of each kind. A game gives at most one for each goal."""
    have = Counter(kind(each) for each in known if each.preset == preset)
    ids = {each.id for each in known}
    for start in seeds[::_GAMES_A_ROUND]:
        wanted = {each for each, number in WANTED.items() if have[each] < number}
        if not wanted:
            return
        some = range(start, min(start + _GAMES_A_ROUND, seeds.stop))
        for found in on_all_cores(partial(in_game, preset, wanted), some):
            for puzzle in found:
                if puzzle.id not in ids and have[kind(puzzle)] < WANTED[kind(puzzle)]:
                    ids.add(puzzle.id)
                    have[kind(puzzle)] += 1
                    yield puzzle


def in_game(preset: str, wanted: Collection[Kind], seed: int) -> list[Puzzle]:
    states, found = game(seed, preset, _LEVELS)[_OPENING:-1], []
    own = [state.board for state in states]
    # Defences are rare, so they are sought one step off the game's line, and with the other side to move.
    ending = [
        state.play(action).board
        for state in states[-_ENDING:]
        for action in state.legal_actions()
        if action.path
    ]
    ending += [with_turn(board, 1 - board.side) for board in own[-_ENDING:]]
    searches: list[tuple[Goal, Finder, list[Position]]] = [
        ("win", _win, own[-_ENDING:]),
        ("defend", _defence, ending),
        ("gain", _gain, own),
    ]
    for goal, finder, boards in searches:
        for board in random.Random(seed).sample(boards, len(boards)):
            moves = {moves for name, moves, side in wanted if (name, side) == (goal, board.side)}
            state = moves and pifrog.from_position(f"{board.arrangement()}/0", **pifrog.PRESETS[preset])
            if not state or state.outcome or (len(solution := finder(state, moves)) + 1) // 2 not in moves:
                continue
            if (puzzle := made(state, solution, goal, preset)).themes:
                found.append(puzzle)
                break
    return found


def made(state: State, solution: list[Action], goal: Goal, preset: str) -> Puzzle:
    named = state.position if preset == "rulebook" else f"{preset} {state.position}"
    name = hashlib.sha256(named.encode()).hexdigest()[:6]
    puzzle = Puzzle(name, state.position, (len(solution) + 1) // 2, tuple(map(str, solution)), goal, preset)
    return puzzle._replace(themes=themes.of(puzzle))


def _sieve(state: State) -> engine.Line:
    return engine.analyse(state.view(), nodes=_SIEVE_NODES)[0]


def _win(state: State, wanted: set[int]) -> list[Action]:
    line = _sieve(state)
    if line.win_in not in wanted:
        return []
    solution = run_now(proofs.by_engine().prover.winning_line(state, line.win_in))
    is_only = solution and len(proofs.by_engine().winners(state, (len(solution) + 1) // 2)) == 1
    return solution if is_only else []


def _defence(state: State, wanted: set[int]) -> list[Action]:
    solution: list[Action] = []
    found = proofs.by_engine()
    passed = pifrog.from_position(
        str(with_turn(state.board, 1 - state.board.side)), **state.options.to_json()
    )
    if not found.can_win(passed, LOST_IN) or not _PLAYABLE < _sieve(state).score < -_PLAYABLE:
        return []
    reply: list[Action] = []
    while len(solution) < 2 * len(_WANTED["defend"]) - 1 and (action := proofs.only_defence(state, found)):
        state = state.play(action)
        (answer,) = engine.analyse(state.view(), nodes=5 * _SECOND_SIEVE_NODES)
        if -answer.score < _PLAYABLE or answer.win_in or found.can_win(state, HELD_FOR):
            return []
        solution += [*reply, action]
        state, reply = state.play(answer.best), [answer.best]
    return solution


def _gain(state: State, wanted: set[int]) -> list[Action]:
    side, line = state.board.side, _sieve(state)
    if not _OPEN[0] < line.score < _OPEN[1] or motifs.gain(motifs.along(state, line.actions[:6]), side) < 1:
        return []
    likely = _gaining_line(state, _SECOND_SIEVE_NODES)
    return _gaining_line(state, proofs.DEEP_NODES) if (len(likely) + 1) // 2 in wanted else []


def _gaining_line(state: State, nodes: int) -> list[Action]:
    states = [state]
    for _ in _WANTED["gain"]:
        line = proofs.clearly_best(states, nodes)
        if line is None or len(line.actions) < 2:
            break
        if proofs.keeps_gain(states, line):
            return [*states[-1].actions, line.best]
        states += motifs.along(states[-1], line.actions[:2])[1:]
    return []
