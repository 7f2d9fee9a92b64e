"""The cards in the box. A card is its name."""

from collections import Counter
from typing import TypeAlias

Card: TypeAlias = str

LONGEST_ROW = 8
FROG = "frog"
NUMBERS = tuple(str(number) for number in range(1, LONGEST_ROW + 1))
GARBAGE = ("shoe", "can", "bottle", "apple")
COPIES = {**dict.fromkeys(NUMBERS, 6), FROG: 4, **dict.fromkeys(GARBAGE, 2)}
MOST_COPIES = 20

# Seeded shuffles start from this order, so changing it would change every saved game.
DECK: tuple[Card, ...] = tuple(Counter(COPIES).elements())
