import pytest


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, where the bots and engines leave their traces."""
    monkeypatch.chdir(tmp_path)
    return tmp_path
