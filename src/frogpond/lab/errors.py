"""The ways in which a simulation stops early."""

from frogpond.core.errors import FrogpondError
from frogpond.lab.comparison import Comparison
from frogpond.lab.result import Result


class BotError(FrogpondError):
    """A bot raised an error, crashed, took too long, or chose an action that the rules refuse.

    `record` is the game up to that choice, for `records.loads`. Its extra field `failure` holds the bot's
    seat, its seed and any traceback.
    """

    record: str

    def __reduce__(self) -> tuple[object, ...]:  # type: ignore[override]
        return *super().__reduce__(), vars(self)


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. `result` covers the games that were finished, or is None if none was."""

    def __init__(self, result: Result | Comparison | None) -> None:
        super().__init__()
        self.result = result
