"""Where the rollouts run: in this process, unless a shell that has no Numba names another host."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from frogpond.core.jit import Record


class Kernels(Protocol):
    work: Record
    """A WORKSPACE of `kernels.rollouts`, which starts as zeros."""

    async def call(self, kernel: str, *numbers: int) -> int: ...


class _Native:
    def __init__(self) -> None:
        import numpy as np

        from frogpond.frogiz.kernels import rollouts

        self.work, self._kernels = np.zeros(1, rollouts.WORKSPACE).view(np.recarray)[0], rollouts.KERNELS

    async def call(self, kernel: str, *numbers: int) -> int:
        return self._kernels[kernel][0](self.work, *numbers)


_chosen: Callable[[], Awaitable[Kernels]] | None = None


def use(host: Callable[[], Awaitable[Kernels]]) -> None:
    global _chosen
    _chosen = host


async def kernels() -> Kernels:
    """For one job to use."""
    return await _chosen() if _chosen else _Native()
