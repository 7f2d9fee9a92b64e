"""PiFroG games as PGN-style text, with tags, comments and variations."""

from collections.abc import Iterator

from frogpond.core.errors import wrong_type
from frogpond.pifrog import move_files, move_writer
from frogpond.pifrog.move_reader import read_tree
from frogpond.pifrog.move_text import TypedGame, checked_text
from frogpond.pifrog.move_tree import Game, Node

__all__ = ["Game", "Node", "dumps", "loads", "loads_all"]


def loads(text: str) -> Game:
    """The one game of a typed text, with every variation checked. Raises a FrogpondError."""
    return read_tree(TypedGame(text, {}))


def loads_all(text: str) -> Iterator[Game]:
    """Each game of a text in turn. An error gives the line within the whole text."""
    for part in move_files.split(checked_text(text), len(text) + 1):
        yield part.read_by(loads)


def dumps(game: Game) -> str:
    """The game's text. Several of these, one after another, make a file of several games."""
    if not isinstance(game, Game):
        raise wrong_type("game", "a pgn.Game", game)
    return move_writer.write(game, game.final_state().outcome)
