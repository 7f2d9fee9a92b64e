"""Games between levels, and spreading such work over the cores."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from multiprocessing import Pool
from typing import TypeVar

from frogpond import bots, pifrog
from frogpond.pifrog import State
from frogpond.pifrog.board import SIDES
from frogpond.pifrog.bots import prepare

Task = TypeVar("Task")
Done = TypeVar("Done")
MIDDLE_LEVELS = ("level3", "level4", "level5", "level6")


def play_out(state: State, levels: Sequence[str], chance: random.Random) -> list[State]:
    """Each state from this one to the game's end. `levels` are Pigs' and Frogs'."""
    players = [bots.create("pifrog", level, seed=chance.getrandbits(32)) for level in levels]
    states = [state]
    while (side := states[-1].to_move) is not None:
        states.append(states[-1].play(players[side].choose(states[-1].view(side))))
    return states


def game(seed: int, preset: str = "rulebook", levels: Sequence[str] = MIDDLE_LEVELS) -> list[State]:
    """Each state of a game from the forward set-up. The seed picks the players, and who starts."""
    chance = random.Random(seed)
    start = pifrog.new_game(**pifrog.PRESETS[preset], setup="forward", first=chance.choice(SIDES))
    return play_out(start, [chance.choice(levels) for _ in SIDES], chance)


def on_all_cores(work: Callable[[Task], Done], tasks: Iterable[Task]) -> Iterator[Done]:
    """In order. What is left undone when the caller stops asking is dropped."""
    prepare()
    with Pool() as pool:
        yield from pool.imap(work, tasks)
