"""PiFroG, Angelo Porazzi's duel of seven pigs and seven frogs."""

from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import FROGS, PIGS
from frogpond.pifrog.match import MatchScore, match_score
from frogpond.pifrog.options import PRESETS, Options
from frogpond.pifrog.pgn.reader import from_moves
from frogpond.pifrog.state import State, View, from_position, new_game

__all__ = [
    "FROGS",
    "PIGS",
    "PRESETS",
    "Action",
    "MatchScore",
    "Options",
    "State",
    "View",
    "from_moves",
    "from_position",
    "match_score",
    "new_game",
]
