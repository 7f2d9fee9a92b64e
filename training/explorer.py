"""Play the games behind the opening explorer: `python -m training.explorer`."""

import argparse
import json
from collections import defaultdict
from functools import partial
from pathlib import Path

from frogpond import pifrog
from frogpond.pifrog.coach import analyst
from training.games import game, on_all_cores

LEVEL = "level7"
_ACTIONS = 12
_FEWEST_GAMES = 4  # A position that fewer reached says nothing.


def opening_of(preset: str, level: str, seed: int) -> tuple[list[tuple[str, str]], tuple[int, ...]]:
    """One game's first positions, each with the action chosen, and its winners."""
    states = game(seed, preset, [level])
    final = states[-1]
    assert final.outcome
    pairs = zip(states[:_ACTIONS], final.actions, strict=False)
    return [(state.board.arrangement(), str(action)) for state, action in pairs], final.outcome.winners


def count(preset: str, games: int, level: str = LEVEL) -> dict[str, dict[str, list[int]]]:
    counts: defaultdict[str, dict[str, list[int]]] = defaultdict(dict)
    for choices, winners in on_all_cores(partial(opening_of, preset, level), range(games)):
        for position, action in dict(reversed(choices)).items():  # A position counts once in a game.
            played, pigs, frogs = counts[position].get(action, (0, 0, 0))
            counts[position][action] = [played + 1, pigs + (0 in winners), frogs + (1 in winners)]
    return {
        position: actions
        for position, actions in counts.items()
        if sum(each[0] for each in actions.values()) >= _FEWEST_GAMES
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=800, help="for each preset")
    games = parser.parse_args().games
    book = {preset: count(preset, games) for preset in pifrog.PRESETS}
    text = json.dumps(book, separators=(",", ":")).replace("},", "},\n")
    Path(analyst.__file__).with_name(analyst.OPENINGS).write_text(text + "\n", "utf-8")
    print({preset: len(positions) for preset, positions in book.items()}, "positions")


if __name__ == "__main__":
    main()
