"""The compiled half of the engine. Importing a module of this package imports Numba."""

from pathlib import Path

from frogpond.core.jit import Compiler

_HERE = Path(__file__).parent
_ENGINE = _HERE.parent

# The weights are no source: they reach the kernels as arguments.
jit = Compiler(
    *_HERE.glob("*.py"), _ENGINE / "constants.py", _ENGINE / "tuning.py", _ENGINE.parent / "board.py"
)
