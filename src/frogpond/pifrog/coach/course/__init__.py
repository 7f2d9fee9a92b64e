"""A course in playing well. `python -m training.course` measures its figures, and proves its positions."""

from collections.abc import Mapping

from frogpond.core import coach
from frogpond.pifrog.coach.course import chapters, positions

CHAPTERS: Mapping[str, coach.Chapter] = chapters.CHAPTERS
POSITIONS: Mapping[str, coach.Puzzle] = positions.POSITIONS
