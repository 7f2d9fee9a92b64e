import shutil

import pytest

from tests.browser.chromium import chromium
from tests.static_site.host import StaticHost
from tests.static_site.installed import InstalledDevice


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def folder(site_folder, tmp_path):
    """A copy of the site that the test may change."""
    return shutil.copytree(site_folder, tmp_path / "site")


@pytest.fixture
def host(folder):
    with StaticHost(folder) as host:
        yield host


@pytest.fixture
def device(browser, host):
    device = InstalledDevice(browser, host.url)
    yield device
    device.close()
