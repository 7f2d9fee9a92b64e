"""Checks on the values that users give as options."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from frogpond.core.errors import N_, OptionError, quoted

Word = TypeVar("Word", bound=str)


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, int) and not isinstance(value, bool) and low <= value <= high:
        return value
    raise OptionError(
        "option_range",
        N_("{option} must be a whole number from {low} to {high}, not {value}"),
        option=name,
        low=low,
        high=high,
        value=quoted(value),
    )


def one_of(name: str, value: object, choices: Collection[Word]) -> Word:
    for choice in choices:
        if value == choice:
            return choice
    raise OptionError(
        "option_choice",
        N_("{option} must be one of {choices}, not {value}"),
        option=name,
        choices=", ".join(choices),
        value=quoted(value),
    )


def flag(name: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise OptionError(
        "option_flag", N_("{option} must be true or false, not {value}"), option=name, value=quoted(value)
    )


def refuse_unknown(given: Iterable[object], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise OptionError(
                "option_unknown",
                N_("there is no option {option}; the options are {choices}"),
                option=quoted(name),
                choices=", ".join(known),
            )
