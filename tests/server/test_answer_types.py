"""The scripts' types are those of the API's schema. `python -m scripts.answer_types` writes them again."""

import pytest

from scripts import answer_types


@pytest.fixture
def openapi(single):
    return single.stranger().get("/openapi.json").ok()


def test_the_scripts_types_are_those_of_the_schema(openapi):
    assert answer_types.TARGET.read_text("utf-8") == answer_types.typedefs(openapi)


def test_a_change_deep_in_a_snapshot_changes_the_types(openapi):
    openapi["components"]["schemas"]["SeatShown"]["properties"]["rating"] = {"type": "integer"}
    assert " * @property {number} rating\n" in answer_types.typedefs(openapi)
