"""Statistical and fault runs are short, unless `scripts/test --long` has set FROGPOND_LONG."""

import os
from typing import TypeVar

Size = TypeVar("Size")


def short_or_long(short: Size, long: Size) -> Size:
    return long if os.environ.get("FROGPOND_LONG") else short
