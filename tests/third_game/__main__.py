"""The `frogpond` command, with Pebbles added to the list of games."""

from frogpond import games
from frogpond.cli import main
from tests.third_game.pebbles import Pebbles

games.GAMES[Pebbles.name] = Pebbles()
main()
