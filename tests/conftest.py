"""Fixtures that several folders of tests share."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests import postgres
from tests.long_runs import short_or_long

pytest.register_assert_rewrite("tests.service.store_contract")
# A shell's background job ignores Ctrl-C, and would pass that on to the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(config, items):
    def is_long(item):
        marker = item.get_closest_marker("long")
        return marker and any(part in item.name for part in marker.args or [""])

    left_out = short_or_long(set(filter(is_long, items)), set())
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def cluster():
    programs = postgres.find_programs()
    if programs is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with postgres.Cluster(programs) as running:
        yield running


@pytest.fixture
def empty_postgresql(cluster):
    return cluster.empty_database("scratch")


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """The static site, built once for all of pytest's workers. No test may change it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "index.html").exists():
            subprocess.run(
                [sys.executable, "-m", "static_site", folder], cwd=Path(__file__).parents[1], check=True
            )
    return folder
