"""A device that plays on the static site. Its unseen steps go through the page's own backend."""

from functools import cached_property
from typing import Any

from playwright.sync_api import Browser, CDPSession

from tests.browser.device import Device


class SiteDevice(Device):
    def __init__(self, browser: Browser, url: str, *args: Any, **context: Any) -> None:
        context.setdefault("service_workers", "block")
        context["loads_once"] = True  # Each load starts Python again.
        super().__init__(browser, url, *args, **context)

    def _open_page(self) -> None:
        super()._open_page()
        self.page.on("request", self._note_stranger)  # A page's own content policy does not bind its workers.

    def href(self, address: str) -> str:
        return f"#{address}"

    @property
    def address(self) -> str:
        return str(self.page.evaluate("location.hash.slice(1) || '/'"))

    def create_table(self, table: dict[str, Any]) -> str:
        return str(self.call("create", table)["id"])

    def snapshot(self) -> Any:
        return self.call("look", self.table_id)

    def act_unseen(self, action: str, version: int, table: str = "") -> Any:
        return self.call("act", table or self.table_id, action, version)

    def command_unseen(self, command: str, table: str = "") -> None:
        self.call("command", table or self.table_id, command, {})

    def fill_storage(self) -> None:
        """Call it before the first table is made: Chromium goes on trusting a quota that it has seen."""
        self._set_quota(quotaSize=1)

    def free_storage(self) -> None:
        self._set_quota()

    def _set_quota(self, **quota: int) -> None:
        origin = self.page.evaluate("location.origin")
        self._quota_session.send("Storage.overrideQuotaForOrigin", {"origin": origin, **quota})

    @cached_property
    def _quota_session(self) -> CDPSession:
        """Not `devtools`: a new session tells the pool that this device cannot be lent again."""
        return self.context.new_cdp_session(self.page)
