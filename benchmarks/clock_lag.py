"""What instant moves cost on a clock, between two browsers behind a proxy that delays every byte."""

import asyncio
import statistics
import tempfile
from contextlib import AbstractContextManager, suppress
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from benchmarks import loopback
from tests.browser.chromium import chromium
from tests.browser.device import HUMAN, OPEN, Device
from tests.servers import Server

DELAY_SECONDS = 0.25
MOVES = 20
ENDLESS = {"setup": "forward", "repetition_limit": None, "quiet_limit": None}
# Turns one piece to and fro as soon as the page lets it.
PLAY = """([square, facings, moves]) => {
    const stage = document.getElementById("stage");
    const seat = square === "a1" ? 0 : 1;
    let played = 0;
    const play = () => {
        const due = Number(stage.dataset.version) === 1 + seat + 2 * played;
        if (stage.dataset.busy || !due || played === moves) return;
        document.querySelector(`[data-square="${square}"]`).click();
        document.querySelector(`.dial [data-facing="${facings[played++ % 2]}"]`).click();
    };
    new MutationObserver(play).observe(stage, { attributeFilter: ["data-version"] });
    play();
}"""
SAY_NOTHING = """const send = fetch;
    window.fetch = (path, init) =>
        send(path, { ...init, body: init.body?.replace(/"time_left":[^,]*,/, "") });"""


async def _carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    def deliver(data: bytes) -> None:
        if not writer.is_closing():
            writer.write(data)

    with suppress(ConnectionError):
        while data := await reader.read(1 << 16):
            asyncio.get_running_loop().call_later(DELAY_SECONDS, deliver, data)
    await asyncio.sleep(2 * DELAY_SECONDS)
    writer.close()


def delaying_proxy(url: str) -> AbstractContextManager[str]:
    """Yields the address at which the server at `url` answers late."""
    target = urlsplit(url)

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        answers, requests = await asyncio.open_connection(target.hostname, target.port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(_carry(reader, requests), _carry(answers, writer))

    return loopback.in_a_thread(connect)


def costs(browser: Browser, url: str, *, reporting: bool) -> list[float]:
    """The seconds that each timed move took off its player's clock."""
    pigs, frogs = Device(browser, url), Device(browser, url)
    clocks: dict[int, float] = {}
    for device in pigs, frogs:
        if not reporting:
            device.context.add_init_script(SAY_NOTHING)
    pigs.sit_down("pifrog", [HUMAN, OPEN], {"clock": {"seconds": 60}}, **ENDLESS)
    frogs.context.request.post(f"/api/tables/{pigs.table_id}/join", data={})
    frogs.visit(pigs.address)
    for device in pigs, frogs:
        device.at_rest(1)
        device.page.wait_for_timeout(2000)  # For its socket.
    answers = []
    for device in pigs, frogs:
        device.page.on("response", lambda answer: answers.append(answer))
    frogs.page.evaluate(PLAY, ["a7", ["se", "s"], MOVES + 1])
    pigs.page.evaluate(PLAY, ["a1", ["ne", "n"], MOVES + 1])
    for move in range(MOVES + 2):
        frogs.at_rest(1 + 2 * move)
    for answer in answers:
        if answer.url.endswith("/actions"):
            seen = answer.json()
            clocks[seen["actions"]] = seen["clock"]["remaining"][1 - seen["to_move"]]
    pigs.close()
    frogs.close()
    left = [clocks[number] for number in sorted(clocks)]
    return [before - after for side in (left[::2], left[1::2]) for before, after in pairwise(side)]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "games.db") as server,
        delaying_proxy(server.url) as url,
        chromium() as browser,
    ):
        for name, reporting in ("The pages", True), ("Without time_left", False):
            found = costs(browser, url, reporting=reporting)
            median = statistics.median(found)
            print(f"{name}: {len(found)} moves, median {median:.3f} s, most {max(found):.3f} s")


if __name__ == "__main__":
    main()
