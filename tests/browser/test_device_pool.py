"""One test leaves nothing on a device for the next to find."""

from tests.browser.device import HUMAN, Device
from tests.browser.device_pool import DevicePool

TRACES = """async () => ({
    stored: [localStorage.left, sessionStorage.left],
    databases: (await indexedDB.databases()).length,
    script: window.left,
    history: history.length,
    width: innerWidth,
    dark: matchMedia("(prefers-color-scheme: dark)").matches,
})"""
STORE = """() => new Promise((done) => {
    localStorage.left = sessionStorage.left = 1;
    indexedDB.open("left").onsuccess = done;
})"""


def test_a_device_that_is_lent_again_is_like_a_new_one(browser, server):
    pool, heard = DevicePool(browser), []
    with pool.lend(Device, server.url) as first:
        first.visit("/")
        when_new = first.page.evaluate(TRACES)
        first.sit_down("frogiz", [HUMAN, HUMAN])
        first.page.evaluate(STORE)
        first.context.add_init_script("window.left = 1")
        first.page.route("**/api/**", lambda route: route.abort())
        first.page.on("request", lambda request: heard.append(request))
        first.page.set_viewport_size({"width": 900, "height": 900})
        first.page.emulate_media(color_scheme="dark")
    heard.clear()
    with pool.lend(Device, server.url) as second:
        second.visit("/")
        assert second is first
        assert (second.page.evaluate(TRACES), second.call("list"), heard) == (when_new, [], [])
        second.page.clock.install()
    assert second.page.is_closed(), "a false clock cannot be taken away"
