"""Playing together from several devices."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.device import HUMAN, OPEN, square, taps_for
from tests.browser.players import good_action, labels
from tests.servers import Server

MARKUP = "<img src=x onerror=a()>"


def join(guest, host, name="", animal="Fox"):
    guest.visit(host.address)
    guest.page.get_by_label("Your name").fill(name)
    guest.press(animal)
    for device in (host, guest):
        device.at_rest(1)
        expect(device.page.locator("dialog")).to_have_count(0)


@pytest.fixture
def pair(devices):
    host, guest = devices(), devices(PHONE, has_touch=True)
    host.sit_down("pifrog", [HUMAN | {"name": "Ada"}, OPEN], setup="forward")
    join(guest, host)
    return host, guest


def board(device):
    return sorted(label for label in labels(device) if label.startswith("Slot") or " facing " in label)


@pytest.mark.parametrize(
    ("game", "options"), [("frogiz", {"row": 3}), ("pifrog", {"setup": "forward", "quiet_limit": 8})]
)
@pytest.mark.long("frogiz")
def test_a_game_with_a_spectator_outlasts_a_lost_network_and_a_restart(devices, tmp_path, game, options):
    with Server(tmp_path / "games.db") as server:
        host, guest, spectator = (devices(url=server.url) for _ in range(3))
        host.sit_down(game, [HUMAN, OPEN], **options)
        join(guest, host)
        spectator.visit(host.address)
        expect(spectator.page.locator(".presence.here")).to_have_count(2)
        players = (host, guest)

        def play(until):
            while not (table := host.snapshot())["outcome"] and not until(table):
                mover = players[table["to_move"]]
                level = "level5" if mover is host else "level1"
                mover.play(good_action(mover.my_turn(), level))
            return table

        play(lambda table: table["actions"] >= 2 and table["to_move"] == 0)
        guest.context.set_offline(True)
        expect(guest.page.locator("#offline")).to_be_visible()
        missed = play(lambda table: table["to_move"] == 1)
        guest.context.set_offline(False)
        guest.at_rest(missed["version"])
        expect(guest.page.locator("#offline")).to_be_hidden()

        # The guest taps while the server is down, and the tap counts once it is back.
        action = good_action(guest.my_turn(), "level1")
        server.kill()
        for selector in taps_for(action):
            guest.tap(selector)
        server.start()
        guest.at_rest(missed["version"] + 1)
        assert host.snapshot()["actions"] == missed["actions"] + 1

        end = play(lambda table: False)
        for device in (host, guest, spectator):
            device.at_rest(end["version"])
            expect(device.page.locator("#ending")).to_be_visible()
        assert board(host) == board(guest) == board(spectator) != []
        assert spectator.snapshot()["commands"] == []


def test_an_action_whose_reply_was_lost_counts_once(device):
    device.sit_down("frogiz", [HUMAN, HUMAN])
    sent = []

    def lose_first_reply(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch()
        return route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    device.page.route("**/actions", lose_first_reply)
    device.play("draw")
    assert len(sent) == 2
    assert sent[0] == sent[1]
    assert device.snapshot()["actions"] == 1


def test_the_first_move_after_a_reload_stands_though_an_offer_was_on_its_way(pair):
    host, guest = pair
    host.page.route_web_socket("**/live", lambda _socket: None)
    host.reload()
    host.at_rest(1)
    guest.menu("Offer a draw")
    guest.at_rest(2)
    host.play("d1-d2")
    expect(guest.page.locator(square("d2"))).to_have_accessible_name(re.compile("pig facing north"))


def test_an_undo_is_asked_for_and_granted_across_devices(pair):
    host, guest = pair
    host.play("d1-d2")
    host.press("Undo")
    expect(guest.page.locator("#offer")).to_contain_text("asks to take a move back")
    assert host.snapshot()["actions"] == 1
    guest.press("Yes")
    host.at_rest(4)
    assert host.snapshot()["actions"] == 0


def test_a_draw_is_declined_then_agreed_and_both_go_on_to_game_two(pair):
    host, guest = pair
    host.menu("Offer a draw")
    guest.press("No")
    expect(host.page.locator("#offer")).to_contain_text("said no")
    guest.menu("Offer a draw")
    host.press("Yes")
    first = host.table_id
    host.press("Swap sides for game 2")
    with host.page.expect_navigation(), guest.page.expect_navigation():
        guest.press("Yes")
    assert host.table_id == guest.table_id != first
    assert [seat["yours"] for seat in guest.snapshot()["seats"]] == [True, False]


def test_the_host_hands_an_absent_players_seat_to_a_new_device_and_then_to_a_bot(pair, devices):
    host, guest = pair
    guest.visit("/")
    expect(host.page.locator(".presence.away")).to_be_visible()
    host.menu("Seats", "Free the seat", "Yes, free it")
    host.at_rest(2)
    newcomer = devices()
    join(newcomer, host, animal="Cat")
    newcomer.at_rest(3)
    assert newcomer.snapshot()["seats"][1]["yours"]

    host.menu("Seats", "Give to the computer")
    host.tap('dialog [data-bot="random"]')
    host.at_rest(4)
    host.play("d1-d2")
    assert host.my_turn()["actions"] == 2


def test_a_picture_reaches_the_other_device(pair):
    host, guest = pair
    guest.press("Send a picture")
    guest.press("Well done!")
    expect(host.page.locator(".reaction")).to_have_attribute("data-picture", "clap")


def test_the_invitation_has_a_link_and_a_code_on_a_home_network(devices, tmp_path):
    with Server(tmp_path / "games.db", "--host", "0.0.0.0") as server:
        # Not a secure context, like an address on a home network: the browser withholds the same things.
        host = devices(url=f"http://pond.test:{server.port}")
        host.visit("/new/frogiz")
        assert not host.page.evaluate("isSecureContext")
        with host.page.expect_navigation():
            host.press("A friend, by link")
        expect(host.page.get_by_label("Link", exact=True)).to_have_value(host.page.url)
        host.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
        host.press("Copy the link")
        expect(host.page.get_by_role("button", name="Copied")).to_be_visible()
        guest = devices(url=host.url)
        join(guest, host)
        host.play("draw")
        expect(guest.page.locator(".hand .card")).to_be_visible()


def test_the_home_page_lists_your_turn_first(pair):
    host, guest = pair
    host.play("d1-d2")
    waiting = guest.table_id
    guest.sit_down("pifrog", [OPEN, HUMAN])
    guest.visit("/")
    expect(guest.page.locator(".saved a").first).to_have_attribute("href", guest.href(f"/t/{waiting}"))
    expect(guest.page.locator(".saved strong").first).to_have_text("Your turn")


def test_a_name_that_looks_like_markup_is_text_everywhere(devices):
    host, guest = devices(), devices()
    host.sit_down("pifrog", [HUMAN | {"name": "</script><b>{name}$&"}, OPEN], setup="forward")
    join(guest, host, MARKUP)

    def shows_as_text(selector, text=MARKUP):
        expect(host.page.locator(selector)).to_contain_text(text)
        assert host.page.locator("img[src=x], b").count() == 0

    host.play("d1-d2")
    host.reload()
    shows_as_text("#prompt")
    shows_as_text('.side[data-side="pig"]', "</script><b>{name}$&")
    guest.menu("Offer a draw")
    shows_as_text("#offer")
    host.press("No")
    host.menu("Seats")
    shows_as_text("dialog")
    host.press("Close")
    host.menu("Resign")
    host.tap(host.page.get_by_role("button", name="resigns"))
    shows_as_text("#ending")
    host.visit("/")
    shows_as_text("#finished")
