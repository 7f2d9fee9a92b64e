"""What the tests and the benchmark run in Pyodide. Those that only search run natively too."""

import asyncio
import json
import time
from functools import partial

from frogpond import FrogpondError, bots, games, pifrog
from frogpond.browser.search_runner import BrowserRunner
from frogpond.core.bots import ask
from frogpond.pifrog.coach.puzzles.prover import Prover
from frogpond.pifrog.engine.analysis import find_lines
from frogpond.service import Service
from frogpond.service.memory_store import MemoryStore
from frogpond.tables.table import Seat, after_actions

FORWARD = {"setup": "forward"}
OPENING = pifrog.new_game(**FORWARD).view()


async def answer(engines, request):
    name, arguments = json.loads(request)
    runner = BrowserRunner(engines)
    runner.workers = engines.started
    async with asyncio.timeout(120):
        return json.dumps(await globals()[name](runner, *arguments))


def _state(game):
    return after_actions(games.find("pifrog").new_game(game["options"]), game["actions"])


def _search(runner, kind="advice", **budget):
    return asyncio.create_task(runner.search(kind, partial(find_lines, OPENING, **budget)))


async def _endless(runner, kind):
    """A job whose kernel is running, and would go on for an hour."""
    searching = asyncio.Event()

    async def job():
        searching.set()
        await find_lines(OPENING, seconds=3600)

    task = asyncio.create_task(runner.search(kind, job))
    await searching.wait()
    return task


def _alive(runner):
    return [worker.alive for worker in runner.workers]


async def _outcome(task):
    try:
        return (await task)[0].nodes
    except FrogpondError as error:
        return error.to_json()
    except asyncio.CancelledError:
        return "cancelled"


async def analyses(runner, played, nodes, lines):
    found = []
    for game in played:
        found += await runner.search(
            "advice", partial(find_lines, _state(game).view(), nodes=nodes, lines=lines)
        )
    return [[list(map(str, line.actions)), line.score, line.depth, line.nodes] for line in found]


async def proofs(runner, played):
    async def job():
        prover = Prover()
        wins = [await prover.shortest(_state(game), 3) for game in played]
        return [win and [str(win[0]), win[1]] for win in wins]

    return await runner.search("advice", job)


async def self_play(runner, level, seed):
    """One bot plays both sides from the set-up on, so it must both keep and clear its transpositions."""

    async def job():
        state, bot = pifrog.new_game(quiet_limit=20), bots.create("pifrog", level, seed=seed)
        while not state.outcome:
            state = state.play(await ask(bot, state.view(state.to_move)))
        return list(map(str, state.actions))

    return await runner.search("search", job)


async def review(runner, actions):
    return await Service(MemoryStore(), runner, time.time).analysis.review(FORWARD, [], actions, str)


async def attempts(runner, puzzle_id):
    """The answers to each second action of the solver's."""
    puzzles = Service(MemoryStore(), runner, time.time).puzzles
    puzzle = puzzles.describe(puzzle_id)["puzzle"]
    start = puzzle["solution"][:2]
    choices = after_actions(pifrog.from_position(puzzle["position"]), start).legal_actions()
    answers = [await puzzles.attempt(puzzle_id, [*start, str(action)]) for action in choices]
    return [[each["right"], each["reply"], each["hint"]] for each in answers]


async def speed(runner, positions, nodes):
    """Nodes a second, with all that a search costs."""
    played = [{"options": {"position": each}, "actions": []} for each in positions]
    start = time.perf_counter()
    return sum(line[-1] for line in await analyses(runner, played, nodes, 1)) / (time.perf_counter() - start)


async def starting(runner):
    game, tables = games.find("pifrog"), Service(MemoryStore(), runner, time.time).tables
    frogiz = await tables.start("host", "frogiz", [Seat("bot", bot="greedy"), Seat("person")], {})
    await tables.play_bot_turn(await tables.table(frogiz))
    before = [game.is_ready(), _alive(runner)]
    for _ in range(2):
        await runner.run("deep", game.prepare)
    prepared = _alive(runner)
    table = await tables.start("host", "pifrog", [Seat("bot", bot="level8"), Seat("person")], FORWARD)
    played = await tables.play_bot_turn(await tables.table(table))
    return [before, prepared, played.version, _alive(runner)]


async def cancelling(runner):
    endless = await _endless(runner, "deep")
    beside, waiting, dropped = (_search(runner, nodes=300_000) for _ in range(3))
    await asyncio.sleep(0)
    endless.cancel()
    dropped.cancel()
    outcomes = [await _outcome(task) for task in (endless, dropped, beside, waiting)]
    return [outcomes, _alive(runner)]


async def hint_during_reviews(runner):
    reviews = [await _endless(runner, "review"), _search(runner, "review", seconds=3600)]
    hint = await _outcome(_search(runner, nodes=1000))
    return [hint, [task.cancel() for task in reviews], len(runner.workers)]


async def timed_after_a_wait(runner):
    """The nodes of a short search that has waited for longer than its time limit."""
    blockers = [await _endless(runner, "deep") for _ in range(2)]
    timed = _search(runner, seconds=0.5)
    await asyncio.sleep(0.7)
    for task in blockers:
        task.cancel()
    return await _outcome(timed)


async def out_of_memory(runner):
    async def job():
        searcher = runner.searcher(None, 1000)
        searcher.set_position(OPENING.board, OPENING.options)
        searcher._size = 1 << 32  # More memory than WebAssembly can have.
        await searcher.search(None, 1000)

    failed = await _outcome(runner.search("advice", job))
    return [failed, await _outcome(_search(runner, nodes=1000)), _alive(runner)]


async def loading(runner):
    """Two searches, of which only the first meets the file that the server was told to withhold once."""
    return [await _outcome(_search(runner, nodes=1000)) for _ in range(2)]
