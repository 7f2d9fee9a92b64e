"""What may be seen of a PiFroG game, which is everything."""

from dataclasses import dataclass, field

from frogpond.core.state import Json, Outcome
from frogpond.pifrog import rules
from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import FROGS, PIGS, Facing, Square
from frogpond.pifrog.display import picture
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    outcome: Outcome | None
    options: Options
    position: str
    history: tuple[str, ...] = field(repr=False)
    """What counts for repetition: the position texts since the last capture, less their last field.

    The present one is last. It is empty during set-up, and when `repetition_limit` is None.
    """
    board: Position = field(repr=False, compare=False)
    """The position as the rules take it. States share it, so its pieces must not be changed."""

    @property
    def to_move(self) -> int | None:
        return None if self.outcome else self.board.side

    @property
    def pigs(self) -> dict[Square, Facing]:
        return dict(self.board.pieces[PIGS])

    @property
    def frogs(self) -> dict[Square, Facing]:
        return dict(self.board.pieces[FROGS])

    @property
    def quiet(self) -> int | None:
        """The number of actions since a capture, or None during set-up."""
        return self.board.quiet

    def legal_actions(self) -> tuple[Action, ...]:
        """This seat's legal actions: none unless it is to move."""
        if self.seat is None or self.seat != self.to_move:
            return ()
        return rules.legal_actions(self.board, self.options)

    def to_json(self) -> Json:
        return {
            "options": self.options.to_json(),
            "position": self.position,
            "pieces": [self.pigs, self.frogs],
            "homes": [list(home) for home in self.options.homes],
            "setup": self.quiet is None,
            "quiet": self.quiet or 0,
            "repetitions": self.history.count(self.history[-1]) if self.history else 0,
            "captures": [rules.captures(self.board, side, self.options) for side in (PIGS, FROGS)],
            "invaders": [rules.invaders(self.board, side, self.options) for side in (PIGS, FROGS)],
            "to_win": {
                "captures": self.options.captures_to_win[self.board.side],
                "invaders": self.options.home_to_win[self.board.side],
            },
        }

    def _repr_svg_(self) -> str:
        return picture.draw(self.board, self.options, self.outcome)
