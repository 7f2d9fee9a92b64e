"""Errors that name their cause, in a form that a page can translate."""

from __future__ import annotations

import reprlib
from collections.abc import Callable
from functools import partial
from typing import Self, TypeAlias

Translate: TypeAlias = Callable[[str], str]

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60
_SHORT.maxlevel = 2


def N_(text: str) -> str:
    """Mark `text` for the translators' catalogue, and leave translating it to whoever shows it."""
    return text


def quoted(value: object) -> str:
    """Show a user's value on one short line, with nothing in it that a terminal would obey."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # Python refuses to write out an integer of thousands of digits.
        return "a very long number"


class FrogpondError(Exception):
    """The base of Frogpond's errors.

    `code` is stable, for programs. `template` is the English message, with a `{name}` for each of
    `params`. A parameter may be another error, which is translated along with this one.
    """

    def __init__(self, code: str, template: str, /, **params: str | int | FrogpondError) -> None:
        self.code = code
        self.template = template
        self.params = params
        super().__init__(self.message())

    def message(self, translate: Translate = str) -> str:
        """The message, with its template put through `translate`."""
        if not callable(translate):
            raise wrong_type("translate", "a function", translate)
        params = {
            name: value.message(translate) if isinstance(value, FrogpondError) else value
            for name, value in self.params.items()
        }
        return translate(self.template).format(**params)

    def to_json(self, translate: Translate = str) -> dict[str, object]:
        params = {
            name: value if isinstance(value, int) else str(value) for name, value in self.params.items()
        }
        return {"detail": self.message(translate), "code": self.code, "params": params}

    def __reduce__(self) -> tuple[Callable[[], Self], tuple[()]]:
        return partial(type(self), self.code, self.template, **self.params), ()


class NotationError(FrogpondError, ValueError):
    """Text that cannot be read as an action or a position."""


class IllegalActionError(FrogpondError, ValueError):
    """An action that can be read, but that the rules do not allow now."""


class OptionError(FrogpondError, ValueError):
    """An unknown game, bot or option, or a value that an option cannot take."""


class RecordError(FrogpondError, ValueError):
    """A saved game that is damaged, too large or too new."""


def wrong_type(name: str, wanted: str, value: object) -> OptionError:
    """Only a program can make this mistake, so no page needs it translated."""
    template = "{name} must be {wanted}, not {value}"
    return OptionError("wrong_type", template, name=name, wanted=wanted, value=quoted(value))


def game_over() -> IllegalActionError:
    return IllegalActionError("game_over", N_("the game is over"))
