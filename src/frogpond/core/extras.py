"""Imports of what only an optional extra installs."""

import importlib
import importlib.util
import sys
from types import ModuleType

from frogpond.core.errors import FrogpondError

# What each extra installs. The advice names these and not `frogpond[extra]`, since Frogpond is not on PyPI.
PACKAGES = {
    "dask": "dask[distributed]",
    "gymnasium": "gymnasium[classic-control]",
    "lab": "matplotlib",
    "metrics": "prometheus-client",
    "openspiel": "open-spiel",
    "pettingzoo": "pettingzoo",
    "postgres": "psycopg[binary]",
}


class MissingExtraError(FrogpondError, ImportError):
    """A feature was used without the extra that it needs."""


def require(module: str, extra: str) -> ModuleType:
    """Import `module`, or raise MissingExtraError with the command that installs it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            "missing_extra",
            "this needs the {extra} extra ({cause}); install it with: {command}",
            extra=extra,
            cause=str(error).partition("\n")[0],
            command=_install_command(PACKAGES[extra]),
        ) from error


def _install_command(package: str) -> str:
    """It names this Python, since the `pip` on the user's PATH may belong to another environment."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if importlib.util.find_spec("pip"):
        return f'{python} -m pip install "{package}"'
    return f'uv pip install --python {python} "{package}"'  # Environments made by uv have no pip.
