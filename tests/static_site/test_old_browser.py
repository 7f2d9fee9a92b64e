"""A browser that cannot run the static site says what it needs."""

import pytest
from playwright.sync_api import expect

LACKS = {
    "WebAssembly": "delete window.WebAssembly",
    "vectors": "WebAssembly.validate = () => false",
    "exceptions": "delete WebAssembly.Tag",
    "module workers": "window.Worker = function () {}",
    "CSS queries": "delete window.CSS",
    "dialogs": "delete window.HTMLDialogElement",
}


def says_too_old(page):
    expect(page.locator("#too-old p:visible")).to_have_count(4)
    expect(page.locator("#too-old")).to_contain_text("It needs iOS or Safari 16.4")
    expect(page.locator("#not-loaded")).to_be_hidden()


@pytest.mark.parametrize("lack", LACKS)
def test_a_browser_that_lacks_a_feature_gets_the_message_and_no_download(device, host, lack):
    device.page.add_init_script(LACKS[lack])
    device.page.goto(host.url, wait_until="networkidle")
    says_too_old(device.page)
    assert not [path for path in host.requests if "/python/" in path or "service_worker" in path]


def test_the_message_needs_no_modules(device, host, folder):
    frame = folder / "index.html"
    frame.write_text(frame.read_text().replace('type="module"', 'type="unknown"'))
    device.page.add_init_script(LACKS["module workers"])
    device.page.goto(host.url)
    says_too_old(device.page)


def test_a_browser_with_scripts_turned_off_is_told_so(browser, host):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.url)
        assert page.locator("noscript p").is_visible()
