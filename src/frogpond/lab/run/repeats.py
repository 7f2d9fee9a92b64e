"""Telling games apart. One that repeats an earlier game, action for action, is no new evidence."""

import hashlib
from collections.abc import Mapping, Sequence

from frogpond.core.state import AnyState

# How many games had each fingerprint, in the order of their first appearance.
Seen = Mapping[bytes, int]

MOST_REMEMBERED = 100_000  # Different games. This keeps memory level, and repeats show up long before it.


def fingerprint(*facts: object) -> bytes:
    return hashlib.blake2b(repr(facts).encode(), digest_size=12).digest()


def of_game(seating: int, legs: Sequence[AnyState]) -> bytes:
    """The last view tells apart deals that led to the same actions."""
    return fingerprint(seating, [(list(map(str, leg.actions)), leg.view().to_json()) for leg in legs])


def merged(earlier: Seen, later: Seen) -> Seen:
    seen = dict(earlier)
    for mark, count in later.items():
        if mark in seen or len(seen) < MOST_REMEMBERED:
            seen[mark] = seen.get(mark, 0) + count
    return seen
