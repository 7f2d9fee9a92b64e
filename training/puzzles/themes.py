"""A puzzle's themes, from what its solution does."""

from frogpond.pifrog.coach import motifs
from frogpond.pifrog.coach.puzzles import Puzzle


def of(puzzle: Puzzle) -> tuple[str, ...]:
    states, side = motifs.along(puzzle.start(), puzzle.solution), puzzle.side
    start, first, end = states[0], states[1].actions[-1], states[-1]
    taken, lost = ([motifs.prey(state) for state in states[turn::2]] for turn in (1, 2))
    defends = puzzle.goal in ("defend", "hold")
    threatened = motifs.targets(start, 1 - side)
    found = {
        "race": end.outcome is not None and end.outcome.reason == "home",
        "capture": first.kind == "capture"
        or (not defends and len(taken[-1]) == 1 and end.outcome is not None),
        "turn": first.kind == "face",
        "attack": puzzle.goal == "gain" and first.kind != "capture" and motifs.targets(states[1], side),
        "double_jump": any(len(prey) > 1 for prey in taken),
        "fork": motifs.fork(states, side),
        "trap": motifs.trap(states, side),
        "sacrifice": not defends and any(lost),
        "edge": any(square[0] in "ag" or square[1] in "17" for prey in taken for square in prey),
        "guard": defends and first.kind == "step" and first.path[0] in motifs.guards(states[1], side),
        "block": defends and first.kind == "step" and first.path[0] in start.options.homes[side],
        "escape": defends and first.kind == "step" and first.origin in threatened,
    }
    return tuple(name for name, holds in found.items() if holds)
