"""A result in words and rounded figures, for the terminal and the report."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from frogpond import games
from frogpond.core.simulation import Simulator
from frogpond.lab.run.plan import alternates
from frogpond.lab.statistics.estimates import Estimate
from frogpond.lab.statistics.figures import Figures

_MOST_DECIMALS = 3
_LEGEND = "Brackets hold 95% confidence intervals. A score is the share of points, with each tie split."
_REPEATED = "Some games repeat others, action for action, so the intervals count only the distinct ones."
_USE_OPENING = "To vary the games, add --opening 4."
_LONGER_OPENING = "A longer --opening varies them more."
_SHARED_OPENINGS = "Each opening is played in every seating. The intervals allow for such games being alike."


class TextTable(NamedTuple):
    heading: tuple[str, ...]
    rows: list[tuple[str, ...]]


def title(result: Figures) -> str:
    count = counted(result.games, "game")
    if result.distinct_games < result.games:
        count += f", {result.distinct_games:,} distinct"
    return f"{games.find(result.game).title}: {count}{', interrupted' if result.interrupted else ''}"


def facts(result: Figures) -> dict[str, str]:
    """What was played, in enough detail to play it again."""
    names = result.bots[:1] if len(set(result.bots)) == 1 and not result.rotated else result.bots
    seating = (
        " in every seat" if len(names) == 1 else f", in {'rotating' if result.rotated else 'fixed'} seats"
    )
    return {
        "Bots": ", ".join(names) + seating,
        "Rules": games.find(result.game).options_text(result.options),
        **(
            {}
            if result.opening is None
            else {"Opening": f"random set-up, then {counted(result.opening, 'random action')}"}
        ),
        "Seed": str(result.seed),
        "Speed": speed(result.actions, result.seconds),
    }


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def speed(actions: int, seconds: float) -> str:
    return f"{actions:,} actions in {seconds:.2f} s"


def seat_names(result: Figures) -> list[str]:
    game = games.find(result.game)
    options = {name: value for name, value in result.options.items() if name != "long"}
    first = None if alternates(options) else game.new_game(options).to_move
    numbered = [f"Seat {seat}{' (starts)' if seat == first else ''}" for seat in range(len(result.bots))]
    return list(game.sides) or numbered


def simulator(result: Figures) -> Simulator:
    return games.find(result.game).simulator


def by_bot(result: Figures) -> TextTable:
    return _standings("Bot", result.bots, result.sole_wins_by_bot, result.score_by_bot)


def by_seat(result: Figures) -> TextTable:
    names = seat_names(result)
    if len(set(result.bots)) > 1 and not result.rotated:
        names = [f"{seat}: {bot}" for seat, bot in zip(names, result.bots, strict=True)]
    table = _standings("Seat", names, result.sole_wins_by_seat, result.score_by_seat)
    table.rows.append((simulator(result).ties_name, percent(result.ties), ""))
    return table


def lengths(result: Figures) -> TextTable:
    rows: list[tuple[str, ...]] = [
        (unit.title(), amount(result.means[unit]), str(_median(counts)), f"{min(counts)} to {max(counts)}")
        for unit, counts in result.lengths.items()
    ]
    return TextTable(("Length", "Mean", "Median", "Range"), rows)


def within(result: Figures) -> TextTable | None:
    names = simulator(result).within
    rows: list[tuple[str, ...]] = [
        (names[name], amount(mean), f"{min(result.games_within[name])} to {max(result.games_within[name])}")
        for name, mean in result.within.items()
    ]
    return TextTable(("Within a game", "Mean", "Range"), rows) if rows else None


def endings(result: Figures) -> TextTable | None:
    """None if there is nothing to tell, as when the rules have only one way to end a game."""
    own = games.find(result.game).endings
    shares = {
        ending_name(result.game, reason): share
        for reason, share in result.endings.items()
        if [reason] != list(own)
    }
    if result.both_legs:
        shares["Won by a winner of the first leg"] = result.both_legs
    rows: list[tuple[str, ...]] = [(name, percent(share)) for name, share in shares.items()]
    return TextTable(("Ending", "Share"), rows) if rows else None


def ending_name(game: str, reason: str) -> str:
    rules = games.find(game)
    names = {**rules.endings, "unfinished": "Stopped unfinished", **rules.simulator.ending_names}
    return _capitalised(names.get(reason, reason))


def tables(result: Figures) -> list[TextTable]:
    found = by_bot(result) if result.rotated else None, by_seat(result), lengths(result)
    return [table for table in (*found, endings(result), within(result)) if table]


def notes(result: Figures) -> list[str]:
    """They hold no figures, so that the cells of a grid can share them."""
    repeated, varied = result.distinct_games < result.games, result.opening is not None
    return [
        _LEGEND,
        *([f"{_REPEATED} {_LONGER_OPENING if varied else _USE_OPENING}"] if repeated else []),
        *([_SHARED_OPENINGS] if varied and result.rotated else []),
        *simulator(result).notes(result.options, result.rotated),
    ]


def percent(share: Estimate) -> str:
    return f"{share:.{decimals(100 * share.margin)}%}"


def amount(mean: Estimate) -> str:
    return f"{mean:,.{decimals(mean.margin)}f}"


def decimals(margin: float) -> int:
    """As many as the interval makes worth reading."""
    return min(max(1, math.ceil(-math.log10(margin / 2))), _MOST_DECIMALS) if 0 < margin < math.inf else 1


def _standings(
    subject: str, names: Iterable[str], wins: Iterable[Estimate], scores: Iterable[Estimate]
) -> TextTable:
    rows = zip(names, map(percent, wins), map(percent, scores), strict=True)
    return TextTable((subject, "Sole wins", "Score"), list(rows))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _median(counts: Mapping[int, int]) -> int:
    left = sum(counts.values()) / 2
    return next(length for length, count in counts.items() if (left := left - count) <= 0)
