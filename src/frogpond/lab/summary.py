"""A result in words and rounded figures, for the terminal and the report."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from frogpond import games
from frogpond.lab.estimates import Estimate
from frogpond.pifrog.board import SIDES

if TYPE_CHECKING:
    from frogpond.lab.result import Result

_ENDINGS = {
    "captures": "Five captures",
    "home": "Three pieces home",
    "repetition": "Repetition",
    "quiet": "Too long without a capture",
    "unfinished": "Stopped unfinished",
}
_MOST_DECIMALS = 3


class Table(NamedTuple):
    heading: tuple[str, ...]
    rows: list[tuple[str, ...]]


def title(result: Result) -> str:
    count = f"{result.games:,} game{'' if result.games == 1 else 's'}"
    return f"{games.find(result.game).title}: {count}{', interrupted' if result.interrupted else ''}"


def facts(result: Result) -> dict[str, str]:
    """What was played, in enough detail to play it again."""
    names = result.bots[:1] if len(set(result.bots)) == 1 and not result.rotated else result.bots
    seating = (
        " in every seat" if len(names) == 1 else f", in {'rotating' if result.rotated else 'fixed'} seats"
    )
    options = {name: len(value) if name == "decks" else value for name, value in result.options.items()}
    return {
        "Bots": ", ".join(names) + seating,
        "Rules": " ".join(f"{name}={_plain(value)}" for name, value in options.items()),
        "Seed": str(result.seed),
        "Speed": f"{result.actions:,} actions in {result.seconds:.2f} s",
    }


def seat_names(result: Result) -> list[str]:
    if result.game == "pifrog":
        return [side.title() for side in SIDES]
    first = result.options["first"]
    return [f"Seat {seat}{' (starts)' if seat == first else ''}" for seat in range(len(result.bots))]


def ties_name(result: Result) -> str:
    return "Ties" if result.game == "frogiz" else "Draws"


def by_bot(result: Result) -> Table:
    return _standings("Bot", result.bots, result.sole_wins_by_bot, result.score_by_bot)


def by_seat(result: Result) -> Table:
    names = seat_names(result)
    if len(set(result.bots)) > 1 and not result.rotated:
        names = [f"{seat}: {bot}" for seat, bot in zip(names, result.bots, strict=True)]
    table = _standings("Seat", names, result.sole_wins_by_seat, result.score_by_seat)
    table.rows.append((ties_name(result), percent(result.ties), ""))
    return table


def lengths(result: Result) -> Table:
    means = {"actions": result.actions_per_game, "rounds": result.rounds, "turns": result.turns}
    rows: list[tuple[str, ...]] = [
        (unit.title(), amount(mean), str(_median(counts)), f"{min(counts)} to {max(counts)}")
        for unit, counts in result.lengths.items()
        if (mean := means[unit])
    ]
    return Table(("Length", "Mean", "Median", "Range"), rows)


def endings(result: Result) -> Table | None:
    """None for a plain game of Frogiz, which has one way to end."""
    shares = {_ENDINGS[reason]: share for reason, share in result.endings.items() if reason != "row"}
    if result.both_legs:
        shares["Won by a winner of the first leg"] = result.both_legs
    rows: list[tuple[str, ...]] = [(name, percent(share)) for name, share in shares.items()]
    return Table(("Ending", "Share"), rows) if rows else None


def tables(result: Result) -> list[Table]:
    found = (by_bot(result) if result.rotated else None, by_seat(result), lengths(result), endings(result))
    return [table for table in found if table]


def notes(result: Result) -> list[str]:
    lines = ["Brackets hold 95% confidence intervals. A score is the share of points, with each tie split."]
    uneven = any(len(set(result.options.get(name) or ())) > 1 for name in ("row", "climb_to"))
    if uneven and result.rotated:
        lines.append("Rows stay with the seats as the bots rotate. To handicap one bot, use --no-rotate.")
    return lines


def percent(share: Estimate) -> str:
    return f"{share:.{decimals(100 * share.margin)}%}"


def amount(mean: Estimate) -> str:
    return f"{mean:,.{decimals(mean.margin)}f}"


def decimals(margin: float) -> int:
    """As many as the interval makes worth reading."""
    return min(max(1, math.ceil(-math.log10(margin / 2))), _MOST_DECIMALS) if 0 < margin < math.inf else 1


def _standings(
    subject: str, names: Iterable[str], wins: Iterable[Estimate], scores: Iterable[Estimate]
) -> Table:
    rows = zip(names, map(percent, wins), map(percent, scores), strict=True)
    return Table((subject, "Sole wins", "Score"), list(rows))


def _median(counts: Mapping[int, int]) -> int:
    left = sum(counts.values()) / 2
    return next(length for length, count in counts.items() if (left := left - count) <= 0)


def _plain(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
