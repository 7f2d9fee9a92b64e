"""The terminal itself: lines out, answers in."""

import io
import sys
from contextlib import suppress

from rich.console import Console, RenderableType


def printable(text: str) -> str:
    """`text` with nothing left in it that a terminal would obey. Some scripts and emoji need joiners."""
    return "".join(
        letter if letter.isprintable() or letter in "\u200c\u200d" else ascii(letter)[1:-1] for letter in text
    )


class Screen:
    def __init__(self) -> None:
        # A stray byte in the input, or a name that this terminal cannot spell, is no reason to stop a game.
        for stream in sys.stdin, sys.stdout:
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        self.console = Console(markup=False, emoji=False, highlight=False)
        self._typed = sys.stdin is not None and sys.stdin.isatty()
        if self._typed:
            with suppress(ImportError):
                import readline  # noqa: F401  # Importing it gives `input` line editing and history.

    def show(self, drawing: RenderableType) -> None:
        self.console.print(drawing)

    def say(self, text: str = "", style: str | None = None) -> None:
        self.console.print(printable(text), style=style)

    def quote(self, text: str) -> None:
        """A line that stays whole, so that a command or a file's name can be copied from it."""
        self.console.print(printable(text), soft_wrap=True)

    def ask(self, prompt: str) -> str:
        """Raises EOFError when there is nobody left to answer."""
        try:
            answer = input(printable(prompt))
        except (EOFError, KeyboardInterrupt):
            self.say()  # The prompt's line is still open.
            raise
        except (OSError, RuntimeError) as error:  # The terminal has gone, or there never was any input.
            raise EOFError from error
        if not self._typed:
            self.quote(answer.rstrip("\r"))
        return answer.lstrip("\ufeff").strip()

    def confirm(self, question: str) -> bool:
        return self.ask(f"{question} [y/N] ").lower() in ("y", "yes")
