"""The claims that rest on games between two equal levels. Each figure is the mean of its samples."""

import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

from frogpond import pifrog
from frogpond.pifrog import State
from frogpond.pifrog.board import FILES, FROGS, PIGS, SIDES, steps_between
from frogpond.pifrog.coach import motifs, race
from frogpond.pifrog.position import Position
from training.games import game, play_out

LEVEL = "level5"
_MIDDLE = 24  # After this many actions the two sides have met.
NEAR = 4  # The race is counted once a side needs no more moves than this.

Sample = tuple[str, float]


def samples(seed: int) -> list[Sample]:
    chance = random.Random(seed)
    even, rulebook = (game(seed, preset, [LEVEL]) for preset in ("even", "rulebook"))
    found = [*_handicaps(even, chance), *_fortress(chance)]
    for states in even, rulebook:
        found += [*_races(states), *_threats(states)]
    return found


def _points(final: State, side: int) -> float:
    winners = final.outcome.winners if final.outcome else ()
    return float(side in winners) if winners else 0.5


def _played_on(position: Position | str, preset: str, side: int, chance: random.Random) -> float:
    start = pifrog.from_position(str(position), **pifrog.PRESETS[preset])
    return _points(play_out(start, [LEVEL] * 2, chance)[-1], side)


def _handicaps(states: Sequence[State], chance: random.Random) -> Iterator[Sample]:
    """In the even game, the side to move goes on as it is, or misses that move, or loses a piece."""
    board = states[min(_MIDDLE, len(states) - 2)].board
    side = board.side
    fewer = [dict(own) for own in board.pieces]
    del fewer[side][chance.choice(list(fewer[side]))]
    yield "level", _points(states[-1], side)
    yield "move_down", _played_on(board._replace(side=1 - side), "even", side, chance)
    yield "piece_down", _played_on(board._replace(pieces=(fewer[PIGS], fewer[FROGS])), "even", side, chance)


def _fortress(chance: random.Random) -> Iterator[Sample]:
    """All the pigs are at home, and the frogs have lined up on one rank."""
    for rank in 2, 7:
        pigs, frogs = (",".join(f"{file}{place}" for file in FILES) for place in ("1n", f"{rank}s"))
        yield f"frogs_on_{rank}", _played_on(f"{pigs}/{frogs}/{SIDES[PIGS]}/0", "rulebook", FROGS, chance)


def _races(states: Sequence[State]) -> Iterator[Sample]:
    final = states[-1]
    if final.outcome and final.outcome.reason == "home":
        yield "home_though_behind", motifs.gain(states, final.outcome.winners[0]) < 0
    for before, state in pairwise(states[:-1]):
        side = before.board.side
        if state.actions[-1].path and (race.count(state.board, side, state.options) or NEAR + 1) <= NEAR:
            yield "first_near", _points(final, side)
            home = state.options.homes[1 - side]
            near_home = [
                square
                for square in state.board.pieces[1 - side]
                if min(steps_between(square, each) for each in home) <= 1
            ]
            if len(near_home) != 2:
                yield "few_defenders" if len(near_home) < 2 else "three_defenders", _points(final, 1 - side)
            return


def _threats(states: Sequence[State]) -> Iterator[Sample]:
    """Whether each new threat was carried out with the attacker's next move."""
    for before, made, _, then in zip(states, states[1:], states[2:], states[3:], strict=False):
        side = before.board.side
        if (threatened := motifs.targets(made, side)) <= motifs.targets(before, side):
            continue
        carried_out = bool(
            threatened & {*motifs.prey(then), *(then.actions[-1].path if then.outcome else ())}
        )
        yield "one_threat" if len(threatened) == 1 else "two_threats", carried_out
        if len(threatened) == 1 and (square := min(threatened)) in made.board.pieces[1 - side]:
            yield "cannot_step" if motifs.cannot_move(made, 1 - side, square) else "can_step", carried_out
