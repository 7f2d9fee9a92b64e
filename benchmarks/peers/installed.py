"""Peers that a machine may lack. A benchmark that needs one stops, and says how to get it."""

import importlib
import shutil
import sys
from typing import Any


def module(name: str, package: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError:
        sys.exit(f"This benchmark needs {package}. Get it with: python -m pip install {package}")


def program(name: str, *other_places: str) -> str:
    found = next(filter(None, map(shutil.which, (name, *other_places))), None)
    return found or sys.exit(f"This benchmark needs the program {name}, which is not on the PATH")
