"""A rating in words, for the terminal."""

from frogpond import games
from frogpond.lab.rating.rate import Rating, ladder_of
from frogpond.lab.report.summary import TextTable, counted

_LEGEND = "The bounds are those of a 95% confidence interval. A lead of 200 is worth a score of 76%."
_OFF_SCALE = {
    "below": "It scored too little against the weakest level that it met for any lower bound.",
    "above": "It scored too much against the strongest level that it met for any upper bound.",
}


def title(found: Rating) -> str:
    return f"{found.bot} is rated {found}"


def facts(found: Rating, interrupted: bool) -> dict[str, str]:
    ladder = ladder_of(found.game)
    return {
        "Strength": _among_rungs(found),
        "Games": f"{found.games:,}{', interrupted' if interrupted else ''}",
        "Rules": games.find(found.game).options_text(ladder.options),
        "Openings": f"random set-up, then {counted(ladder.opening, 'random action')}, played from both sides",
        "Seed": str(found.seed),
    }


def tables(found: Rating) -> list[TextTable]:
    """The whole ladder, strongest first, so that the rating can be read against it."""
    played = {each.name: (each.won, each.drawn, each.lost) for each in found.opponents}
    rows = [
        (rung.name, str(rung.rating), *map(str, played.get(rung.name, ("", "", ""))))
        for rung in reversed(ladder_of(found.game).rungs)
    ]
    return [TextTable(("Opponent", "Rating", "Won", "Drawn", "Lost"), rows)]


def notes(found: Rating) -> list[str]:
    return [_LEGEND, *([_OFF_SCALE[found.off_scale]] if found.off_scale else [])]


def _among_rungs(found: Rating) -> str:
    """Only what the interval bears out."""
    rungs = ladder_of(found.game).rungs
    below = [f"stronger than {rung.name}" for rung in rungs if rung.rating < found.low]
    above = [f"weaker than {rung.name}" for rung in rungs if rung.rating > found.high]
    return ", ".join(below[-1:] + above[:1]) or "too few games to tell"
