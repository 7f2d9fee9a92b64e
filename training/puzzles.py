"""Mine "win in N" puzzles from self-play, or prove the collection again.

python -m training.puzzles mine
python -m training.puzzles prove [--plain]
"""

import argparse
import hashlib
import json
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from frogpond import bots, pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog import Action, State, engine
from frogpond.pifrog.coach import puzzles
from frogpond.pifrog.coach.puzzles import Prover, Puzzle
from training import plain_proofs

LONGEST = 4
_PLAYERS = ("level3", "level4", "level5", "level5", "level6")
_LAST_ACTIONS = 16  # Where a game's forced wins are looked for.
_SIEVE_NODES = 8_000  # A short search picks out the positions that are worth a proof.

# The number of moves, the winning side, and the way that it wins.
Kind = tuple[int, int | None, str]


def game(seed: int) -> list[State]:
    """Each state of one game between two of the middle levels, whose slips leave wins to find."""
    chance = random.Random(seed)
    players = [bots.create("pifrog", chance.choice(_PLAYERS), seed=chance.getrandbits(32)) for _ in range(2)]
    states = [pifrog.new_game(setup="forward", first=chance.choice(("pigs", "frogs")))]
    while (side := states[-1].to_move) is not None:
        states.append(states[-1].play(players[side].choose(states[-1].view(side))))
    return states


def candidates(
    states: list[State], prover: Prover, wanted: Callable[[int, int | None], bool]
) -> Iterator[Puzzle]:
    for played in states[-_LAST_ACTIONS:-1]:
        state = pifrog.from_position(f"{played.position.rpartition('/')[0]}/0")
        moves = engine.analyse(state.view(), nodes=_SIEVE_NODES)[0].win_in or 0
        if not 0 < moves <= LONGEST or not wanted(moves, state.to_move):
            continue
        win = run_now(prover.shortest(state, moves))
        if win and len(run_now(prover.winners(state, win[1]))) == 1:
            name = hashlib.sha256(state.position.encode()).hexdigest()[:6]
            yield Puzzle(name, state.position, win[1], tuple(_solution(state, win[1], prover)))


def _solution(state: State, moves: int, prover: Prover) -> Iterator[str]:
    for left in range(moves, 0, -1):
        win = run_now(prover.shortest(state, left))
        assert win is not None
        yield str(win[0])
        state = state.play(win[0])
        if left > 1:
            defence = run_now(prover.defence(state, left - 1))
            yield str(defence)
            state = state.play(defence)


def kind(puzzle: Puzzle) -> Kind:
    start = state = puzzle.start()
    for action in puzzle.solution:
        state = state.play(action)
    assert state.outcome is not None
    return puzzle.moves, start.to_move, state.outcome.reason


def difficulty(puzzle: Puzzle) -> tuple[int, int, int]:
    """Longer is harder; then more turns, which are easy to overlook, and more decoys; then more pieces."""
    start, own = puzzle.start(), puzzle.solution[::2]
    decoys = sum(action.kind == "capture" and str(action) != own[0] for action in start.legal_actions())
    hidden = sum("=" in action for action in own) + ("=" in own[0]) + ("x" not in own[0])
    return puzzle.moves, hidden + decoys, puzzle.position.count(",")


def mine(each: int, games: int) -> list[Puzzle]:
    """Up to `each` puzzles of every kind, and at most one from a game."""
    prover = Prover()
    found: defaultdict[Kind, dict[str, Puzzle]] = defaultdict(dict)

    def wanted(moves: int, side: int | None) -> bool:
        return any(len(found[moves, side, way]) < each for way in ("captures", "home"))

    for seed in range(games):
        if not any(wanted(moves, side) for moves in range(1, LONGEST + 1) for side in (0, 1)):
            break
        choices = list(candidates(game(seed), prover, wanted))
        rarest = min(choices, key=lambda puzzle: len(found[kind(puzzle)]), default=None)
        if rarest and len(found[kind(rarest)]) < each:
            found[kind(rarest)][rarest.id] = rarest
    return sorted((puzzle for some in found.values() for puzzle in some.values()), key=difficulty)


def engine_winners(state: State, moves: int) -> list[Action]:
    return run_now(Prover().winners(state, moves))


def fault(puzzle: Puzzle, winners: Callable[[State, int], list[Action]]) -> str | None:
    """What is wrong with a puzzle, where `winners` gives the actions that win within so many moves."""
    start = puzzle.start()
    if puzzle.moves > 1 and winners(start, puzzle.moves - 1):
        return "there is a shorter win"
    if (firsts := list(map(str, winners(start, puzzle.moves)))) != [puzzle.solution[0]]:
        return f"the winning first actions are {firsts}"
    state = start
    for index, action in enumerate(puzzle.solution):
        if index and index % 2 == 0 and action not in map(str, winners(state, puzzle.moves - index // 2)):
            return f"{action} lets the win go"
        state = state.play(action)
    if len(puzzle.solution) != 2 * puzzle.moves - 1 or not state.outcome:
        return "the solution does not end the game"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["mine", "prove"])
    parser.add_argument("--each", type=int, default=24, help="puzzles for each length, side and way to win")
    parser.add_argument("--games", type=int, default=5000, help="the most games to mine")
    parser.add_argument("--plain", action="store_true", help="prove with the plain rules, which is slow")
    chosen = parser.parse_args()
    if chosen.task == "mine":
        lines = [json.dumps(puzzle.to_json()) for puzzle in mine(chosen.each, chosen.games)]
        Path(puzzles.__file__).with_name(puzzles.FILE).write_text(
            "[\n" + ",\n".join(lines) + "\n]\n", "utf-8"
        )
        print(f"{len(lines)} puzzles written")
        return
    winners = plain_proofs.winners if chosen.plain else engine_winners
    faults = {name: fault(puzzle, winners) for name, puzzle in puzzles.collection().items()}
    if wrong := [f"{name}: {words}" for name, words in faults.items() if words]:
        sys.exit("\n".join(wrong))
    print(f"{len(faults)} puzzles proved")


if __name__ == "__main__":
    main()
