"""The positions of a very long stretch with no capture, kept so that one more always costs the same."""

from typing import NamedTuple, TypeAlias

_Chain: TypeAlias = "tuple[str, _Chain] | None"
_Counts: TypeAlias = dict[int, dict[int, dict[str, int]]]
_BRANCHES = 32


class LongHistory(NamedTuple):
    """It never changes, and shares nearly all that it holds with the one that it was made from."""

    chain: _Chain
    """The arrangements, newest first."""
    counts: _Counts
    """How often each has stood, in a tree by its hash, so that adding one copies three small nodes."""

    def added(self, arrangement: str) -> tuple["LongHistory", int]:
        """The history with one more arrangement, and how often that one stands in it."""
        first, second = divmod(hash(arrangement) % _BRANCHES**2, _BRANCHES)
        branch = self.counts.get(first, {})
        leaf = branch.get(second, {})
        times = leaf.get(arrangement, 0) + 1
        counts = self.counts | {first: branch | {second: leaf | {arrangement: times}}}
        return LongHistory((arrangement, self.chain), counts), times

    def arrangements(self) -> tuple[str, ...]:
        """Oldest first."""
        found, chain = [], self.chain
        while chain is not None:
            arrangement, chain = chain
            found.append(arrangement)
        return tuple(reversed(found))


EMPTY = LongHistory(None, {})
