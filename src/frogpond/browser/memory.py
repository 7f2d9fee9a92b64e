"""A record in plain bytes, with as much of NumPy's interface as the engine's drivers use."""

from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any

from frogpond.core.state import Json


class Region:
    """A record or an array. Its `layout` comes from a NumPy type, through `static_site.engine.describe`."""

    def __init__(self, memory: memoryview, layout: Json) -> None:
        self._memory, self._layout = memory, layout

    @property
    def dtype(self) -> SimpleNamespace:
        return SimpleNamespace(names=tuple(self._layout["fields"]))

    def __getitem__(self, key: str | int) -> Any:
        memory, layout = self._part(key)
        if "signed" in layout:
            return int.from_bytes(memory, "little", signed=layout["signed"])
        return Region(memory, layout)

    def __setitem__(self, key: str | int | slice, value: Any) -> None:
        if isinstance(key, slice):
            self._assign(range(self._layout["count"])[key], value)
            return
        memory, layout = self._part(key)
        if "signed" in layout:
            memory[:] = int.to_bytes(value, layout["size"], "little", signed=layout["signed"])
        else:
            Region(memory, layout)[:] = value

    def tolist(self) -> list[int]:
        return [self[index] for index in range(self._layout["count"])]

    def fill(self, value: int) -> None:
        item = self._layout
        while "item" in item:
            item = item["item"]
        one = value.to_bytes(item["size"], "little", signed=item["signed"])
        self._memory[:] = one * (len(self._memory) // len(one))

    def _assign(self, indices: range, values: Iterable[Any]) -> None:
        for index, value in zip(indices, values, strict=True):
            self[index] = value

    def _part(self, key: str | int) -> tuple[memoryview, Json]:
        if isinstance(key, str):
            layout = self._layout["fields"][key]
            start = layout["offset"]
        else:
            layout = self._layout["item"]
            start = range(self._layout["count"])[key] * layout["size"]
        return self._memory[start : start + layout["size"]], layout
