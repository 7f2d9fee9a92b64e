"""What a table costs a slow phone: bytes on a first visit, the answer to a tap, and frames while it moves.

The peer for the frame rate is an empty page in the same browser, slowed alike.
"""

import statistics
import tempfile
from pathlib import Path
from typing import Any

from tests.browser.chromium import chromium
from tests.browser.device import HUMAN, Device, taps_for
from tests.servers import Server

SLOWDOWN = 4
PIFROG_ACTIONS = "d1-d2 d7-d6 d2-d3 d6-d5 d3-d4 d5xd3 c1=ne d3=se c1-d2 a7-a6 d2=n a6=e d2xd3"

# Event Timing runs from the finger to the next paint. It reports nothing under 16 ms.
WATCH = """() => {
    window.taps = new Map();
    window.gaps = [];
    new PerformanceObserver((list) => {
        for (const { interactionId: id, duration } of list.getEntries()) {
            if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
        }
    }).observe({ type: "event", durationThreshold: 16 });
    let last = 0;
    requestAnimationFrame(function frame(now) {
        const moving = !document.getElementById("stage") || document.getElementById("stage").dataset.busy;
        if (moving && last) gaps.push(now - last);
        last = moving ? now : 0;
        requestAnimationFrame(frame);
    });
}"""


def first_visit_bytes(device: Device, address: str) -> int:
    sizes: list[int] = []
    session = device.context.new_cdp_session(device.page)
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    session.send("Network.enable")
    device.page.goto(address, wait_until="networkidle")
    return int(sum(sizes))


def slow_down(device: Device) -> None:
    device.context.new_cdp_session(device.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    device.page.evaluate(WATCH)


def frame_rate(device: Device) -> float:
    return 1000 / float(statistics.mean(device.page.evaluate("gaps")))


def play(device: Device, game: str) -> int:
    """Play a stretch of a game by touch, and return the number of taps."""
    script, taps = PIFROG_ACTIONS.split(), 0
    for turn in range(len(script) if game == "pifrog" else 30):
        action = script[turn] if game == "pifrog" else device.my_turn()["legal_actions"][0]
        device.play(action)
        taps += len(taps_for(action))
    return taps


def main() -> None:
    phone: dict[str, Any] = {"speed": "normal", "has_touch": True, "is_mobile": True, "locale": "he"}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "games.db") as server,
        chromium() as browser,
    ):
        peer = Device(browser, server.url, **phone)
        slow_down(peer)
        peer.page.wait_for_timeout(8000)  # This also lets the server finish loading its engine.
        peer_rate = frame_rate(peer)
        peer.close()
        print(f"empty page: {peer_rate:.1f} frames a second, with the CPU slowed {SLOWDOWN} times")
        games: dict[str, dict[str, Any]] = {"frogiz": {"seed": 11}, "pifrog": {"setup": "forward"}}
        for game, options in games.items():
            device, visitor = (Device(browser, server.url, **phone) for _ in range(2))
            device.sit_down(game, [HUMAN, HUMAN], **options)
            size = first_visit_bytes(visitor, device.page.url)
            visitor.close()
            slow_down(device)
            count = play(device, game)
            taps = sorted(device.page.evaluate("[...taps.values()]"))
            taps = [16] * (count - len(taps)) + taps
            rate = frame_rate(device)
            print(
                f"{game}: first visit {size / 1000:.0f} KB; tap to paint {statistics.median(taps):.0f} ms "
                f"(slowest of {count}: {taps[-1]:.0f} ms); {rate:.1f} frames a second, "
                f"{rate / peer_rate:.2f} of the empty page's"
            )
            device.close()


if __name__ == "__main__":
    main()
