import sys

import pytest

from frogpond.cli import main


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty current folder. Loading a bot from it leaves no trace on the path."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path


@pytest.fixture
def command(folder, monkeypatch, capfd):
    """Runs `frogpond simulate` or another command, and gives its status, output and errors."""

    def run(words, *more, name="simulate"):
        monkeypatch.setenv("COLUMNS", "110")
        monkeypatch.delenv("FORCE_COLOR", raising=False)
        monkeypatch.setattr(sys, "argv", ["frogpond", name, *words.split(), *more])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capfd.readouterr()

    return run
