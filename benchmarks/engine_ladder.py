"""Each level against the one below it, and level1 against random and naive play."""

import argparse

from benchmarks.peers.naive import Naive
from frogpond import bots
from training.match import play_match
from training.openings import OPENERS, named_rules
from training.players import named


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, nargs="+", choices=range(1, 9), default=range(1, 8))
    parser.add_argument("--pairs", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=0.02, help="for each of level8's actions")
    parser.add_argument("--openings", choices=OPENERS, default="usual")
    parser.add_argument("--rules", default="rulebook", help=named_rules.__doc__)
    arguments = parser.parse_args()
    names, opener = bots.names("pifrog"), OPENERS[arguments.openings]
    for level in arguments.levels:
        name, below = names[level], names[level - 1]
        player = named(f"{name},seconds={arguments.seconds}" if name == "level8" else name)
        opponents = {below: named(below)} | ({"naive": Naive} if level == 1 else {})
        for title, opponent in opponents.items():
            tally = play_match(
                player, opponent, arguments.pairs, opener=opener, rules=named_rules(arguments.rules)
            )
            print(f"{name} against {title}: {tally}", flush=True)


if __name__ == "__main__":
    main()
