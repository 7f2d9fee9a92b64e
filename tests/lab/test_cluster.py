"""`--scheduler`, on a Dask cluster of real processes on loopback."""

import json
import random
import socket
import sys
from functools import partial

import dask
import pytest
from distributed import Client, LocalCluster

from frogpond import lab, records
from tests.lab import own_bots

BOT = """
from random import random
SLOT = {slot}
class Bot:
    def choose(self, view):
        return view.legal_actions()[SLOT] if random() < 0.9 else view.legal_actions()[0]
"""


@pytest.mark.long
def test_a_cluster_gives_the_same_results_and_failures_as_this_machine(command, folder):
    # One test, so that the cluster starts once however the tests are shared out.
    with LocalCluster(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:

        def both(words):
            runs = [
                command(f"{words} --seed 3 --json {way}") for way in ("--jobs 1", f"--scheduler {address}")
            ]
            assert [status for status, _, _ in runs] == [0, 0]
            here, there = (json.loads(out) | {"seconds": 0} for _, out, _ in runs)
            assert there == here
            return there

        address = cluster.scheduler_address
        both("frogiz --games 30000 --bots greedy,sleepy")
        # The workers cannot import this file, and must see it change.
        results = []
        for slot in (0, -1):
            (folder / "travelling.py").write_text(BOT.format(slot=slot))
            results.append(both("frogiz --games 40 --row 2 --bots travelling:Bot,greedy"))
            del sys.modules["travelling"]
        assert results[0] != results[1]

        with Client(cluster, set_as_default=False) as client:
            errors = []
            for way in ({"scheduler": client}, {"jobs": 1}):
                with pytest.raises(lab.BotError) as caught:
                    lab.simulate("frogiz", 500, ["greedy", own_bots.Fragile], seed=1, row=2, **way)
                errors.append((str(caught.value), records.loads(caught.value.record)))
            assert errors[0] == errors[1]

            class Notebook:
                def choose(self, view, choice=random.choice):
                    return choice(view.legal_actions())

            run = partial(lab.simulate, "frogiz", 20, Notebook, seed=1, row=2)
            assert run(scheduler=client) == run(jobs=1)
            vary = {"row": [1, 2], "bots": ["greedy", Notebook]}
            grid = partial(lab.compare, "frogiz", 10, vary=vary, seed=1, first="alternate")
            assert grid(scheduler=client) == grid(jobs=1)
            assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


def test_a_scheduler_that_does_not_answer_gets_one_line(command):
    with socket.socket() as deaf, dask.config.set({"distributed.comm.timeouts.connect": "0.1s"}):
        deaf.bind(("127.0.0.1", 0))
        status, out, err = command(f"frogiz --scheduler tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith("frogpond: cannot use the Dask cluster at 'tcp://127.0.0.1:")
