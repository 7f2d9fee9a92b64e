"""Measure both designs, and write the study's page, its charts and the set-up screen's findings."""

import argparse
import importlib
import sys
import tempfile
import time
from pathlib import Path

from frogpond import FrogpondError
from frogpond.core.extras import require
from study import figures, findings
from study.sampling import FULL, QUICK, Sampler

PARTS = ("frogiz", "best_play", "sides", "grid", "even", "setups", "fortress", "mcts")
_ROOT = Path(__file__).parent.parent


def run(root: Path, parts: list[str], *, quick: bool, jobs: int | None) -> None:
    require("matplotlib", "lab")
    if "mcts" in parts:
        require("pyspiel", "openspiel")
    from study import page

    store = root / "docs" / "study" / "figures.json"
    if missing := [part for part in PARTS if part not in parts and part not in figures.load(store)]:
        raise FrogpondError("study_part", "measure these parts too: {parts}", parts=" ".join(missing))
    for part in parts:
        start = time.perf_counter()
        measured = importlib.import_module(f"study.{part}").measure(
            Sampler(QUICK if quick else FULL, part, jobs)
        )
        figures.save(figures.load(store) | {part: measured}, store)
        print(f"{part}: {time.perf_counter() - start:.0f} s", flush=True)
    found = figures.load(store)
    findings.write(found, root / "src" / "frogpond" / "ui" / "features" / "setup" / "findings.json")
    page.write(found, root / "docs")
    print(f"Wrote {root / 'docs' / 'study.md'}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m study", description=__doc__)
    parser.add_argument(
        "--only",
        nargs="*",
        choices=PARTS,
        default=list(PARTS),
        help="measure these parts, and keep the others' figures; with none, only write the files again",
    )
    parser.add_argument("--quick", action="store_true", help="a few games of each, into a temporary folder")
    parser.add_argument("--into", type=Path, help="write under this folder, and not into the project")
    parser.add_argument("--jobs", type=int, help="how many cores to use (default: all)")
    arguments = parser.parse_args()
    root = arguments.into or (Path(tempfile.mkdtemp(prefix="study-")) if arguments.quick else _ROOT)
    try:
        run(root, arguments.only, quick=arguments.quick, jobs=arguments.jobs)
    except (FrogpondError, OSError) as error:
        sys.exit(f"study: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
