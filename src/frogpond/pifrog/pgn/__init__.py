"""PiFroG games as PGN-style text, with tags, comments and variations."""

from collections.abc import Iterator

from frogpond.core.errors import wrong_type
from frogpond.pifrog.pgn import splitter, writer
from frogpond.pifrog.pgn.reader import TypedGame, checked_text
from frogpond.pifrog.pgn.tree import Game, Node
from frogpond.pifrog.pgn.tree_reader import read_tree

__all__ = ["Game", "Node", "dumps", "loads", "loads_all"]


def loads(text: str) -> Game:
    """The one game of a typed text, with every variation checked. Raises a FrogpondError."""
    return read_tree(TypedGame(text, {}))


def loads_all(text: str) -> Iterator[Game]:
    """Each game of a text in turn. An error gives the line within the whole text."""
    for part in splitter.split(checked_text(text), len(text) + 1):
        yield part.read_by(loads)


def dumps(game: Game) -> str:
    """The game's text. Several of these, one after another, make a file of several games."""
    if not isinstance(game, Game):
        raise wrong_type("game", "a pgn.Game", game)
    return writer.write(game, game.final_state().outcome)
