"""The screens of a device's players, for two children who have played a good deal."""

from typing import Any

from tests.browser.device import Device
from tests.rules.helpers import deck

MIA = {"name": "Mia", "animal": "fox", "help": "show"}
NOA = {"name": "נועה", "animal": "rabbit", "help": "show"}
DEEDS = [
    *("finished:frogiz", "freed-frog", "full-row", "step:look", "step:things", "step:blank"),
    *("finished:pifrog", "capture", "challenge", "challenges", "puzzle", "true-pifrog"),
]
NUMBERS = {number: {"found": 14 - number, "missed": number**2 // 7, "shown": 3} for number in range(1, 9)}
# The eight cards under each of two rows, and then a 5 to draw.
CARDS = deck("1 1 1 2 2 2 3 3 3 4 4 4 6 6 7 7 5")


def store(device: Device, values: dict[str, Any]) -> None:
    device.visit("/")
    device.page.evaluate(
        """(values) => {
            for (const [key, value] of Object.entries(values))
                localStorage[`frogpond:${key}`] = JSON.stringify(value);
        }""",
        values,
    )


def two_children(device: Device, step: str = "blank", well: int = 3) -> None:
    """Mia is the one who is playing. She is not the first, whom every other scene shows."""
    mia = {
        "me": MIA,
        "speed": "instant",
        "level": step,
        "counting": {"count": 120, "numbers": NUMBERS, "step": step, "recent": [True] * well},
        "firsts": {deed: time for time, deed in enumerate(DEEDS, 1)},
        "results": {"count": 9, "games": {"frogiz": {"played": 9, "won": 4, "drawn": 0}}},
    }
    others = {"player:noa:me": NOA, "players": {"format": 1, "current": "mia"}}
    store(device, others | {f"player:mia:{key}": value for key, value in mia.items()})


def sit_down(device: Device) -> None:
    device.sit_down("frogiz", [{"kind": "here", **MIA}, {"kind": "here", **NOA}], decks=[CARDS])


def players(device: Device) -> None:
    two_children(device)
    device.visit("/")
    device.tap("#players .button")


def pond(device: Device) -> None:
    two_children(device)
    device.visit("/pond")


def grown_ups(device: Device) -> None:
    two_children(device)
    device.visit("/grown-ups")


def counting(device: Device) -> None:
    two_children(device)
    sit_down(device)
    device.play("draw")
    device.tap('.nearest [data-slot="7"]')
    device.page.locator(".count-mark >> nth=1").wait_for()


def step_offer(device: Device) -> None:
    two_children(device, "look", 10)
    sit_down(device)
    device.tap(".step-offer")


SCENES = {
    scene.__name__.replace("_", "-"): scene for scene in (players, pond, grown_ups, counting, step_offer)
}
