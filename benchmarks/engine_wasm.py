"""Nodes a second in Chromium, through Pyodide and an engine worker, against native code in the same run."""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.engine_positions import NODES, POSITIONS
from frogpond import pifrog
from frogpond.pifrog import bots, engine
from tests.static_site.engine_page import engine_page

REPEATS = 5


def native_speed() -> float:
    """By the wall clock, since that is the only one that a page has."""
    views, start = [pifrog.from_position(position).view() for position in POSITIONS], time.perf_counter()
    return sum(engine.analyse(view, nodes=NODES)[0].nodes for view in views) / (time.perf_counter() - start)


def main() -> None:
    bots.prepare()
    with tempfile.TemporaryDirectory() as folder, engine_page(Path(folder)) as page:
        # Alternating the two spreads any change in the machine's load over both.
        pairs = [(page.run("speed", POSITIONS, NODES), native_speed()) for _ in range(REPEATS)]
    browser, native = map(statistics.median, zip(*pairs, strict=True))
    ratios = sorted(one / other for one, other in pairs)
    print(f"nodes/s: Chromium {browser / 1e6:.2f} M, native {native / 1e6:.2f} M")
    print(f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f} in {REPEATS} rounds)")


if __name__ == "__main__":
    main()
