"""One suite over every store."""

import pytest

from frogpond.server.storage import database
from frogpond.server.storage.store import SqlStore
from frogpond.service.memory_store import MemoryStore
from tests.service.store_contract import RULES


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
async def store(request, tmp_path):
    if request.param == "memory":
        yield MemoryStore()
        return
    address = (
        str(tmp_path / "pond.db")
        if request.param == "sqlite"
        else request.getfixturevalue("empty_postgresql")
    )
    with database.opened(database.find(address)) as opened:
        yield (made := SqlStore(opened))
        await made.close()


@pytest.mark.anyio
@pytest.mark.parametrize("rule", RULES)
async def test_every_store_keeps_each_rule(store, rule):
    await rule(store)
