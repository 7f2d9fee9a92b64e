"""The screens of challenges, and the suggested opponent."""

import json

from tests.browser.device import Device, taps_for


def store(device: Device, **values: object) -> None:
    device.visit("/")
    for key, value in values.items():
        device.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"frogpond:{key}", json.dumps(value)]
        )


def arrive(device: Device, challenge: str) -> None:
    """From elsewhere, since a change after the # alone leaves the old screen looking ready for a moment."""
    device.visit("/")
    device.visit(f"/challenges/pifrog/{challenge}")


def challenge_list(device: Device) -> None:
    store(device, challenges={"step": 3, "waterlily": 3, "turn": 2, "slant": 1})
    device.visit("/challenges/pifrog")


def challenge_reach(device: Device) -> None:
    arrive(device, "bend#b4-b5")
    device.at_rest(1)


def challenge_caught(device: Device) -> None:
    arrive(device, "stop-short")
    for selector in taps_for("d6xd4xd2"):
        device.tap(selector)
    device.page.locator("#prompt.complaint").wait_for()


def challenge_protect(device: Device) -> None:
    arrive(device, "slanting-guard")
    device.at_rest()


def challenge_solved(device: Device) -> None:
    arrive(device, "turn#d5=ne,d5=n,d5-d6")
    device.play("d6-d7")
    device.aim("#ending .go")


def suggested_opponent(device: Device) -> None:
    lost = {"preset": "rulebook", "side": 0, "level": 1, "headStart": 1, "score": 0}
    store(device, ratedGames=[lost | {"at": at} for at in range(3)], **{"learned:pifrog": True})
    device.visit("/new/pifrog")


SCENES = {
    scene.__name__.replace("_", "-"): scene
    for scene in (
        challenge_list,
        challenge_reach,
        challenge_caught,
        challenge_protect,
        challenge_solved,
        suggested_opponent,
    )
}
