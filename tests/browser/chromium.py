"""The Chromium that tests, benchmarks and screenshots drive."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, sync_playwright

# Keep the browser's own services from calling home.
_QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
# Fewer processes and threads, which a machine with two cores only has to switch between.
_LEAN = "--enable-features=NetworkServiceInProcess2 --in-process-gpu --num-raster-threads=1"
# A test's Python is gone before optimised code would repay its compiling. Benchmarks need the usual kind.
_QUICK_WASM = "--js-flags=--no-wasm-tier-up,--no-wasm-dynamic-tiering"
# A name for this machine that, unlike localhost, is not a secure context.
_PLAIN_HTTP_HOST = "--host-resolver-rules=MAP pond.test 127.0.0.1"
PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP = SIZES = (360, 640), (640, 360), (820, 1180), (1440, 900)


def launch_options() -> dict[str, Any]:
    path = (
        os.environ.get("FROGPOND_CHROMIUM")
        or shutil.which("chromium-headless-shell")
        or shutil.which("chromium")
    )
    flags = [*_QUIET.split(), *_LEAN.split(), _PLAIN_HTTP_HOST]
    return {"executable_path": path, "args": flags + [_QUICK_WASM] * ("PYTEST_VERSION" in os.environ)}


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        options = launch_options()
        yield playwright.chromium.launch(**options | {"args": [*options["args"], *flags]})
