import pytest

from frogpond.pifrog import bots
from tests.browser.chromium import chromium
from tests.browser.device import Device
from tests.servers import Server


@pytest.fixture(scope="package")
def browser():
    bots.prepare()  # Compiled once here, so that no page waits for it.
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pond") / "games.db", "--rate-limits", "off") as server:
        yield server


@pytest.fixture
def devices(browser, server):
    """Makes devices. Each fails the test if its page threw, broke the content policy or left the host."""
    made = []

    def make(*args, url=server.url, **options):
        made.append(Device(browser, url, *args, **options))
        return made[-1]

    yield make
    for device in made:
        device.close()


@pytest.fixture
def device(devices):
    return devices()
