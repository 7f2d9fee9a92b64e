"""How often a newcomer who follows every hint beats a table's easiest opponent, and how often level1 does."""

import argparse

from frogpond import bots, games, pifrog
from frogpond.pifrog.bots import Wanderer


def wins(bot: str, preset: str, side: int, count: int) -> int:
    won = 0
    for seed in range(count):
        state = pifrog.new_game(**pifrog.PRESETS[preset], first=("pigs", "frogs")[seed % 2])
        player, opponent = bots.create("pifrog", bot, seed=seed), Wanderer(seed)
        while (seat := state.to_move) is not None:
            state = state.play((player if seat == side else opponent).choose(state.view(seat)))
        won += state.outcome is not None and state.outcome.winners == (side,)
    return won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    count, game = parser.parse_args().games, games.find("pifrog")
    for bot in (game.adviser, "level1"):
        for preset in pifrog.PRESETS:
            for side, name in enumerate(game.sides):
                print(f"{bot}, {preset}, as {name}: won {wins(bot, preset, side, count)} of {count}")


if __name__ == "__main__":
    main()
