"""A PostgreSQL cluster of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psycopg
from psycopg.errors import DuplicateDatabase

USER = "frogpond"
PASSWORD = "lily-pad-secret"


def find_programs() -> Path | None:
    """Debian keeps the server's programs off the PATH."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(debian, key=lambda path: float(path.parts[-3]), default=None)
    return newest and newest.parent


class Cluster:
    def __init__(self, programs: Path) -> None:
        self._programs = programs
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if sys.platform != "win32" and os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="frogpond-postgres-"))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self) -> Self:
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        login = ("--username", USER, "--pwfile", "password", "--auth", "password")
        self._run("initdb", "--no-sync", "--encoding", "UTF8", "--locale", "C", *login)
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n"
            )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.crash()
        finally:
            shutil.rmtree(self._folder)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log", "log")

    def crash(self) -> None:
        """Stop with no checkpoint and no goodbye, so that the next start must recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def url(self, name: str) -> str:
        return f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def empty_database(self, name: str) -> str:
        """Emptying one that exists is much quicker than making another."""
        with (
            psycopg.connect(self.url("postgres"), autocommit=True) as connection,
            suppress(DuplicateDatabase),
        ):
            connection.execute(f"CREATE DATABASE {name}")
        with psycopg.connect(self.url(name)) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url(name)

    def _run(self, program: str, *arguments: str) -> None:
        # To a file, because the server inherits its output and would keep a pipe open.
        with tempfile.TemporaryFile() as output:
            options: dict[str, Any] = {
                "cwd": self._folder,
                "user": self._user,
                "stdout": output,
                "stderr": output,
            }
            status = subprocess.call([str(self._programs / program), "-D", "data", *arguments], **options)
            output.seek(0)
            assert status == 0, output.read().decode(errors="replace")
