"""Reviewing an 80-action game through a real server, and what that costs another table's actions.

The peers are the engine's bare searches of the same positions, and the same actions on an idle server.
"""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import httpx

from frogpond import pifrog
from frogpond.pifrog import engine
from frogpond.pifrog.coach import chances
from tests.servers import Server
from training.games import game

ACTIONS = 80
_BATCH = 10


def long_game() -> list[pifrog.State]:
    return next(states for states in map(game, count()) if len(states) > ACTIONS + 1)[: ACTIONS + 1]


def review(url: str, final: pifrog.State) -> float:
    actions, start = list(map(str, final.actions)), time.perf_counter()
    with httpx.Client(base_url=url, timeout=200, trust_env=False) as client:
        for done in range(0, len(actions), _BATCH):
            body = {"actions": actions[:done], "judge": actions[done : done + _BATCH]}
            client.post(
                "/api/analysis/review", json=body | {"options": final.options.to_json()}
            ).raise_for_status()
    return time.perf_counter() - start


def action_times(url: str, seconds: float) -> list[float]:
    times: list[float] = []
    with httpx.Client(base_url=url, trust_env=False) as client:
        options = {"setup": "forward", "repetition_limit": None, "quiet_limit": None}
        made = client.post(
            "/api/tables", json={"game": "pifrog", "options": options, "seats": [{"kind": "here"}] * 2}
        )
        path = f"/api/tables/{made.json()['id']}"
        table, end = client.get(path).json(), time.perf_counter() + seconds
        while (start := time.perf_counter()) < end:
            body = {
                "action": table["legal_actions"][0],
                "version": table["version"],
                "request_id": str(start),
            }
            table = client.post(f"{path}/actions", json=body).raise_for_status().json()
            times.append(1000 * (time.perf_counter() - start))
            time.sleep(0.02)
    return times


def main() -> None:
    states = long_game()
    bare = sum(engine.analyse(state.view(), nodes=chances.NODES)[0].seconds for state in states)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "games.db") as server:
        review(server.url, states[1])  # This waits for the engine to load.
        seconds = review(server.url, states[-1])
        idle = action_times(server.url, seconds)
        with ThreadPoolExecutor() as pool:
            reviewing = pool.submit(review, server.url, states[-1])
            busy = action_times(server.url, seconds)
            reviewing.result()
    print(f"review of {ACTIONS} actions: {seconds:.1f} s, {seconds / bare:.2f} times its bare searches")
    for name, times in (("idle", idle), ("during a review", busy)):
        print(f"an action, {name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
