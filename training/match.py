"""Play pairs of games: each opening twice, with the players swapping sides. The plain rules referee."""

import argparse
import random
from collections.abc import Callable
from typing import TypeAlias

from frogpond import FrogpondError, bots, pifrog
from frogpond.bots import Bot
from frogpond.pifrog import engine
from frogpond.pifrog.board import FROGS, PIGS, RAYS
from training.players import Maker, named
from training.tally import DECISIVE, Tally

Opener: TypeAlias = Callable[[random.Random], pifrog.State]

_LATEST_START = 40  # Plies.
_LEVEL = range(-80, 0)  # Scores for Pigs, whose chances a short search underrates.
_ONWARD = (("nw", "n", "n", "ne"), ("sw", "s", "s", "se"))


def _set_up(state: pifrog.State, rng: random.Random) -> pifrog.State:
    while state.to_move is not None and state.view().quiet is None:
        square = state.legal_actions()[0].origin
        facings = [facing for facing in _ONWARD[state.to_move] if RAYS[square][facing]]
        state = state.play(f"{square}={rng.choice(facings)}")
    return state


def usual_rules(rng: random.Random) -> pifrog.State:
    """The default rules with either side first, and every piece facing onward in some way."""
    return _set_up(pifrog.new_game(first=rng.choice(("pigs", "frogs"))), rng)


def mixed_rules(rng: random.Random) -> pifrog.State:
    """Likewise, with each rule option drawn at random."""
    state = pifrog.new_game(
        layout=rng.choice(("row", "staggered")),
        first=rng.choice(("pigs", "frogs")),
        crush_needs_gap=rng.random() < 0.5,
        max_jumps=rng.choice((2, 3)),
        repetition_limit=rng.choice((2, 3, None)),
        quiet_limit=rng.choice((50, 100)),
        frogs_win_draws=rng.random() < 0.25,
    )
    return _set_up(state, rng)


def own_set_up(rng: random.Random) -> pifrog.State:
    """The default rules with either side first. The players place their own pieces."""
    return pifrog.new_game(first=rng.choice(("pigs", "frogs")))


def level_middle_game(rng: random.Random) -> pifrog.State:
    """A position from weak play that the engine finds about level.

    Between strong players Pigs wins nearly every game from the start, so such pairs tell them apart slowly.
    """
    while True:
        state, bot = usual_rules(rng), bots.create("pifrog", "level4", seed=rng.getrandbits(32))
        for ply in range(_LATEST_START):
            if state.to_move is None:
                break
            view = state.view(state.to_move)
            sign = 1 if state.to_move == PIGS else -1
            if ply % 3 == 0 and ply > 8 and sign * engine.analyse(view, nodes=1000)[0].score in _LEVEL:
                return pifrog.from_position(state.position.rpartition("/")[0] + "/0")
            state = state.play(bot.choose(view))


OPENERS: dict[str, Opener] = {
    "usual": usual_rules,
    "mixed": mixed_rules,
    "own": own_set_up,
    "level": level_middle_game,
}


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
    opener: Opener = usual_rules,
    sprt: tuple[float, float] | None = None,
) -> Tally:
    """Play `pairs` pairs, or fewer if a sequential test between the two Elo gains in `sprt` decides."""
    rng, tally = random.Random(seed), Tally()
    for _ in range(pairs):
        opening, seeds = opener(rng), [rng.getrandbits(32) for _ in range(4)]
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
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.pairs < 1:
        parser.error("--pairs must be 1 or more")
    try:
        first, second, opener = named(arguments.first), named(arguments.second), OPENERS[arguments.openings]
        tally = play_match(
            first, second, arguments.pairs, seed=arguments.seed, opener=opener, sprt=arguments.sprt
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
