"""The screens of a device's players, for two children who have played a good deal."""

from typing import Any

from tests.browser.device import Device
from tests.rules.helpers import deck

MIA = {"player": "mia", "name": "Mia", "animal": "fox", "help": "show"}
NOA = {"player": "noa", "name": "נועה", "animal": "rabbit", "help": "show"}
DEEDS = [
    *("finished:frogiz", "freed-frog", "full-row", "step:look", "step:things", "step:blank"),
    *("finished:pifrog", "capture", "challenge", "challenges", "puzzle", "true-pifrog"),
]
COUNTS = {"played:frogiz": 9, "won:frogiz": 4} | {
    f"{outcome}:{number}": count
    for number in range(1, 9)
    for outcome, count in {"found": 14 - number, "missed": number**2 // 7, "shown": 3}.items()
}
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
        "name": MIA["name"],
        "animal": MIA["animal"],
        "speed": "instant",
        "level": step,
        "counts": {"tablet": COUNTS},
        "streak": {"step": step, "well": [True] * well},
        "firsts": {deed: time for time, deed in enumerate(DEEDS, 1)},
    }
    others: dict[str, Any] = {f"player:noa:{key}": NOA[key] for key in ("name", "animal")}
    others["players"] = {"format": 2, "current": "mia"}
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


def same_player(device: Device) -> None:
    grown_ups(device)
    device.tap(".report .button:has(.icon-people) >> nth=0")
    device.tap("dialog .tile >> nth=0")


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
    scene.__name__.replace("_", "-"): scene
    for scene in (players, pond, grown_ups, same_player, counting, step_offer)
}
