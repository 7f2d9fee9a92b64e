"""A chapter: an idea shown on the board, and then positions in which to use it."""

import json
from functools import cache
from importlib import resources
from typing import NamedTuple

from frogpond.core.errors import Translate
from frogpond.pifrog.coach import motifs
from frogpond.pifrog.options import PRESETS
from frogpond.pifrog.state import State, from_position

FIGURES = "figures.json"


class Page(NamedTuple):
    words: str
    """They may name any of `figures()` in braces."""
    play: str = ""
    """The actions that lead to it."""
    arrows: str = ""


class Chapter(NamedTuple):
    title: str
    position: str
    script: tuple[Page, ...]
    exercises: tuple[str, ...]
    side: int = 0
    preset: str = "rulebook"

    def pages(self, translate: Translate) -> list[tuple[list[State], str, list[str]]]:
        state, pages = from_position(f"{self.position}/0", **PRESETS[self.preset]), []
        for words, play, arrows in self.script:
            states = motifs.along(state, play.split())[1:] or [state]
            pages.append((states, translate(words).format(**figures()), arrows.split()))
            state = states[-1]
        return pages


@cache
def figures() -> dict[str, int]:
    return dict(json.loads(resources.files(__package__).joinpath(FIGURES).read_bytes()))
