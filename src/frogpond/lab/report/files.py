"""The files that a simulation leaves behind, with a clear error where one cannot be written."""

import contextlib
import functools
import itertools
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TextIO

from frogpond.core.errors import FrogpondError
from frogpond.game_files import MAX_FILE_BYTES, MAX_GAMES


def check(paths: list[Path]) -> None:
    """Find out before a long run that its results will have somewhere to go. It changes no file."""
    if len({os.path.realpath(path) for path in paths}) < len(paths):
        raise FrogpondError("file_repeated", "each output needs a file of its own")
    for path in paths:
        with _blaming(path):
            if not path.exists():
                tempfile.TemporaryFile(dir=path.parent).close()
            elif not path.is_fifo():  # Its reader would take the closing for the end.
                path.open("a").close()


def save(path: Path, text: str) -> None:
    with _blaming(path), _open(path) as file:
        file.write(text)


@contextlib.contextmanager
def streamed(path: Path | None) -> Iterator[Callable[[str], object] | None]:
    """A way to write to `path`. The first write opens it, so a run that cannot start spoils no old file."""
    if path is None:
        yield None
        return
    stack = contextlib.ExitStack()
    file = functools.cache(lambda: stack.enter_context(_open(path)))

    def write(text: str) -> None:
        with _blaming(path):
            file().write(text)

    try:
        yield write
    finally:
        with _blaming(path):
            stack.close()


@contextlib.contextmanager
def game_files(path: Path | None, say: Callable[[str], object]) -> Iterator[Callable[[str], object] | None]:
    """A way to add games to `path`. Past what Frogpond reads from one file, it goes on in another."""
    if path is None:
        yield None
        return
    later = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    with contextlib.ExitStack() as stack:
        write, games, size = stack.enter_context(streamed(path)), 0, 0

        def add(text: str) -> None:
            nonlocal write, games, size
            games, size = games + 1, size + len(text.encode())
            if games > MAX_GAMES or size > MAX_FILE_BYTES:
                stack.close()
                following = next(each for each in later if not each.exists())
                say(f"The games go on in {str(following)!r}.")
                write, games, size = stack.enter_context(streamed(following)), 1, len(text.encode())
            assert write
            write(text)

        yield add


def keep_record(record: str) -> Path | None:
    """Save a failed game under a new name, here or else in the temporary folder."""
    for folder in (os.getcwd, tempfile.gettempdir):
        with contextlib.suppress(OSError):
            for number in itertools.count(1):
                path = Path(folder(), f"bot-failure-{number}.json")
                with contextlib.suppress(FileExistsError):
                    _create(path, record)
                    return Path(path.name) if folder is os.getcwd else path
    return None


def _create(path: Path, text: str) -> None:
    path.touch(exist_ok=False)
    try:
        path.write_text(text, encoding="utf-8")
    except OSError:
        path.unlink()  # Half a record cannot be read.
        raise


@contextlib.contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or str(error)
        raise FrogpondError(
            "file_unwritable", "cannot write {file}: {reason}", file=repr(str(path)), reason=reason
        ) from error


def _open(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", errors="replace", newline="")
