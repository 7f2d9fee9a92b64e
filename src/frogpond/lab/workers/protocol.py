"""What a simulation asks of its workers."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeAlias, TypeVar

from frogpond.lab.batches import Batch

Value = TypeVar("Value")
# Waits for a batch, and returns it or raises its error.
Promise: TypeAlias = Callable[[], Batch]

_NAP = 0.2  # Seconds.


class Workers(Protocol):
    batch_seconds: float
    """Long enough to hide the cost of sending a batch, and short enough for the progress bar."""

    def start(self) -> None:
        """Return once every worker has compiled or loaded what it needs."""

    def count(self) -> int:
        """How many batches can be played at once."""

    def submit(self, numbers: range, itemised: bool) -> Promise: ...

    def close(self) -> None:
        """Drop any work that is left. It may be called after a `start` that failed."""


def wait_for(future: Future[Value]) -> Value:
    """In naps, since Windows delivers Ctrl-C only between them."""
    while True:
        try:
            future.exception(_NAP)
        except TimeoutError:
            continue
        return future.result()
