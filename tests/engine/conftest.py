import pytest

from frogpond.pifrog import bots


@pytest.fixture(autouse=True, scope="session")
def _kernels():
    bots.prepare()
