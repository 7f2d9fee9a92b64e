"""A device that plays on the static site. Its unseen steps go through the page's own backend."""

from functools import cached_property
from typing import Any

from playwright.sync_api import Browser, CDPSession

from tests.browser.device import Device

# The page has already loaded these modules, so importing one gives the very one that it uses.
_IMPORT = """(path) => import(new URL(path, document.querySelector("script[src$='/start_worker.js']").src))"""
# `valueOf` gives the backend without the wrapper that drops an answer when the screen changes.
_CALL = f"""async ([name, ...given]) =>
    (await ({_IMPORT})("backend/backend.js")).backend.valueOf()[name](...given)"""
_GO = f"""async (address) => {{
    const {{ go }} = await ({_IMPORT})("app/router.js");
    delete document.body.dataset.ready;
    go(address);
}}"""


class SiteDevice(Device):
    def __init__(self, browser: Browser, url: str, *args: Any, **context: Any) -> None:
        context.setdefault("service_workers", "block")
        super().__init__(browser, url, *args, **context)

    def href(self, address: str) -> str:
        return f"#{address}"

    @property
    def address(self) -> str:
        return str(self.page.evaluate("location.hash.slice(1) || '/'"))

    def call(self, method: str, *arguments: Any) -> Any:
        """Call a method of the page's `Backend`."""
        if not self._on_site:
            self.visit("/")
        return self.page.evaluate(_CALL, [method, *arguments])

    def create_table(self, table: dict[str, Any]) -> str:
        return str(self.call("create", table)["id"])

    def snapshot(self) -> Any:
        return self.call("look", self.table_id)

    def act_unseen(self, action: str, version: int) -> None:
        self.call("act", self.table_id, action, version)

    def command_unseen(self, command: str) -> None:
        self.call("command", self.table_id, command, {})

    def visit(self, address: str) -> None:
        """Only the first visit loads the page, since each load starts Python again."""
        if self._on_site:
            self.page.evaluate(_GO, address)
        else:
            self.page.goto(self.url + self.href(address))
        self.ready()

    def fill_storage(self) -> None:
        """Call it before the first table is made: Chromium goes on trusting a quota that it has seen."""
        self._set_quota(quotaSize=1)

    def free_storage(self) -> None:
        self._set_quota()

    def _set_quota(self, **quota: int) -> None:
        origin = self.page.evaluate("location.origin")
        self._devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, **quota})

    @cached_property
    def _devtools(self) -> CDPSession:
        return self.context.new_cdp_session(self.page)

    @property
    def _on_site(self) -> bool:
        return self.page.url.startswith(self.url)
