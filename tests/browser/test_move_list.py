"""Stepping back through a game while it is being played."""

import pytest
from playwright.sync_api import expect

from frogpond import records
from tests.browser import looks
from tests.browser.chromium import DESKTOP, SIZES
from tests.browser.device import HUMAN, OPEN, square
from tests.browser.test_devices import board, join
from tests.service.test_history import endless

OUT_OF_PLACE = """() => {
    const parts = [...document.querySelectorAll(".history, .talk, .board, .side, .seat, .piles")];
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const overlap = (one, other) => Math.min(one.right, other.right) - Math.max(one.x, other.x) > 1
        && Math.min(one.bottom, other.bottom) - Math.max(one.y, other.y) > 1;
    return parts.filter((_part, index) => {
        const box = boxes[index];
        return Math.min(box.x, box.y, innerWidth - box.right, innerHeight - box.bottom) < 0
            || boxes.some((other) => other !== box && overlap(box, other));
    }).map((part) => part.className);
}"""
NAMES = "(cards) => cards.map((card) => card.ariaLabel).sort()"


def switch_list(device):
    device.tap("#menu")
    device.tap("dialog > * > .toggle >> nth=0")
    device.page.keyboard.press("Escape")


def keys(device, *names):
    for name in names:
        device.page.keyboard.press(name)


def shows(device, at, past=True):
    expect(device.page.locator(".move-rows [aria-current]")).to_have_attribute("data-at", str(at))
    expect(device.page.locator(".move-rows [aria-current]")).to_be_in_viewport()
    expect(device.page.locator("#stage.past")).to_have_count(int(past))


def listed(device):
    return device.page.locator(".move-rows [data-at]")


def requests_of(device):
    """It fills with what the page asks of its table, such as `actions` or `history`."""
    asked = []
    device.page.on(
        "request",
        lambda request: (
            "/api/tables/" in request.url and asked.append(request.url.rpartition("/")[2].partition("?")[0])
        ),
    )
    return asked


def check_looks(device):
    for width, height in SIZES:
        device.page.set_viewport_size({"width": width, "height": height})
        assert device.page.evaluate(OUT_OF_PLACE) == [], width
        assert looks.spilt_labels(device) == [], width
    assert looks.violations(device) == []


def test_pifrog_is_stepped_through_by_tap_and_key_and_goes_on_undisturbed(device):
    page = device.page
    device.sit_down("pifrog", [HUMAN, HUMAN])
    opening = board(device)
    keys(device, "ArrowLeft")
    expect(page.locator(".history, .past")).to_have_count(0)
    device.tap(".ready")
    device.at_rest(7)
    switch_list(device)

    # A set-up that is not yet Ready is no part of the past, and is still there afterwards.
    device.tap(square("c7"))
    device.tap('.dial [data-facing="sw"]')
    drafted = board(device)
    keys(device, "ArrowLeft")
    shows(device, 0)
    assert board(device) == opening != drafted
    device.press("Back to the game")
    assert board(device) == drafted
    device.tap(".ready")
    device.at_rest(14)

    device.play("d1-d2")
    earlier = board(device)
    device.play("d7-d6 a1=ne")
    present = board(device)
    expect(listed(device)).to_have_text(["Starting position", "Set-up", "Set-up", "d1-d2", "d7-d6", "a1=ne"])
    expect(page.locator(".move-row > small")).to_have_text(["1", "2"])
    device.tap('[data-at="16"]')
    device.tap(".history > :has(.icon-back)")
    shows(device, 15)
    assert board(device) == earlier
    expect(page.locator("#status")).to_have_text("Looking back")
    for name in ("d7", "d6"):
        device.tap(square(name))
    expect(page.locator("#prompt")).to_have_text("Go back to the game first.")
    keys(device, "ArrowLeft", "ArrowLeft")
    shows(device, 7)
    device.double_tap(".past-tools .button")  # Undo takes its place.
    shows(device, 17, past=False)
    assert (board(device), device.snapshot()["version"]) == (present, 17)

    page.locator(square("d4")).focus()
    keys(device, "ArrowLeft")
    expect(page.locator(square("c4"))).to_be_focused()
    shows(device, 17, past=False)

    device.reload()
    shows(device, 17, past=False)
    keys(device, "Home")
    shows(device, 0)
    switch_list(device)
    expect(page.locator(".history, .past")).to_have_count(0)
    assert board(device) == present


