"""level8 against a conventional C engine, at equal time on one core."""

import argparse
import time

from benchmarks.peers.sparring import Sparring
from frogpond import pifrog
from training.match import play_match
from training.openings import OPENERS, named_rules
from training.players import named


def _describe_sparring() -> str:
    peer, view = Sparring(seconds=1), pifrog.new_game(setup="forward").view()
    start = time.process_time()
    peer.choose(view)
    nodes, depth = peer.report
    speed = nodes / (time.process_time() - start)
    return f"sparring makes {speed / 1e6:.1f} M nodes/s, and reaches depth {depth} from the start in a second"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.01, help="for each action")
    parser.add_argument("--odds", type=float, default=1, help="give the peer this many times as long")
    parser.add_argument("--pairs", type=int, default=30)
    parser.add_argument("--openings", choices=OPENERS, default="usual")
    parser.add_argument("--rules", nargs="+", default=["rulebook"], help=named_rules.__doc__)
    parser.add_argument("--engine", default="level8", help="a player, as training.match names them")
    arguments = parser.parse_args()
    engine = named(f"{arguments.engine},seconds={arguments.seconds}")
    print(_describe_sparring(), flush=True)
    for rules in arguments.rules:
        tally = play_match(
            engine,
            lambda _: Sparring(arguments.odds * arguments.seconds),
            arguments.pairs,
            opener=OPENERS[arguments.openings],
            rules=named_rules(rules),
        )
        print(f"{rules}: {tally}", flush=True)


if __name__ == "__main__":
    main()
