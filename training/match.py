"""Play pairs of games: each opening twice, with the players swapping sides. The plain rules referee."""

import argparse
import random

from frogpond import FrogpondError, pifrog
from frogpond.bots import Bot
from frogpond.core.state import Json
from frogpond.pifrog.board import FROGS, PIGS
from training.openings import OPENERS, Opener, named_rules, usual_start
from training.players import Maker, named
from training.tally import DECISIVE, Tally


def play_game(state: pifrog.State, pigs: Bot, frogs: Bot) -> pifrog.State:
    while (seat := state.to_move) is not None:
        state = state.play((pigs, frogs)[seat].choose(state.view(seat)))
    return state


def _points(state: pifrog.State, seat: int) -> float:
    assert state.outcome is not None
    return float(seat in state.outcome.winners) if state.outcome.winners else 0.5


def play_match(
    first: Maker,
    second: Maker,
    pairs: int,
    *,
    seed: int = 1,
    opener: Opener = usual_start,
    rules: Json | None = None,
    sprt: tuple[float, float] | None = None,
) -> Tally:
    """Play `pairs` pairs, or fewer if a sequential test between the two Elo gains in `sprt` decides."""
    rng, tally = random.Random(seed), Tally()
    for _ in range(pairs):
        opening, seeds = opener(rng, rules or {}), [rng.getrandbits(32) for _ in range(4)]
        as_pigs = play_game(opening, first(seeds[0]), second(seeds[1]))
        as_frogs = play_game(opening, second(seeds[2]), first(seeds[3]))
        tally.pairs.append((_points(as_pigs, PIGS), _points(as_frogs, FROGS)))
        if sprt and abs(tally.evidence(*sprt)) >= DECISIVE:
            break
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog=named.__doc__)
    parser.add_argument("first")
    parser.add_argument("second")
    parser.add_argument("--pairs", type=int, default=400)
    parser.add_argument(
        "--sprt", type=float, nargs=2, metavar=("LOW", "HIGH"), help="Elo gains to tell apart"
    )
    parser.add_argument("--openings", choices=OPENERS, default="usual")
    parser.add_argument("--rules", default="rulebook", help=named_rules.__doc__)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.pairs < 1:
        parser.error("--pairs must be 1 or more")
    try:
        first, second, opener = named(arguments.first), named(arguments.second), OPENERS[arguments.openings]
        tally = play_match(
            first,
            second,
            arguments.pairs,
            seed=arguments.seed,
            opener=opener,
            rules=named_rules(arguments.rules),
            sprt=arguments.sprt,
        )
    except (FrogpondError, OSError, ValueError) as error:
        parser.error(str(error))
    print(f"{arguments.first} against {arguments.second}: {tally}")
    if arguments.sprt:
        evidence = tally.evidence(*arguments.sprt)
        verdict = "passed" if evidence >= DECISIVE else "failed" if evidence <= -DECISIVE else "undecided"
        print(f"SPRT {verdict}: log-likelihood ratio {evidence:+.2f}, bounds ±{DECISIVE:.2f}")


if __name__ == "__main__":
    main()
