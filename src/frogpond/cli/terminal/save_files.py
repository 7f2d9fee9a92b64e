"""Keeping a game on disk without ever writing over another.

A file is written again only while it holds exactly what this process last read or wrote, and then in one
step, so a crash leaves either the old game or the new one.
"""

import itertools
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

from frogpond.cli.game_file import read_file
from frogpond.core.errors import FrogpondError
from frogpond.game_files import read_game


def folder() -> Path:
    """Where games go unless their player names a file."""
    return platformdirs.user_data_path("frogpond", False) / "games"


def latest_unfinished(game: str | None) -> Path:
    found = []
    for path in folder().glob(f"{game or '*'}-*.json"):
        with suppress(OSError):
            found.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(found, reverse=True):
        try:
            if read_game(read_file(str(path))).outcome is None:
                return path
        except FrogpondError as error:
            # It may be the very game that is wanted, and an older one would have other players.
            raise FrogpondError(
                "latest_damaged",
                "cannot continue {file}: {reason}; mend or move it, or give --resume FILE",
                file=repr(str(path)),
                reason=error,
            ) from error
    raise FrogpondError(
        "nothing_saved",
        "there is no unfinished game in {folder}; --resume FILE opens one from elsewhere",
        folder=str(folder()),
    )


class SaveFile:
    """The place of one game. It has none until the game is first kept."""

    def __init__(self, game: str, path: Path | None = None, held: bytes | None = None) -> None:
        """With what it `held`, `path` is this game's file. Without, new files are only named after it."""
        self._game = game
        self._model = path
        self._held = held
        self._is_automatic = False
        self.path = None if held is None else path

    def keep(self, text: str) -> None:
        """Write to this game's file, or else to a new one. Raises FrogpondError if neither can be done."""
        data = text.encode()
        with suppress(OSError):
            if self.path and self._is_unchanged(self.path):
                if data != self._held:
                    _replace(self.path, data)
                    self._held = data
                return
        if self._model:
            with suppress(OSError):
                self._create_like(self._model, data, automatic=False)
                return
        try:
            folder().mkdir(parents=True, exist_ok=True)
            self._create_like(
                folder() / f"{self._game}-{time.strftime('%Y%m%d-%H%M')}.json", data, automatic=True
            )
        except OSError as error:
            raise _unwritable(folder(), error) from error

    def move_to(self, name: str, text: str) -> None:
        """Keep the game in a new file of the player's choosing from now on."""
        data, old = text.encode(), self.path
        try:
            path = Path(name).expanduser()
            if old and path.resolve() == old.resolve():
                self.keep(text)
                return
            _create(path, data)
        except FileExistsError as error:
            raise FrogpondError(
                "file_exists",
                "{file} already exists, and is left as it is; choose another name",
                file=repr(name),
            ) from error
        except (OSError, ValueError, RuntimeError) as error:  # The last two: a NUL, or an unknown ~user.
            raise _unwritable(name, error) from error
        with suppress(OSError):
            # Left behind, it would be offered as a game to continue.
            if old and self._is_automatic and self._is_unchanged(old):
                old.unlink()
        self.path = self._model = path
        self._held, self._is_automatic = data, False

    def next_game(self) -> "SaveFile":
        """A place for the game that follows, which leaves this one as it ended."""
        return SaveFile(self._game, self._model)

    def _is_unchanged(self, path: Path) -> bool:
        return path.is_file() and os.access(path, os.W_OK) and path.read_bytes() == self._held

    def _create_like(self, model: Path, data: bytes, automatic: bool) -> None:
        for path in _names_like(model):
            with suppress(FileExistsError):
                _create(path, data)
                self.path, self._held, self._is_automatic = path, data, automatic
                return


def _names_like(model: Path) -> Iterator[Path]:
    yield model
    for number in itertools.count(2):
        yield model.with_name(f"{model.stem}-{number}{model.suffix}")


def _create(path: Path, data: bytes) -> None:
    if os.path.lexists(path):  # Some systems would call a folder's name a matter of permission.
        raise FileExistsError(path)
    path.touch(exist_ok=False)  # Only one process can take a name this way.
    try:
        _replace(path, data)
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def _replace(path: Path, data: bytes) -> None:
    path = path.resolve()  # A link stays a link.
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".frogpond-")
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(handle)
        with suppress(OSError):  # Not every file system has modes.
            shutil.copymode(path, name)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def _unwritable(place: str | Path, error: Exception) -> FrogpondError:
    reason = error.strerror if isinstance(error, OSError) else error
    return FrogpondError(
        "file_unwritable", "cannot save to {file}: {reason}", file=repr(str(place)), reason=str(reason)
    )
