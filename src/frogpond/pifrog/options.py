"""The options of a PiFroG game."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

from frogpond.core.options import flag, one_of, refuse_unknown, whole_number
from frogpond.core.state import Json
from frogpond.pifrog.board import HOMES, SIDES

_LARGEST_LIMIT = 20_000


@dataclass(frozen=True, slots=True)
class Options:
    layout: str = "row"
    first: str = "pigs"
    setup: str = "choose"
    crush_needs_gap: bool = False
    max_jumps: int = 2
    repetition_limit: int | None = 3
    quiet_limit: int | None = 100
    frogs_win_draws: bool = False

    def __post_init__(self) -> None:
        one_of("layout", self.layout, HOMES)
        one_of("first", self.first, SIDES)
        one_of("setup", self.setup, ("choose", "forward"))
        flag("crush_needs_gap", self.crush_needs_gap)
        whole_number("max_jumps", self.max_jumps, 2, 3)
        if self.repetition_limit is not None:
            whole_number("repetition_limit", self.repetition_limit, 2, _LARGEST_LIMIT)
        if self.quiet_limit is not None:
            whole_number("quiet_limit", self.quiet_limit, 1, _LARGEST_LIMIT)
        flag("frogs_win_draws", self.frogs_win_draws)

    def to_json(self) -> Json:
        return {name: getattr(self, name) for name in _NAMES}


_NAMES = tuple(asdict(Options()))


def checked(options: Mapping[str, object]) -> Options:
    refuse_unknown(options, _NAMES)
    return Options(**options)  # type: ignore[arg-type]  # Options checks each value.
