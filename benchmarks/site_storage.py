"""The static site's first download, and what it costs to restore games and to idle beside many others."""

import gzip
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser

from tests.browser.chromium import chromium
from tests.browser.device import HUMAN, IMPORT, bot
from tests.browser.site_device import SiteDevice
from tests.static_site.host import SUB_PATH, StaticHost

RESTORED = 180
IDLE_SECONDS = 10
_BACKUPS = f"""async ([name, text]) => (await ({IMPORT})("backend/backend.js")).backend.backups[name](text)"""
_COUNT_READS = """window.reads = 0;
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        window.reads++;
        return transaction.apply(this, given);
    };"""


def first_download(browser: Browser, host: StaticHost, site: Path) -> None:
    device = SiteDevice(browser, host.url)
    device.sit_down("frogiz", [HUMAN, bot("greedy")])
    paths = {path.removeprefix(SUB_PATH) or "index.html" for path in host.requests}
    size = sum(len(gzip.compress((site / path).read_bytes(), 6)) for path in paths if (site / path).is_file())
    print(f"before the first card: {size / 1e6:.2f} MB gzipped")
    device.close()


def beside(browser: Browser, url: str, others: int) -> float:
    """The seconds that restoring takes."""
    device = SiteDevice(browser, url)
    device.context.add_init_script(_COUNT_READS)
    device.sit_down("frogiz", [HUMAN, HUMAN])
    device.play_unseen("any " * 20)
    [table] = json.loads(device.page.evaluate(_BACKUPS, ["make"]))

    def restore(numbers: range) -> float:
        tables = [table | {"id": f"{number:05}".translate(_LETTERS) + table["id"][5:]} for number in numbers]
        start = time.perf_counter()
        assert device.page.evaluate(_BACKUPS, ["restore", json.dumps({"tables": tables})]) == len(tables)
        return time.perf_counter() - start

    restore(range(others))
    seconds = restore(range(others, others + RESTORED))
    device.visit("/")
    device.page.wait_for_timeout(3000)
    before = device.page.evaluate("reads")
    device.page.wait_for_timeout(IDLE_SECONDS * 1000)
    reads = device.page.evaluate("reads") - before
    print(
        f"beside {others:,}: {RESTORED} restored in {seconds:.2f} s; {reads} reads in {IDLE_SECONDS} idle s"
    )
    device.close()
    return seconds


_LETTERS = str.maketrans("0123456789", "abcdefghij")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        site = Path(name) / "site"
        subprocess.run([sys.executable, "-m", "static_site", site], check=True)
        with StaticHost(site) as host:
            first_download(browser, host, site)
            few, many = (beside(browser, host.url, others) for others in (20, 1800))
            print(f"ratio {many / few:.2f}")


if __name__ == "__main__":
    main()
