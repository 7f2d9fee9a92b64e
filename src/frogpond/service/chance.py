"""All that the service leaves to chance. A terminal with a seed replaces it, so that its games repeat."""

import secrets

from frogpond import bots


class Chance:
    def seed(self) -> int:
        """For the cards of a rematch or a follow-up game."""
        return secrets.randbits(128)

    def bot(self, game: str, name: str, seat: int, seconds: float | None) -> bots.Bot:
        """The bot that makes one choice for a seat. Its seed is its own, so it cannot know a hidden card."""
        return bots.create(game, name, seed=secrets.randbits(63), seconds=seconds)
