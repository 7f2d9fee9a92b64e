"""level8 against a plain alpha-beta baseline and a conventional C engine, at equal time on one core."""

import argparse

from benchmarks.peers.baseline import Baseline
from benchmarks.peers.sparring import Sparring
from training.match import OPENERS, play_match
from training.players import named

PEERS = {"baseline": Baseline, "sparring": Sparring}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", choices=PEERS, help="play only this one")
    parser.add_argument("--seconds", type=float, default=0.01, help="for each action")
    parser.add_argument("--pairs", type=int, default=30)
    parser.add_argument("--openings", choices=OPENERS, default="usual")
    parser.add_argument("--engine", default="level8", help="a player, as training.match names them")
    arguments = parser.parse_args()
    engine = named(f"{arguments.engine},seconds={arguments.seconds}")
    for name, peer in PEERS.items():
        if arguments.peer in (None, name):
            tally = play_match(
                engine,
                lambda _, peer=peer: peer(arguments.seconds),  # type: ignore[misc]
                arguments.pairs,
                opener=OPENERS[arguments.openings],
            )
            print(f"against {name}: {tally}", flush=True)


if __name__ == "__main__":
    main()
