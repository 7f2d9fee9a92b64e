"""A game's options. Each is declared once, and its check, flag, schema and form control follow from that."""

import dataclasses
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, Self, TypeVar

from frogpond.core.errors import N_, OptionError, Translate, quoted

Word = TypeVar("Word", bound=str)
Json = dict[str, Any]

_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,9}\s*")


@dataclass(frozen=True, slots=True)
class Text:
    """Any text, which the game itself checks. With `many`, a list of them."""

    metavar: str = "TEXT"
    many: bool = False

    def check(self, name: str, value: object, players: int) -> object:
        return value

    def read(self, text: str) -> object:
        return text

    def schema(self) -> Json:
        return {"type": "array"} if self.many else {"type": "string"}


@dataclass(frozen=True, slots=True)
class Flag:
    def check(self, name: str, value: object, players: int) -> object:
        return flag(name, value)

    def read(self, text: str) -> object:
        return {"true": True, "false": False}.get(text.lower(), text)

    def schema(self) -> Json:
        return {"type": "boolean"}


class OtherForm(NamedTuple):
    """A way to spell out a value that has no name."""

    pattern: str
    """Found in any text that is meant as one."""
    check: Callable[[str], str]
    """Its one spelling. Raises OptionError."""


@dataclass(frozen=True, slots=True)
class Choice:
    labels: Mapping[str, str]
    """Each value, with its label on the set-up form."""
    other: OtherForm | None = None

    def check(self, name: str, value: object, players: int) -> object:
        if self.other and isinstance(value, str) and re.search(self.other.pattern, value):
            return self.other.check(value)
        return one_of(name, value, self.labels)

    def read(self, text: str) -> object:
        return text.lower()

    def schema(self) -> Json:
        named = {"type": "string", "enum": list(self.labels)}
        return {"anyOf": [named, {"type": "string", "pattern": self.other.pattern}]} if self.other else named


@dataclass(frozen=True, slots=True)
class Number:
    low: int
    high: int
    optional: bool = False
    """Whether None turns it off."""
    per_seat: bool = False
    """Whether it holds a number for each seat. One number then stands for all."""
    is_seat: bool = False

    def check(self, name: str, value: object, players: int) -> object:
        if value is None and self.optional:
            return None
        if not self.per_seat:
            return whole_number(name, value, self.low, players - 1 if self.is_seat else self.high)
        numbers = value if isinstance(value, list | tuple) else [value] * players
        if len(numbers) != players:
            raise OptionError(
                "option_per_seat",
                N_("{option} needs one number, or one for each of the {players} players"),
                option=name,
                players=players,
            )
        return tuple(whole_number(name, number, self.low, self.high) for number in numbers)

    def read(self, text: str) -> object:
        if self.per_seat and "," in text:
            return list(map(_number, text.split(",")))
        off = ("none", "null", "off") if self.per_seat else ("none", "null", "off", "0")
        return None if self.optional and text.lower() in off else _number(text)

    def schema(self) -> Json:
        number = {"type": "integer", "minimum": self.low, "maximum": self.high}
        forms: list[Json] = [number, {"type": "array", "items": number}] if self.per_seat else [number]
        forms += [{"type": "null"}] * self.optional
        return {"anyOf": forms} if forms[1:] else number


@dataclass(frozen=True, slots=True)
class Counts:
    """How many there are of each of some things. It is kept as pairs for those that differ, or as None."""

    usual: Mapping[str, int]
    labels: Mapping[str, str]
    high: int

    def check(self, name: str, value: object, players: int) -> object:
        given = self.read(value) if isinstance(value, str) else value
        with suppress(TypeError, ValueError):
            given = dict(given) if isinstance(given, tuple) else given
        if not isinstance(given, Mapping | None):
            template = N_("{option} takes names with numbers, like {example}, not {value}")
            example = ",".join(f"{each}={number}" for each, number in list(self.usual.items())[-2:])
            raise OptionError("option_counts", template, option=name, example=example, value=quoted(value))
        counts = dict(self.usual)
        for each, number in (given or {}).items():
            known = one_of(name, str(each), self.usual)
            counts[known] = whole_number(f"{name}.{known}", number, 0, self.high)
        return tuple(pair for pair in counts.items() if pair not in self.usual.items()) or None

    def read(self, text: str) -> object:
        """A name that comes twice leaves it unread."""
        pairs = [part.partition("=") for part in re.split("[,;]", text.lower()) if part.strip()]
        counts = {name.strip(): _number(number) for name, sign, number in pairs if sign}
        return counts if len(counts) == len(pairs) else text

    def schema(self) -> Json:
        number = {"type": "integer", "minimum": 0, "maximum": self.high}
        counts = {name: number | {"default": usual} for name, usual in self.usual.items()}
        return {"anyOf": [{"type": "object", "properties": counts}, {"type": "null"}]}


@dataclass(frozen=True, slots=True)
class Option:
    """`kind.read` turns typed text into a value, and passes on what it cannot read for `check` to refuse."""

    name: str
    kind: Text | Flag | Choice | Number | Counts
    default: object
    help: str
    """One sentence in English, for its flag and for the API's schema."""
    label: str = ""
    """Its words among the set-up form's house rules. With none, it is not one of them."""
    switch: tuple[object, object] | None = None
    """The values for on and off, if the form shows a switch in place of every value."""
    secret: bool = False
    """Whether choosing it tells what is hidden."""

    def schema(self) -> Json:
        return self.kind.schema() | {"default": self.default, "description": self.help}

    def describe(self, translate: Translate) -> Json:
        """What the set-up form needs to draw its control."""
        labels = self.kind.labels if isinstance(self.kind, Choice | Counts) else {}
        return {
            "name": self.name,
            "label": self.label and translate(self.label),
            "schema": self.schema(),
            "switch": (True, False) if isinstance(self.kind, Flag) else self.switch,
            "choices": {value: translate(label) if label else value for value, label in labels.items()},
        }


def option(default: object, kind: Text | Flag | Choice | Number | Counts, help: str, **details: Any) -> Any:
    """Declare a field of an `Options` dataclass. `details` are the other fields of `Option`."""
    return dataclasses.field(default=default, metadata={"kind": kind, "help": help, **details})


class Options:
    """The base of a game's frozen dataclass of options, whose fields are made by `option`."""

    __slots__ = ()

    def __post_init__(self) -> None:
        for each in self.declared():
            value = each.kind.check(each.name, getattr(self, each.name), getattr(self, "players", 2))
            object.__setattr__(self, each.name, value)

    @classmethod
    @cache
    def declared(cls) -> tuple[Option, ...]:
        fields = dataclasses.fields(cls)  # type: ignore[arg-type]  # Every subclass is a dataclass.
        return tuple(Option(field.name, default=field.default, **field.metadata) for field in fields)

    @classmethod
    def checked(cls, given: Mapping[str, object], others: Iterable[Option] = ()) -> Self:
        """Raises OptionError for a bad value or an unknown name. Its message lists the `others` too."""
        refuse_unknown(given, [each.name for each in (*cls.declared(), *others)])
        return cls(**given)

    def to_json(self) -> Json:
        values = {}
        for each in self.declared():
            value, plain = getattr(self, each.name), dict if isinstance(each.kind, Counts) else list
            if value is not None or plain is list:  # Counts name only what differs from the box.
                values[each.name] = plain(value) if type(value) is tuple else value
        return values


def _number(text: str) -> int | str:
    return int(text) if _NUMBER.fullmatch(text) else text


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
