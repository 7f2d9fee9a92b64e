"""Playing many times from one place, and counting how it ends. Importing this compiles or loads it."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from frogpond.core.jit import Compiler, Record
from frogpond.frogiz.kernels import games
from frogpond.frogiz.kernels.games import DISCARD, DRAW, GAME, PLACE, RESULT, SEATS

jit = Compiler(Path(games.__file__), Path(__file__))

MOST_TURNS = 2048  # Longer games are counted as this long.
# `start` is the table to play on from, with the `hand` of `seat`, and the round's `winner`. -1 is none.
# `forced` is that seat's next action, where it is not to be left to its bot.
WORKSPACE = np.dtype(
    [
        ("game", GAME),
        ("start", GAME),
        ("result", RESULT),
        *((name, np.int64) for name in ("seat", "winner", "hand", "forced")),
        ("endings", np.uint32, SEATS << SEATS),
        ("turns", np.uint32, MOST_TURNS + 1),
    ],
    align=True,
)


@jit.inlined
def _seed(work: Record, seed: int) -> None:
    # SplitMix64 steps by a constant, so seeds are spread out by another, and their sequences do not meet.
    work.game.dice = np.uint64(seed) * np.uint64(0xD1342543DE82EF95)
    for index in range(len(work.endings)):
        work.endings[index] = 0


@jit.typed_kernel(WORKSPACE, int, int)
def play(work: Record, seed: int, count: int) -> int:
    """Counts whole games in `endings` by their winners, and in `turns`. Returns the most turns."""
    _seed(work, seed)
    for index in range(len(work.turns)):
        work.turns[index] = 0
    most = 0
    for _ in range(count):
        work.result.turns = 0
        games.play_game(work.game, work.result)
        turns = min(work.result.turns, MOST_TURNS)
        work.endings[work.result.winners] += 1
        work.turns[turns] += 1
        most = max(most, turns)
    return most


@jit.inlined
def _restore(game: Record, start: Record) -> None:
    """Picking cards only reorders `unseen`, so its count is enough."""
    game.unseen_count, game.draw_count = start.unseen_count, start.draw_count
    game.garbage_count, game.reshuffled = start.garbage_count, start.reshuffled
    for place in range(start.garbage_count):
        game.garbage[place] = start.garbage[place]
    for place in range(start.draw_count * start.reshuffled):
        game.new_pile[place] = start.new_pile[place]
    for seat in range(SEATS):
        game.face_down[seat], game.frogs[seat] = start.face_down[seat], start.frogs[seat]


@jit.typed_kernel(WORKSPACE, int, int)
def finish_rounds(work: Record, seed: int, count: int) -> int:
    """Counts them in `endings`, at the round's winner times 16, plus a bit for each seat that advances."""
    game, seat, forced = work.game, work.seat, work.forced
    _seed(work, seed)
    for place in range(work.start.unseen_count):
        game.unseen[place] = work.start.unseen[place]
    for _ in range(count):
        _restore(game, work.start)
        following, winner, hand = seat, work.winner, work.hand
        if hand >= 0 or forced == DRAW:
            if forced == DISCARD:
                games.discard(game, hand)
            else:
                hand = games.draw_card(game) if forced == DRAW else hand
                hand = games.cover(game, seat, forced - PLACE) if forced >= PLACE else hand
                games.play_hand(game, seat, hand, False)
            following = (seat + 1) % game.players
            winner = seat if winner < 0 and game.face_down[seat] == 0 else winner
        advancing = games.finish_round(game, work.result, following, winner)
        work.endings[game.starter << SEATS | advancing] += 1
    return count


# Each with the records that it takes before its integers. The WebAssembly module is made of this list.
KERNELS: dict[str, tuple[Callable[..., int], tuple[str, ...]]] = {
    "play": (play, ("work",)),
    "finish_rounds": (finish_rounds, ("work",)),
}
