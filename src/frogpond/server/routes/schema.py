"""The API's schema, made from the shapes and the options that are declared elsewhere."""

import operator
import types
from functools import cache, reduce
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import Field, create_model

from frogpond import games
from frogpond.core.state import Json


@cache
def model(shape: Any) -> Any:
    """`shape`, with a model in place of each TypedDict. Pydantic cannot read Python 3.11's own."""
    origin, parts = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        hints = get_type_hints(shape, include_extras=True)
        return create_model(shape.__name__, **{name: model(hint) for name, hint in hints.items()})
    if origin is Annotated:
        return Annotated[model(parts[0]), Field(description=parts[1])]
    if origin in (Union, types.UnionType):
        return reduce(operator.or_, map(model, parts))
    return types.GenericAlias(list, model(parts[0])) if origin is list else shape


def describe_options(schema: Json) -> None:
    schema["anyOf"] = [
        {"title": game.title, "properties": {option.name: option.schema() for option in game.options}}
        for game in games.GAMES.values()
    ]
