"""The engine's options: the rules, under their own names, and how much of the machine it may use."""

from collections.abc import Iterator
from typing import Any

from frogpond import pifrog
from frogpond.core.bots import MOST_THREADS
from frogpond.core.options import Choice, Flag, Number, Option, refuse_unknown

_MACHINE = (
    Option("threads", Number(1, MOST_THREADS), 1, "How many cores search."),
    Option("hash", Number(1, 32), 32, "Megabytes for transpositions, rounded down to a power of two."),
)
_OPTIONS = {option.name: option for option in (*pifrog.Options.declared(), *_MACHINE)}
_USUAL: dict[str, Any] = {name: option.default for name, option in _OPTIONS.items()} | {"setup": "forward"}


class Settings:
    def __init__(self) -> None:
        self._values = dict(_USUAL)

    @property
    def rules(self) -> dict[str, Any]:
        """Each has been checked by itself. They are set one at a time, so they may not yet go together."""
        return {option.name: self._values[option.name] for option in pifrog.Options.declared()}

    @property
    def machine(self) -> tuple[int, int]:
        """Threads and megabytes."""
        return self._values["threads"], self._values["hash"]

    def set(self, name: str, text: str) -> None:
        """Raises OptionError, and then changes nothing."""
        refuse_unknown([name], _OPTIONS)
        kind = _OPTIONS[name].kind
        self._values[name] = kind.check(name, kind.read(text), 2)


def declarations() -> Iterator[str]:
    for name, usual in _USUAL.items():
        yield f"option name {name} type {_declared(_OPTIONS[name], str(usual).lower())}"


def _declared(option: Option, usual: str) -> str:
    match option.kind:
        case Flag():
            return f"check default {usual}"
        case Number(per_seat=False) as number:
            return f"spin default {usual} min {0 if number.optional else number.low} max {number.high}"
        case Choice(other=None) as choice:
            return f"combo default {usual} {' '.join(f'var {value}' for value in choice.labels)}"
    return f"string default {usual}"
