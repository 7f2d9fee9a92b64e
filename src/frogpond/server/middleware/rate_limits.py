"""How many new tables and searches one address may ask for.

To count a route as a search: `@router.get(..., dependencies=[rate_limits.SEARCH])`.
"""

import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Callable
from functools import partial

from fastapi import Depends, Request

from frogpond.core.errors import N_
from frogpond.server.routes.callers import address_of
from frogpond.tables.errors import BusyError

# Past this, the address that has been quiet for longest is forgotten.
MOST_ADDRESSES = 20_000


class Allowance:
    """Up to `burst` requests at once, which come back at `per_second`."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst = burst
        self._per_second = per_second
        self._clock = clock
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str) -> None:
        network, now = _network(address), self._clock()
        left, then = self._left.pop(network, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._left[network] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > MOST_ADDRESSES:
            self._left.popitem(last=False)
        if left < 1:
            raise BusyError(
                "rate_limited",
                N_("too many requests have come from your network; try again in {seconds} s"),
                seconds=math.ceil((1 - left) / self._per_second),
            )

    def owe(self, address: str, count: int) -> None:
        """Charge for more than `spend` has just allowed. Later requests wait until it is paid off."""
        network = _network(address)
        if network in self._left:
            left, then = self._left[network]
            self._left[network] = (left - count, then)


def allowances() -> dict[str, Allowance]:
    """A class of 30 can each start ten games at once and two a minute, and take a hint every six seconds."""
    return {"tables": Allowance(300, 1), "searches": Allowance(300, 5)}


async def spend(kind: str, request: Request) -> None:
    if allowance := request.app.state.allowances.get(kind):
        allowance.spend(address_of(request))


def owe(kind: str, request: Request, count: int) -> None:
    if allowance := request.app.state.allowances.get(kind):
        allowance.owe(address_of(request), count)


NEW_TABLE = Depends(partial(spend, "tables"))
SEARCH = Depends(partial(spend, "searches"))


def _network(address: str) -> str:
    """One household has a whole /64 of IPv6 addresses."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
