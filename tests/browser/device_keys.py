"""Losing the keys by which a server knows a browser."""

import re

from tests.browser.device import Device


def lose_cookies(device: Device) -> None:
    if device.page.url.startswith(device.url):
        device.page.wait_for_function("() => localStorage['frogpond:deviceKey']")
    device.context.clear_cookies(name=re.compile("^frogpond"))


def forget_device(device: Device) -> None:
    """Both keys go, so the server takes it for a stranger."""
    if device.page.url.startswith(device.url):
        device.page.wait_for_function("() => localStorage['frogpond:deviceKey']")
        device.page.evaluate("localStorage.removeItem('frogpond:deviceKey')")
    device.context.clear_cookies(name=re.compile("^frogpond"))
