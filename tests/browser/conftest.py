"""A test that uses a device runs on a server, unless it is marked `both_backends` or `site_only`."""

from contextlib import ExitStack, closing

import pytest

from frogpond.pifrog import bots
from tests.browser.chromium import chromium
from tests.browser.device import Device
from tests.browser.device_pool import DevicePool
from tests.browser.site_device import SiteDevice
from tests.servers import Server
from tests.static_site.host import StaticHost

DEVICES = {"server": Device, "site": SiteDevice}


def pytest_generate_tests(metafunc):
    if "backend" in metafunc.fixturenames:
        marked = metafunc.definition.get_closest_marker
        names = ["site"] if marked("site_only") else list(DEVICES) if marked("both_backends") else ["server"]
        metafunc.parametrize("backend", names, ids=lambda name: f"on_{name}")


@pytest.fixture(scope="package")
def browser():
    bots.prepare()  # Compiled once here, so that no page waits for it.
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pond") / "games.db", "--rate-limits", "off") as server:
        yield server


@pytest.fixture(scope="package")
def site(site_folder):
    with StaticHost(site_folder) as host:
        yield host


@pytest.fixture(scope="package")
def pool(browser):
    return DevicePool(browser)


@pytest.fixture
def devices(browser, pool, backend, request):
    """Makes devices. Each fails the test if its page threw, broke the content policy or left the host."""

    def make(*args, url=None, **options):
        kind, address = DEVICES[backend], url or request.getfixturevalue(backend).url
        if url or request.node.get_closest_marker("first_visit"):
            return made.enter_context(closing(kind(browser, address, *args, **options)))
        return made.enter_context(pool.lend(kind, address, *args, **options))

    with ExitStack() as made:
        yield make


@pytest.fixture
def device(devices):
    return devices()
