"""The engine in Chromium: the Python drivers in Pyodide, over the kernels as WebAssembly."""

import asyncio
import itertools
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from frogpond import games, pifrog
from frogpond.browser.wasm_engine import Region
from frogpond.pifrog.coach.puzzles import collection
from frogpond.pifrog.engine import analyse, encoding
from frogpond.pifrog.engine.kernels.memory import allocate
from frogpond.pifrog.engine.kernels.workspace import WORKSPACE
from static_site import engine
from tests.coach.games import UP_TO_THE_JUMP
from tests.engine.helpers import EVERY_RULE_SET, VARIANTS, lively_action, scattered
from tests.long_runs import short_or_long
from tests.service.helpers import Runner
from tests.static_site import engine_scenarios
from tests.static_site.engine_page import engine_page

WINS_IN_THREE = [puzzle for puzzle in collection().values() if puzzle.moves == 3 and puzzle.number < 400]


@pytest.fixture(scope="module")
def shared_page(tmp_path_factory):
    with engine_page(tmp_path_factory.mktemp("engine")) as page:
        yield page


@pytest.fixture
def page(shared_page):
    shared_page.logged.clear()
    yield shared_page
    assert [text for text in shared_page.logged if "503" not in text] == []


def same_as_native(page, scenario, *arguments):
    # Playwright has an event loop of its own in this thread.
    with ThreadPoolExecutor(1) as pool:
        native = pool.submit(asyncio.run, getattr(engine_scenarios, scenario)(Runner(), *arguments))
        assert page.run(scenario, *arguments) == native.result()
    return native.result()


def varied_states(count):
    """Under every house rule and in variants, from the start or anywhere, with pieces turning to and fro."""
    rng = random.Random(1)
    for number, options in zip(range(count), itertools.cycle(EVERY_RULE_SET + VARIANTS)):
        state = scattered(rng, **options) if number % 5 else pifrog.new_game(setup="forward", **options)
        for _ in range(rng.randrange(30)):
            after = state.play(lively_action(state, rng))
            state = state if after.outcome else after
        yield state


def as_json(state):
    return {"options": games.find("pifrog").describe_start(state), "actions": list(map(str, state.actions))}


def test_varied_positions_give_native_codes_lines_scores_depths_and_nodes(page):
    states = list(varied_states(200))[:: short_or_long(3, 1)]
    repeating, nearly_drawn, variants = short_or_long((12, 1, 3), (40, 5, 10))
    assert sum(bool(encoding.spent_keys(state.history, state.options)) for state in states) > repeating
    assert (
        sum(0 < (state.options.quiet_limit or 0) - state.board.quiet <= 4 for state in states) > nearly_drawn
    )
    assert sum("/" in state.options.layout for state in states) > variants
    assert len(same_as_native(page, "analyses", list(map(as_json, states)), 20_000, 1)) == len(states)


def test_several_long_lines_are_native_codes(page):
    assert len(same_as_native(page, "analyses", list(map(as_json, varied_states(2))), 600_000, 3)) == 6


def test_the_prover_finds_native_codes_wins(page):
    states = [*(puzzle.start() for puzzle in WINS_IN_THREE[::10]), *varied_states(30)]
    wins = same_as_native(page, "proofs", list(map(as_json, states)))
    assert {win and win[1] for win in wins} >= {None, 1, 3}


@pytest.mark.parametrize("level", ["level2", "level6"])
def test_a_seeded_level_plays_native_codes_game(page, level):
    assert len(same_as_native(page, "self_play", level, 5)) > 20


def test_a_review_is_native_codes(page):
    assert any(each["fault"] for each in same_as_native(page, "review", UP_TO_THE_JUMP.split()))


def test_attempts_at_a_puzzle_are_judged_as_native_code_judges_them(page):
    puzzles = WINS_IN_THREE[::16][: short_or_long(2, None)]
    answers = [same_as_native(page, "attempts", puzzle.id) for puzzle in puzzles]
    # Only a right answer that is not the stored solution needs the prover to find the defence.
    assert max(sum(right for right, _, _ in each) for each in answers) > 1


def test_no_worker_starts_until_the_engine_is_wanted_and_then_one_serves(page):
    assert page.run("starting") == [[True, []], [True], 1, [True]]


def test_cancelling_stops_that_jobs_worker_and_harms_no_other_job(page):
    outcomes, alive = page.run("cancelling")
    (undisturbed,) = analyse(engine_scenarios.OPENING, nodes=300_000)
    assert outcomes == ["cancelled", "cancelled", undisturbed.nodes, undisturbed.nodes]
    assert (alive[0], alive.count(True)) == (False, 1)
    page.wait_until_no_engine_runs()


def test_a_hint_waits_for_no_review(page):
    assert page.run("hint_during_reviews") == [1000, [True, True], 2]


def test_a_time_limit_ends_a_search_and_counts_from_its_start(page):
    assert page.run("timed_after_a_wait") > 1000  # A search with no time left makes under a hundred.


def test_a_worker_that_dies_fails_its_job_and_the_next_job_gets_another(page):
    failure, nodes, alive = page.run("out_of_memory")
    assert (failure["code"], nodes, alive) == ("engine_failed", 1000, [False, True])
    assert "Memory.grow" in failure["detail"]


@pytest.mark.parametrize("path", ["/engine/engine.wasm", "/engine/weights.bin", "/js/engine_worker.js"])
def test_a_file_that_does_not_load_is_named_and_asked_for_again(page, path):
    page.withheld.add(path)
    failure, nodes = page.run("loading")
    assert (failure["code"], nodes) == ("engine_failed", 1000)
    assert path.rpartition("/")[2] in failure["detail"]


def test_a_second_build_compiles_nothing(tmp_path, monkeypatch):
    engine.build(tmp_path / "first")
    monkeypatch.delattr(subprocess, "run")
    engine.build(tmp_path / "second")
    first, second = (
        {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*.*")}
        for folder in (tmp_path / "first", tmp_path / "second")
    )
    assert first == second
    assert first["engine.wasm"].startswith(b"\0asm")


def test_a_region_writes_and_reads_the_bytes_that_numpy_does():
    memory = bytearray(WORKSPACE.itemsize)
    records = allocate(WORKSPACE), Region(memoryview(memory), engine.describe(WORKSPACE))
    for record in records:
        record["history"].fill(-3)
        record["history"][1][7] = 9
        record["frames"][2]["board"]["pieces"] = [1 << 62, -1]
        record["frames"][2]["origins"][3] = 255
        record["banned"][:2] = [5, -6]
        record["age"] += 4
        assert record["banned"].tolist()[:3] == [5, -6, 0]
        assert (record["frames"][2]["origins"][3], record["history"][1][8]) == (255, -3)
    assert memory == records[0].tobytes()


def test_a_field_that_is_no_integer_stops_the_build():
    with pytest.raises(TypeError, match="float32"):
        engine.describe(np.dtype([("share", np.float32)]))
