"""The releases' Python examples, names, records and seeds."""

import doctest
import importlib
import inspect
import json
import pkgutil

import pytest

from frogpond import frogiz, pifrog, records
from tests.releases.release import FIRST, differences, from_each, load, short_name

NAMES = from_each("names.json")
FINAL_VIEWS = load("final_views.json")
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("page", sorted(FIRST.parent.glob("*/examples/*.txt")), ids=short_name)
def test_the_released_examples_print_what_they_showed(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, tried = doctest.testfile(
        str(page), module_relative=False, verbose=False, optionflags=flags, encoding="utf-8"
    )
    assert tried
    assert not failed


def exists(name):
    """Whether `module:name` or `module:Class.member` is there. A dataclass's field is only an annotation."""
    module, _, path = name.partition(":")
    outer, _, member = path.partition(".")
    found = importlib.import_module(module)
    if not member:
        return hasattr(found, outer)
    owner = getattr(found, outer)
    return hasattr(owner, member) or any(member in inspect.get_annotations(base) for base in owner.__mro__)


def test_every_released_name_is_still_there():
    assert [name for name, _ in NAMES if not exists(name)] == []


def refusals(name, positional, keyword, required, unnamed=0):
    """Why the calls that the release took would fail, or mean something else."""
    signature = inspect.signature(pkgutil.resolve_name(name))
    leading = [None] * (unnamed + ("self" in signature.parameters))
    try:
        signature.bind(*leading, **dict.fromkeys(required))
        signature.bind(*leading, **dict.fromkeys(positional + keyword))
        in_order = signature.bind_partial(*leading, *positional).arguments
    except TypeError as error:
        return [f"{name}: {error}"]
    return [f"{name}: {each} has moved" for each in positional if in_order.get(each) != each]


def test_every_released_argument_is_accepted_by_name_and_in_its_place():
    assert [why for name, arguments in NAMES if arguments for why in refusals(name, **arguments)] == []


def test_every_released_pifrog_option_is_accepted():
    """No signature names them, since they arrive as `**options`."""
    options = load("records/pifrog-house-rules.json")["options"] | {"setup": "forward"}
    state = pifrog.new_game(**options)
    assert {name: getattr(state.options, name) for name in options} == options
    assert pifrog.from_position(state.position, **options).options == state.options


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_a_released_record_opens_in_each_documented_encoding(encoding, mark):
    text = (FIRST / "saves/frogiz.json").read_text("utf-8")
    assert records.loads((mark + text).encode(encoding)) == records.loads(text)


@pytest.mark.parametrize("name", FINAL_VIEWS)
def test_a_released_record_reaches_the_same_view_and_is_written_back_whole(name):
    text = (FIRST / "records" / f"{name}.json").read_bytes()
    state = records.loads(text)
    outcome = state.outcome and {"winners": state.outcome.winners, "reason": state.outcome.reason}
    reached = {
        "to_move": state.to_move,
        "outcome": outcome,
        "events": state.events,
        "legal_actions": sorted(map(str, state.legal_actions())),
        "view": state.view().to_json(),
    }
    assert differences(FINAL_VIEWS[name], json.loads(json.dumps(reached))) == []
    assert differences(json.loads(text), json.loads(records.dumps(state))) == []


def test_a_released_record_leads_to_the_same_long_game():
    descent = records.loads((FIRST / "records/frogiz-seed.json").read_bytes())
    climb = json.loads(records.dumps(descent.long_game()))
    assert differences(load("records/frogiz-long-game.json")["options"], climb["options"]) == []


@pytest.mark.parametrize(("seed", "cards"), load("seeds.json").items(), ids=lambda text: text[:8])
def test_a_seed_deals_the_same_cards(seed, cards):
    state = frogiz.new_game(seed=int(seed))
    hands = []
    for _ in range(120):
        state = state.play(min(map(str, state.legal_actions())))
        hands.append(state.view().hand)
    assert [card for card in hands if card] == cards.split()
