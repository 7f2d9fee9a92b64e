"""A head start: one side needs fewer captures and home squares to win."""

from typing import NamedTuple

from frogpond.core.errors import N_
from frogpond.core.state import Json
from frogpond.pifrog.options import Options


class Step(NamedTuple):
    captures: int
    home_squares: int
    words: str


STEPS = (
    Step(1, 0, N_("Wins with one capture fewer")),
    Step(2, 1, N_("Wins with two captures fewer, or one home square fewer")),
    Step(3, 2, N_("Wins with three captures fewer, or two home squares fewer")),
)


def targets(options: Options, side: int, steps: int) -> Json:
    """Both sides' targets, with those of `side` lowered. None goes below one."""
    step = STEPS[steps - 1]

    def lowered(pair: tuple[int, ...], by: int) -> list[int]:
        return [max(1, target - by) if each == side else target for each, target in enumerate(pair)]

    return {
        "captures_to_win": lowered(options.captures_to_win, step.captures),
        "home_to_win": lowered(options.home_to_win, step.home_squares),
    }
