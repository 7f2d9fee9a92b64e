"""Devices that are wiped after one test and lent to the next.

A page loads in half the time in a tab that has seen its scripts, and so does the static site's Python. Only
what the browser has cached outlasts the wiping, and nothing that a player or a test has stored.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any
from urllib.parse import urljoin

from playwright.sync_api import Browser

from tests.browser.device import Device

MOST_IDLE = 6
# Nothing undoes these calls, so a device that has had one is closed.
LASTING = """
    close expose_binding expose_function grant_permissions new_cdp_session once route_web_socket set_offline
    set_default_timeout set_extra_http_headers fast_forward install pause_at run_for set_fixed_time
    set_system_time
"""


class _Lent:
    """A device, and all that a test does to its page or its context."""

    def __init__(self, device: Device, recipe: object) -> None:
        self.device, self.recipe = device, recipe
        self._undo, self._is_spoilt = ExitStack(), False
        for part in (device.page, device.context):
            part.on = partial(self._listen, part, part.on)
            part.route = partial(self._undoable, part.route)
            part.add_init_script = partial(self._undoable, part.add_init_script)
        for part in (device.page, device.context, device.context.clock):
            for name in filter(partial(hasattr, part), LASTING.split()):
                setattr(part, name, partial(self._lasting, getattr(part, name)))

    def can_be_wiped(self) -> bool:
        return not self._is_spoilt and self.device.context.pages == [self.device.page]

    def wipe(self) -> None:
        device, page = self.device, self.device.page
        device.wait_until("() => !(location.host && sessionStorage.clear())")  # It has a deadline.
        page.goto("about:blank")
        self._undo.close()
        page.set_viewport_size(device.viewport)
        page.emulate_media(**device.media)
        device.context.clear_cookies()
        device.devtools.send("Page.resetNavigationHistory")
        stored = {"origin": urljoin(device.url, "/").rstrip("/"), "storageTypes": "local_storage,indexeddb"}
        device.devtools.send("Storage.clearDataForOrigin", stored)

    def _listen(self, part: Any, on: Any, event: str, listener: Any) -> None:
        on(event, listener)
        self._undo.callback(part.remove_listener, event, listener)

    def _undoable(self, method: Any, *args: Any, **options: Any) -> None:
        self._undo.enter_context(method(*args, **options))

    def _lasting(self, method: Any, *args: Any, **options: Any) -> Any:
        self._is_spoilt = True
        return method(*args, **options)


class DevicePool:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._idle: list[_Lent] = []

    @contextmanager
    def lend(self, kind: type[Device], *args: Any, **options: Any) -> Iterator[Device]:
        """Like `Device.close`, leaving the block fails if the page has had a fault."""
        recipe = (kind, args, options)
        if lent := next((each for each in self._idle if each.recipe == recipe), None):
            self._idle.remove(lent)
        else:
            lent = _Lent(kind(self._browser, *args, **options), recipe)
        with ExitStack() as unless_wiped:
            unless_wiped.callback(lent.device.close)
            yield lent.device
            if lent.can_be_wiped():
                lent.wipe()
                if not lent.device.faults:
                    unless_wiped.pop_all()
                    self._idle.append(lent)
        if len(self._idle) > MOST_IDLE:
            self._idle.pop(0).device.close()
