"""`frogpond backup` and `frogpond restore`, and a server that takes its settings from the environment."""

import os
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from frogpond import FrogpondError
from frogpond.server.storage import backups
from tests.server.clients import Service
from tests.servers import Server

RELEASED = Path(__file__).parents[1] / "releases" / "052db6a" / "frogpond.db"


def frogpond(*arguments, **keywords):
    return subprocess.run(
        [sys.executable, "-m", "frogpond", *map(str, arguments)], capture_output=True, **keywords
    )


def ids_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return {row[0] for row in connection.execute("SELECT id FROM tables")}


def test_a_restore_waits_for_the_server_to_stop_and_is_not_undone_by_the_log_that_a_crash_left(tmp_path):
    path = tmp_path / "pond.db"
    settings = os.environ | {"FROGPOND_DATABASE": str(path), "FROGPOND_SITE": "https://family.example"}
    with Server(path, env=settings) as server:
        assert "The site at https://family.example/ may play through it." in server.output
        host = Service(server).device()
        kept = host.create()
        backup = frogpond("backup", "-", env=settings)
        assert backup.stderr.strip() == b"Games in the backup: 1"
        refused = frogpond("restore", "-", input=backup.stdout, env=settings)
        assert refused.returncode == 1 and b"another Frogpond server" in refused.stderr
        later = host.create()
        server.kill()
        assert Path(f"{path}-wal").stat().st_size
        assert frogpond("restore", "-", input=backup.stdout, env=settings).returncode == 0
        server.start()
        assert host.tables() == [kept]
    (aside,) = (each for each in tmp_path.glob("pond.db.replaced-*") if each.name[-1].isdigit())
    assert ids_in(aside) == {kept, later}


def test_an_earlier_releases_database_is_backed_up_privately_over_an_earlier_backup_and_restored(tmp_path):
    source = shutil.copy(RELEASED, tmp_path / "old.db")
    for _ in range(2):
        games = backups.back_up(source, tmp_path / "backup.db")
    assert sys.platform == "win32" or stat.S_IMODE((tmp_path / "backup.db").stat().st_mode) == 0o600
    assert backups.restore(tmp_path / "backup.db", tmp_path / "new" / "pond.db") == (games, None)
    assert ids_in(tmp_path / "new" / "pond.db") == ids_in(source) != set()


@pytest.mark.parametrize(
    "contents",
    [b"", b'{"kind": "frogpond backup"}', RELEASED.read_bytes()[:20_000]],
    ids=["empty", "json", "cut"],
)
def test_what_is_no_whole_database_is_not_restored(tmp_path, contents):
    target = shutil.copy(RELEASED, tmp_path / "pond.db")
    (tmp_path / "given").write_bytes(contents)
    with pytest.raises(FrogpondError, match="given is not a whole Frogpond database"):
        backups.restore(tmp_path / "given", target)
    assert target.read_bytes() == RELEASED.read_bytes()
    assert {path.name for path in tmp_path.iterdir()} - {"given-shm", "given-wal"} <= {
        "given",
        "pond.db",
        "pond.db.lock",
    }


def test_a_backup_overwrites_neither_a_servers_database_nor_another_file(tmp_path):
    source = shutil.copy(RELEASED, tmp_path / "pond.db")
    (tmp_path / "pond.db.lock").touch()
    (tmp_path / "letter.txt").write_text("Dear Opa")
    for target, cause in [(source, "a server's database"), (tmp_path / "letter.txt", "nothing was changed")]:
        with pytest.raises(FrogpondError, match=cause):
            backups.back_up(source, target)
    assert (tmp_path / "letter.txt").read_text() == "Dear Opa"
    with pytest.raises(FrogpondError, match="there is no database"):
        backups.back_up(tmp_path / "mistyped.db", tmp_path / "backup.db")
