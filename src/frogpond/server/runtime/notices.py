"""A line in the log for each thing that a host must act on. None quotes a request."""

import asyncio
import logging
import math
import shutil
import time
from contextlib import suppress
from pathlib import Path

logger = logging.getLogger(__name__)

REPEAT_SECONDS = 600
LOW_DISK_BYTES = 200 * 2**20
_BY_REFUSAL = {
    "wrong_host": "A request named another host. Behind a proxy, give --public-url.",
    "wrong_origin": "A request came from another site. If that site is yours, give its address as --site.",
    "wrong_site": "A static site asked to use this server. If it is yours, give its address as --site.",
    "server_too_old": "The site is newer than this server, and cannot play through it. Update the server.",
    "site_too_old": "A device has a site that is too old for this server. Build and publish the site again.",
    "busy": "Searches are being refused, because too many are waiting. The server needs more cores.",
    "rate_limited": "An address has reached its rate limit. If it is your proxy's, set FORWARDED_ALLOW_IPS.",
}
_last_told: dict[str, float] = {}


def note_refusal(code: str) -> None:
    if code in _BY_REFUSAL:
        _tell(_BY_REFUSAL[code])


async def watch_disk(database: str) -> None:
    while True:
        with suppress(OSError):
            if shutil.disk_usage(Path(database).parent).free < LOW_DISK_BYTES:
                _tell("The database's disk is nearly full. Make room, or give --keep-days.")
        await asyncio.sleep(REPEAT_SECONDS)


def _tell(line: str) -> None:
    """Seldom, so that no stranger can fill the log."""
    if time.monotonic() - _last_told.get(line, -math.inf) >= REPEAT_SECONDS:
        _last_told[line] = time.monotonic()
        logger.warning(line)