def test_moves_undo_offers_and_the_end_arrive_behind_the_past_with_no_request(devices):
    host, guest, spectator = devices(), devices(), devices(DESKTOP)
    host.sit_down("pifrog", [HUMAN, OPEN], setup="forward")
    join(guest, host)
    asked, prompt = requests_of(host), host.page.locator("#prompt")
    switch_list(host)

    def play(device, action):
        device.act_unseen(action, device.snapshot()["version"])

    def undo(asker, other):
        for device in (asker, other):
            device.command_unseen("undo")

    for device, action in [(host, "d1-d2"), (guest, "d7-d6"), (host, "c1-c2")]:
        play(device, action)
    shows(host, 3, past=False)
    spectator.visit(host.address)
    switch_list(spectator)
    for device in (host, spectator):
        device.tap('[data-at="1"]')
    earlier = board(host)
    expect(prompt).to_have_text("You are looking back.")
    play(guest, "c7-c6")
    expect(prompt).to_have_text("It is your turn now!")
    expect(host.page).to_have_title("Your turn · PiFroG · Frogpond")
    expect(listed(spectator).last).to_have_text("c7-c6")
    expect(spectator.page.locator("#prompt")).to_have_text("You are looking back.")
    assert board(host) == board(spectator) == earlier

    guest.command_unseen("undo")
    expect(host.page.locator("#offer")).to_contain_text("asks to take a move back")
    expect(host.page.get_by_role("button", name="To the latest move")).to_be_visible()
    check_looks(host)
    host.press("Yes")
    expect(listed(host).last).to_have_text("c1-c2")
    shows(host, 1)
    keys(host, "ArrowRight")
    shows(host, 2)
    undo(guest, host)  # It takes back the very move on show.
    shows(host, 1, past=False)
    assert asked == ["commands"]

    play(guest, "a7-a6")
    shows(host, 2, past=False)
    keys(host, "Home")
    guest.command_unseen("resign")
    expect(host.page.locator("#ending")).to_be_visible()
    shows(host, 2, past=False)
    keys(host, "ArrowLeft")
    shows(host, 1)
    expect(host.page.locator("#ending")).to_be_hidden()


def test_the_list_is_mended_after_an_undo_that_was_missed_and_after_a_failed_request(device):
    page, sockets = device.page, []

    def connect(socket):
        sockets.append((socket, socket.connect_to_server()))

    page.route_web_socket("**/live", connect)
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    device.play_unseen("d1-d2 d7-d6 c1-c2")
    page.route("**/history?*", lambda route: route.abort(), times=1)
    switch_list(device)
    expect(page.locator("#toast")).to_have_text("The pond cannot be reached just now.")
    device.press("Earlier moves")
    device.tap('[data-at="2"]')
    shows(device, 2)

    socket, upstream = sockets[0]
    upstream.on_message(lambda _message: None)
    for _ in range(2):
        device.command_unseen("undo")
    for version, action in enumerate(["a7-a6", "b1-b2"], 5):
        device.act_unseen(action, version)
    socket.close(code=1012)
    expect(listed(device)).to_have_text(["Starting position", "d1-d2", "a7-a6", "b1-b2"])
    shows(device, 2)
    expect(page.locator(square("a6"))).to_have_accessible_name("a6: frog facing south")


def test_frogiz_shows_its_cards_as_they_lay_and_quick_help_waits_from_right_to_left(devices):
    device = devices(locale="he", color_scheme="dark")
    page, cards = device.page, []
    device.sit_down("frogiz", [HUMAN] * 4, seed=11)
    switch_list(device)
    for _ in range(8):
        cards.append(page.locator(".seat .slot, .hand, .pile").evaluate_all(NAMES))
        device.play_unseen("any")
    for at in reversed(range(8)):
        keys(device, "ArrowRight")
        shows(device, at)
        assert page.locator(".seat .slot, .hand, .pile").evaluate_all(NAMES) == cards[at]
    expect(page.locator('[data-at="1"] .small-card use')).to_be_attached()
    check_looks(device)

    table = device.snapshot()
    assert len(table["legal_actions"]) == 1
    page.evaluate(
        "(key) => { localStorage[key] = '\"quick\"'; }", f"frogpond:help:{table['id']}:{table['to_move']}"
    )
    keys(device, "ArrowLeft")
    device.tap(".draw-pile")
    expect(page.locator(".past-tools .pointer")).to_be_visible()
    assert device.snapshot()["version"] == 8
    keys(device, "End")
    device.at_rest(9)


@pytest.mark.long
def test_any_move_of_the_longest_game_is_one_request_away(device):
    page = device.page
    opened = device.context.request.post("/api/records", data=records.dumps(endless(19_990)))
    device.visit(f"/t/{opened.json()['id']}")
    asked = requests_of(device)
    switch_list(device)
    shows(device, 19_990, past=False)
    keys(device, *["ArrowLeft"] * 3)
    shows(device, 19_987)
    page.get_by_label("Place in the game").fill("10000")
    shows(device, 10_000)
    device.press("Earlier moves")
    shows(device, 9_899)
    keys(device, "Home")
    shows(device, 0)
    check_looks(device)
    keys(device, "End")
    shows(device, 19_990, past=False)
    assert listed(device).count() <= 401
    assert asked == ["history"] * 4
