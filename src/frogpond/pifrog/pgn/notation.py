"""PGN-style text and its trees, as the plain data that the service hands on."""

from collections.abc import Mapping

from frogpond.core.endings import ended_as, unforced
from frogpond.core.errors import N_, FrogpondError, IllegalActionError, OptionError, quoted
from frogpond.core.move_tree import Move, MoveTree
from frogpond.core.state import DECISIONS
from frogpond.pifrog import actions, pgn
from frogpond.pifrog.pgn import splitter, writer
from frogpond.pifrog.pgn.reader import TypedGame
from frogpond.pifrog.pgn.tree import Game, Node
from frogpond.pifrog.pgn.tree_reader import read_tree
from frogpond.pifrog.state import State


class PiFroGNotation:
    suffix = ".pgn"
    split = staticmethod(splitter.split)

    def read(self, text: str) -> tuple[State, dict[str, str]]:
        typed = TypedGame(text, {})
        return typed.play(), typed.header.tags

    def write(self, state: State, tags: Mapping[str, str]) -> str:
        return writer.write(Game(state, tags), state.outcome)

    def read_tree(self, text: str, most: int) -> MoveTree | None:
        typed = TypedGame(text, {})
        if sum(token.kind == "action" for token in typed.moves) > most:
            return None
        game = read_tree(typed)
        numbers: dict[Node | None, int] = {node: number for number, node in enumerate(game.walk())}
        return MoveTree(
            options=game.state.options.to_json() | {"position": game.state.position},
            tags=game.tags,
            comment=game.comment,
            moves=[
                Move(
                    parent=numbers.get(node.parent),
                    action=str(node.action),
                    marks=node.marks,
                    comment=node.comment,
                )
                for node in game.walk()
            ],
            ending=game.ending.to_json() if game.ending else None,
        )

    def write_tree(self, start: State, tree: MoveTree) -> str:
        return pgn.dumps(game_of(start, tree))


def game_of(start: State, tree: MoveTree) -> Game:
    game = Game(start, tree["tags"])
    game.comment = tree["comment"]
    nodes: list[Node] = []
    for move in tree["moves"]:
        parent = game if move["parent"] is None else nodes[move["parent"]]
        try:
            node = Node(parent, actions.parse(move["action"]), parent.state.play(move["action"]))
        except FrogpondError as error:
            raise IllegalActionError(
                "wrong_move",
                N_("move {number}, {action}, cannot be played: {reason}"),
                number=len(parent.state.actions) + 1,
                action=quoted(move["action"]),
                reason=error,
            ) from error
        node.comment, node.marks = move["comment"], move["marks"]
        parent.variations.append(node)
        nodes.append(node)
    end = game.end().state
    if tree["ending"] and (end.outcome is None or tree["ending"].get("reason") in DECISIONS):
        ended = ended_as(end, tree["ending"])
        if ended is None:
            raise OptionError("tree_ending", N_("its outcome does not follow from its actions"))
        game.ending = unforced(ended.outcome)
    return game
