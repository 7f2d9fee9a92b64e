"""What happens without an extra."""

import importlib.util
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from frogpond import FrogpondError
from frogpond.core import extras

WITHOUT_EXTRAS = """
import importlib, sys
sys.modules.update(dict.fromkeys(["pettingzoo", "gymnasium", "pyspiel", "open_spiel", "matplotlib", "dask"]))
import frogpond.cli
print("numba" in sys.modules)
import frogpond.adapters.encodings
for name in "pettingzoo", "openspiel", "gymnasium":
    try:
        importlib.import_module(f"frogpond.adapters.{name}")
    except ImportError as error:
        print(error)
"""


def test_the_plain_install_starts_and_each_adapter_names_what_it_lacks():
    numba, pettingzoo, openspiel, gymnasium = subprocess.check_output(
        [sys.executable, "-c", WITHOUT_EXTRAS], text=True
    ).splitlines()
    assert numba == "False"
    assert "pip install" in pettingzoo
    assert pettingzoo.endswith('"pettingzoo"')
    assert openspiel.endswith('"open-spiel"')
    assert gymnasium.endswith('"gymnasium[classic-control]"')


@pytest.mark.parametrize(
    ("pip", "command"), [(True, "{} -m pip install"), (None, "uv pip install --python {}")]
)
def test_the_command_installs_into_the_python_that_is_running(pip, command, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/my games/python")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: pip)
    with pytest.raises(ImportError) as caught:
        extras.require("no_such_module", "dask")
    assert isinstance(caught.value, FrogpondError)
    assert str(caught.value).endswith(command.format('"/my games/python"') + ' "dask[distributed]"')


def test_the_advice_matches_the_projects_extras():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    declared = {
        name: [text.partition(">")[0] for text in needs]
        for name, needs in project["optional-dependencies"].items()
    }
    assert declared == {name: [package] for name, package in extras.PACKAGES.items()}
