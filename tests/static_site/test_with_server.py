"""The site on one host and its server on another, with third-party cookies blocked."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.browser.device import HUMAN, OPEN, bot
from tests.browser.players import good_action
from tests.long_runs import short_or_long
from tests.static_site.host import StaticHost
from tests.static_site.with_server import JoinedDevice, pond_in, rebuild

NEARLY_WON = "a1n,b1n,d2n/a7s,d4w,g7s/pigs/0"
ONE_ROUND = {"game": "frogiz", "options": {"row": 1}}
TAPPED_ACTIONS = short_or_long(5, 10_000)
COUNT_BADGES = "navigator.setAppBadge = async (count) => { window.badge = count; }"


@pytest.fixture(scope="module")
def browser():
    with chromium("--test-third-party-cookie-phaseout") as browser:
        yield browser


@pytest.fixture(scope="module")
def pond(tmp_path_factory, site_folder):
    with pond_in(tmp_path_factory.mktemp("pond"), site_folder) as pond:
        yield pond


@pytest.fixture
def devices(browser, pond):
    made = []

    def make(url=pond.host.url, origin=pond.origin, **options):
        made.append(JoinedDevice(browser, url, origin, **options))
        return made[-1]

    yield make
    for device in made:
        assert [cookie for cookie in device.context.cookies() if cookie["domain"] == "localhost"] == []
        device.close()


def token_of(device):
    return device.page.evaluate(f"JSON.parse(localStorage['frogpond:deviceKey:{device.origin}'])")


def join(guest, host):
    guest.follow(host.shown_link())
    guest.press("Fox")
    expect(host.page.locator(".presence.here")).to_be_visible()


def play_to_the_end(*players):
    while not (table := players[0].snapshot())["outcome"]:
        mover = players[table["to_move"]]
        if table["actions"] < TAPPED_ACTIONS:
            mover.play(good_action(mover.my_turn()))
        else:
            mover.act_unseen(good_action(mover.snapshot()), table["version"])
    for device in players:
        expect(device.page.locator("#ending")).to_be_visible()


def test_nothing_is_asked_until_a_link_is_used_and_then_a_guest_plays_both_games_with_no_python(devices):
    host, guest = devices(), devices().without_python()
    host.sit_down("pifrog", [HUMAN, bot("level1")], position=NEARLY_WON)
    host.menu()
    expect(host.page.get_by_role("button", name="Invite")).to_have_count(0)
    for address in ("/", "/new/pifrog/gathering", "/grown-ups", "/new/frogiz"):
        host.visit(address)
    assert host.asked == []

    host.press("A friend, by link")
    expect(host.page.locator("img.qr")).to_have_js_property("complete", True)
    assert host.page.locator("img.qr").evaluate("(image) => image.naturalWidth") > 0
    host.sit_down("frogiz", [HUMAN, OPEN], row=1)
    join(guest, host)
    play_to_the_end(host, guest)

    host.sit_down("pifrog", [HUMAN, OPEN], position=NEARLY_WON)
    join(guest, host)
    play_to_the_end(host, guest)
    guest.press("Swap sides for game 2")
    host.press("Yes")
    expect(guest.page.locator("#status")).to_contain_text("Game 2")

    host.visit("/")
    expect(host.page.locator("#playing .saved")).to_have_count(3)
    expect(host.page.locator("#finished .saved")).to_have_count(2)
    guest.visit("/grown-ups")
    assert guest.page.locator("tr:has(th[scope=row]) td:first-of-type").all_inner_texts()[:2] == ["1", "1"]
    for device in (host, guest):
        assert [each.url for each in device.asked if token_of(device) in each.url] == []


def test_three_play_a_gatherings_round(devices):
    organiser, *guests = players = [devices().without_python() for _ in range(3)]
    organiser.visit("/new/frogiz/gathering")
    # The form's shortest game has three rounds.
    organiser.page.route("**/api/gatherings", lambda route: route.continue_(post_data=ONE_ROUND), times=1)
    organiser.press("Make the gathering")
    organiser.arrives_at("/g/*")
    link = organiser.shown_link()
    for guest, animal in zip(guests, ("Fox", "Cat"), strict=True):
        guest.follow(link)
        guest.press(animal)
    organiser.menu("Play too")
    organiser.press("Duck")
    expect(organiser.page.locator(".next-step h2")).to_have_text("Players: 3")
    organiser.tap(".next-step .go")
    for device in players:
        device.arrives_at("/t/*")
    seated = sorted(
        players, key=lambda device: [seat["yours"] for seat in device.snapshot()["seats"]], reverse=True
    )
    play_to_the_end(*seated)
    organiser.press("Back to the gathering")
    expect(organiser.page.locator(".next-step .go")).to_have_text("Start round 2")


def test_with_the_server_stopped_local_games_go_on_and_a_shared_one_waits_and_picks_up(devices, pond):
    host, guest = devices(), devices().without_python()
    host.context.add_init_script(COUNT_BADGES)
    host.sit_down("pifrog", [HUMAN, OPEN], position=NEARLY_WON)
    shared = host.address
    join(guest, host)
    pond.server.stop()
    try:
        host.follow(pond.host.url)
        expect(host.page.locator(".saved")).to_contain_text("Waiting for the connection…")
        host.sit_down("pifrog", [HUMAN, HUMAN], position=NEARLY_WON)
        host.play("d2-d3 a7-a6 d3xd4")
        expect(host.page.locator("#ending")).to_be_visible()
        host.visit(shared)
        expect(host.page.locator("#problem")).to_contain_text("This game will go on by itself.")
        expect(guest.page.locator("#offline")).to_be_visible()
    finally:
        pond.server.start()
    host.at_rest()
    host.play("d2-d3")
    guest.at_rest(2)

    host.page.clock.install()
    host.visit("/pond")
    assert (host.page.title(), host.page.evaluate("badge")) == ("My pond · Frogpond", 0)
    guest.play("a7-a6")
    host.page.clock.fast_forward(60_000)
    expect(host.page).to_have_title("Your turn · My pond · Frogpond")
    assert host.page.evaluate("badge") == 1


@pytest.mark.long
def test_a_site_that_gains_a_server_keeps_its_games_and_says_if_the_server_will_not_have_it(
    devices, pond, site_folder, tmp_path
):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    with StaticHost(folder) as other:
        device = devices(other.url)
        device.sit_down("pifrog", [HUMAN, HUMAN], position=NEARLY_WON)
        device.play("d2-d3")
        rebuild(site_folder, folder, pond.origin)
        device.follow(device.page.url)
        device.play("a7-a6")
        assert device.asked == []
        device.visit("/new/frogiz")
        device.press("A friend, by link")
        expect(device.page.locator("#toast")).to_contain_text("The server does not accept this site")
    assert "give its address as --site" in pond.server.output


def test_a_link_is_pasted_into_the_home_screen_app(devices):
    host, guest = devices().without_python(), devices().without_python()
    host.visit("/new/pifrog")
    host.press("A friend, by link")
    link = host.shown_link()
    guest.context.add_init_script("navigator.standalone = true")
    guest.visit("/")
    guest.press("Paste a link")
    field = guest.page.get_by_label("Copy the link")
    field.fill("https://example.org/#/t/another")
    guest.press("Open")
    expect(guest.page.locator("dialog .problem-line")).to_contain_text(
        "not a link to a game of this Frogpond"
    )
    field.fill(f"Play with me! ({link.replace('#', '?utm_source=chat#')}).")
    guest.press("Open")
    guest.press("Fox")
    expect(host.page.locator(".presence.here")).to_be_visible()
