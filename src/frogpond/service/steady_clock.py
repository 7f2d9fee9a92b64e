"""A clock for measuring waits."""

from frogpond.service.ports import Clock


class SteadyClock:
    """It follows the time of day, but goes on from where it was when that is set back."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._last, self._set_back = clock, clock(), 0.0

    def __call__(self) -> float:
        now = self._clock()
        self._set_back += max(0.0, self._last - now)
        self._last = now
        return now + self._set_back
