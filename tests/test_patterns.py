"""Regular expressions that mean the same on every supported Python."""

import re
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src"
PLAIN_GROUP_REPEATED = re.compile(r"\(\?:.*\)[*+?]\+")


def test_a_group_that_repeats_possessively_is_atomic():
    """Python 3.11.2, which Debian 12 has, otherwise keeps part of a repetition that failed."""
    assert PLAIN_GROUP_REPEATED.search("a(?: b1)*+")
    found = [
        path.name for path in SOURCE.rglob("*.py") if PLAIN_GROUP_REPEATED.search(path.read_text("utf-8"))
    ]
    assert found == []
