"""What a table costs a slow phone: bytes on a first visit, the answer to a tap, and frames while it moves.

The peer is a page with one bare button, in the same browser and slowed alike.
"""

import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from tests.browser.chromium import chromium
from tests.browser.device import HUMAN, Device, taps_for
from tests.servers import Server

SLOWDOWN, BARE_TAPS, PRESS_SECONDS = 4, 9, 0.1
BARE_PAGE = '<meta name="viewport" content="width=device-width"><button onclick="this.append(1)">1</button>'
PIFROG_ACTIONS = "d1-d2 d7-d6 d2-d3 d6-d5 d3-d4 d5xd3 c1=ne d3=se c1-d2 a7-a6 d2=n a6=e d2xd3"

# Event Timing runs from the finger to the next paint. It reports nothing under 16 ms.
WATCH = """() => {
    window.taps = { pointerdown: [], click: [] };
    window.gaps = [];
    new PerformanceObserver((list) => {
        for (const { name, duration } of list.getEntries()) taps[name]?.push(duration);
    }).observe({ type: "event", durationThreshold: 16 });
    // Asking for frames keeps the page at work, so they are asked for only while something moves.
    const stage = document.getElementById("stage");
    const moving = () => !stage || stage.dataset.busy;
    let counting = false;
    async function count() {
        if (counting) return;
        counting = true;
        for (let last = 0; moving(); ) {
            const now = await new Promise(requestAnimationFrame);
            if (last) gaps.push(now - last);
            last = now;
        }
        counting = false;
    }
    if (stage) new MutationObserver(count).observe(stage, { attributeFilter: ["data-busy"] });
    count();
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


def tap_times(device: Device, count: int) -> list[list[float]]:
    """From each press to the next paint, and from each release to the paint that follows its click."""
    return [times + [16] * (count - len(times)) for times in device.page.evaluate("Object.values(taps)")]


def frame_rate(device: Device) -> float:
    return 1000 / float(statistics.mean(device.page.evaluate("gaps")))


def tap(device: Device, selector: str) -> None:
    """Playwright's own scripts would run on the slowed page too, so it is left alone around the tap."""
    box = device.page.locator(selector).bounding_box()
    assert box
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session = device.context.new_cdp_session(device.page)
    time.sleep(0.3)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    time.sleep(PRESS_SECONDS)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    time.sleep(1.2)


def play(device: Device, game: str) -> int:
    """Play a stretch of a game by touch, and return the number of taps."""
    script, taps = PIFROG_ACTIONS.split(), 0
    for turn in range(len(script) if game == "pifrog" else 20):
        action = script[turn] if game == "pifrog" else device.my_turn()["legal_actions"][0]
        for selector in taps_for(action):
            tap(device, selector)
        device.at_rest(turn + 1)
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
        peer.page.set_content(BARE_PAGE)
        slow_down(peer)
        for _ in range(BARE_TAPS):  # This also lets the server finish loading its engine.
            tap(peer, "button")
        peer_times, peer_rate = map(statistics.median, tap_times(peer, BARE_TAPS)), frame_rate(peer)
        bare = dict(zip(("press", "release"), peer_times, strict=True))
        peer.close()
        print(f"bare button: {bare} ms to paint; {peer_rate:.1f} frames a second")
        games: dict[str, dict[str, Any]] = {"frogiz": {"seed": 11}, "pifrog": {"setup": "forward"}}
        for game, options in games.items():
            device, visitor = (Device(browser, server.url, **phone) for _ in range(2))
            device.sit_down(game, [HUMAN, HUMAN], **options)
            size = first_visit_bytes(visitor, device.page.url)
            visitor.close()
            slow_down(device)
            taps, rate = tap_times(device, play(device, game)), frame_rate(device)
            print(f"{game}: first visit {size / 1000:.0f} KB")
            print(f"  {rate:.1f} frames a second, ratio {rate / peer_rate:.2f}")
            for (name, floor), times in zip(bare.items(), taps, strict=True):
                middle = statistics.median(times)
                print(
                    f"  {name} to paint: median {middle:.0f} ms, ratio {middle / floor:.1f}; "
                    f"slowest of {len(times)} {max(times):.0f} ms"
                )
            device.close()


if __name__ == "__main__":
    main()
