"""When the scripts' environment is installed again. pip is replaced, so nothing is downloaded."""

import importlib.util
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "scripts" / "environment.py"


class Checkout:
    def __init__(self, root):
        spec = importlib.util.spec_from_file_location("environment", SOURCE)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        module.ROOT = self.root = root
        (root / "requirements").mkdir()
        for name in "requirements/play.txt", "pyproject.toml", "package.json":
            (root / name).write_text("one")
        self.environment = module.Environment(".venv", "play.txt")
        self.environment._succeeds = self._pip
        self.offline = False
        self.ran_pip = False

    def _pip(self, *command):
        self.ran_pip = True
        Path(self.environment.program("frogpond")).touch()
        (self.root / ".venv" / "install.log").write_text("Collecting rich\nERROR: no network\n")
        return not (self.offline and "install" in command)

    def installs(self):
        self.ran_pip = False
        self.environment.prepare()
        return self.ran_pip


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.mark.parametrize("name", ["requirements/play.txt", "pyproject.toml", "package.json"])
def test_it_installs_again_only_when_the_pins_or_the_project_change(checkout, name):
    assert [checkout.installs(), checkout.installs()] == [True, False]
    (checkout.root / name).write_text("two")
    assert [checkout.installs(), checkout.installs()] == [True, False]


def test_a_failed_install_gets_one_line_and_the_next_run_starts_afresh(checkout):
    checkout.offline = True
    with pytest.raises(SystemExit, match=r"\Afrogpond: the install failed \(ERROR: no network\).*\Z"):
        checkout.installs()
    leftover = checkout.root / ".venv" / "half-made"
    leftover.touch()
    checkout.offline = False
    assert checkout.installs()
    assert not leftover.exists()


def test_an_environment_whose_python_is_gone_is_made_again(checkout):
    checkout.installs()
    Path(checkout.environment.python).unlink()
    assert checkout.installs()
