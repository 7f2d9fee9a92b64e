"""Frogiz, Haim Shafir's card game for 2 to 4 players."""

from frogpond.frogiz.actions import Action
from frogpond.frogiz.cards import DECK
from frogpond.frogiz.chances.odds import Odds, odds
from frogpond.frogiz.options import Options
from frogpond.frogiz.state import State, new_game
from frogpond.frogiz.view import View

__all__ = ["DECK", "Action", "Odds", "Options", "State", "View", "new_game", "odds"]
