"""A club night, in real browsers."""

import csv
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device_keys import forget_device, lose_cookies
from tests.browser.gathering_scenes import Class


def arrive(device, link, name, animal):
    device.visit(link)
    device.page.get_by_label("Your name").fill(name)
    device.double_tap(device.page.get_by_role("button", name=animal))
    expect(device.page.locator("#own h2")).to_contain_text(name or animal)


def at_tables(players, earlier="none"):
    """Once these have all been sent to a table other than `earlier`: who sits at each table, by seat."""
    tables = {}
    for name, device in players.items():
        device.page.wait_for_url(re.compile(f"/t/(?!{earlier})"), wait_until="commit")
        device.ready()
        seat = next(number for number, each in enumerate(device.snapshot()["seats"]) if each["yours"])
        tables.setdefault(device.table_id, {})[seat] = name
    return [(seats[0], seats[1]) for seats in tables.values()]


def resign(device):
    device.menu("Resign")
    device.tap("dialog .stack .button >> nth=0")


@pytest.mark.long
def test_five_browsers_go_from_the_link_to_final_standings_with_a_bye_a_latecomer_and_a_leaver(devices):
    organiser = devices((1440, 900))
    organiser.visit("/new/pifrog")
    organiser.press("A club or a class")
    organiser.arrives_at("/new/pifrog/gathering")
    organiser.page.get_by_label("The gathering's name").fill("<b>Tuesday</b>")
    organiser.tap(organiser.page.locator(".option", has_text=re.compile("^One$")))
    organiser.tap("summary")
    organiser.tap("#house-rules .toggle >> nth=-1")
    organiser.double_tap(".button.start")
    organiser.arrives_at("/g/*")
    link = organiser.page.get_by_label("Link", exact=True).input_value()
    expect(organiser.page.locator("h1")).to_have_text("<b>Tuesday</b>")
    projector = organiser.new_tab()
    projector.visit(f"{link}/projector")

    players = {name: devices() for name in ("Ada", "Ben", "=Cy")}
    for name, device in players.items():
        arrive(device, link, name, "Fox")
    expect(projector.page.locator(".faces .player")).to_have_count(3)
    expect(organiser.page.locator(".next-step h2")).to_have_text("Players: 3")
    organiser.double_tap(".next-step .go")

    shown = organiser.page.locator(".bye").inner_text()
    [resting] = [name for name in players if name in shown]
    expect(players[resting].page.locator("#own")).to_contain_text("You have a rest this round.")
    [(winner, loser)] = at_tables({name: each for name, each in players.items() if name != resting})
    first_table = players[winner].table_id
    players[winner].at_rest()
    players[winner].play("d1-d2")
    expect(projector.page.locator(".mini-board .last")).to_have_count(2)
    # Back must not bounce forward again, and the way to the table stays on show.
    players[loser].page.go_back()
    expect(players[loser].page.locator("#own")).to_contain_text("Your game is on!")
    players[loser].press("Go to your table")
    players[loser].arrives_at("/t/*")

    # Whoever rests watches the game, and is fetched from there when the next round starts.
    players[resting].tap("#round summary")
    players[resting].tap(".pairing")
    players[resting].arrives_at("/t/*")

    late = players["Cat"] = devices()
    arrive(late, link, "", "Cat")
    expect(late.page.locator("#own")).to_contain_text("The organiser will let you in soon.")
    organiser.press("Let in")
    resign(players[loser])
    # The loser looks at the board, and so stays until the next round. The winner is brought back.
    players[loser].page.locator("#ending").wait_for()
    players[loser].tap(".ending-close")
    players[winner].arrives_at("/g/*")
    assert players[loser].address.startswith("/t/")
    organiser.press("Start round 2")

    second = at_tables(players, first_table)
    assert {winner, loser} not in map(set, second)
    (leaver, forfeit_winner), (quitter, last_winner) = second
    players[leaver].page.close()
    organiser.tap(organiser.page.locator(".standings .player", has_text=leaver))
    organiser.press("Take them out")
    organiser.press("Yes, leaving")
    expect(players[forfeit_winner].page.locator("#ending-title")).to_contain_text(forfeit_winner)
    resign(players[quitter])
    organiser.press("Finish")

    points = {name: [winner, resting, forfeit_winner, last_winner].count(name) for name in players}
    with organiser.page.expect_download() as download:
        organiser.press("Standings as CSV")
    assert Path(download.value.path()).read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines()))
    assert {row["name"]: int(row["points"]) for row in rows} == {
        name.replace("=", "'="): each for name, each in points.items()
    }
    with organiser.page.expect_download() as download:
        organiser.press("All finished games")
    assert download.value.suggested_filename == "games.pgn"
    assert Path(download.value.path()).read_text("utf-8").count("[Event") == 3
    for device in (projector, *(each for name, each in players.items() if name != leaver)):
        expect(device.page.locator(".standings .points")).to_have_text([row["points"] for row in rows])
        expect(device.page.locator(".standings")).to_be_visible()
    organiser.press("Home")
    expect(organiser.page.locator("#gatherings li")).to_have_count(1)


@pytest.mark.long
def test_a_round_of_two_games_goes_on_though_the_organiser_and_a_player_lose_their_keys(devices):
    organiser = devices()
    organiser.visit("/new/pifrog/gathering")
    two = organiser.page.get_by_label("Two, one with each side")
    for variant, checked in (1, False), (0, True):
        organiser.tap(f".wrapping .option >> nth={variant}")
        expect(two).to_be_checked(checked=checked)
    organiser.press("Make the gathering")
    organiser.arrives_at("/g/*")
    link = organiser.page.get_by_label("Link", exact=True).input_value()
    with organiser.page.expect_download() as download:
        organiser.press("Save it as a file")
    private_link = Path(download.value.path()).read_text("utf-8").split()[-1]
    expect(organiser.page.locator("#keep-link")).to_be_hidden()
    players = {name: devices() for name in ("Ada", "Ben")}
    for name, device in players.items():
        arrive(device, link, name, "Fox")

    lose_cookies(organiser)
    organiser.reload()
    organiser.press("Start round 1")
    [(pigs, frogs)] = at_tables(players)
    forget_device(organiser)
    organiser.reload()
    expect(organiser.page.locator("#organiser")).to_be_hidden()
    organiser.visit(private_link)

    child, first_table = players[pigs], players[pigs].table_id
    lose_cookies(child)
    child.reload()
    assert child.snapshot()["seats"][0]["yours"]
    forget_device(child)
    child.reload()
    child.press("Take a seat")
    expect(child.page.locator("dialog")).to_contain_text("Open the gathering's link again")
    child.visit(link)
    child.tap(child.page.locator("#own .tile", has_text=pigs))
    organiser.press("Was here before")
    organiser.tap(organiser.page.locator("dialog .player", has_text=frogs))
    expect(organiser.page.locator("dialog")).to_contain_text("is here now")
    organiser.press("No")
    organiser.press("Let in")
    # How long a device must be silent to be away is not waited for here.
    lost = [*players].index(pigs)
    show_with(organiser, away=[lost], likely_returns=[{"newcomer": 2, "players": [lost]}])
    organiser.tap("#returns .go")
    assert at_tables(players) == [(pigs, frogs)]
    resign(child)
    assert at_tables(players, first_table) == [(frogs, pigs)]


def show_with(device, **fields):
    """Open its gathering afresh, with these fields in all that the socket brings."""

    def connect(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket.send(json.dumps(json.loads(text) | fields)))

    device.page.route_web_socket("**/api/gatherings/*/live", connect)
    device.reload()


def test_a_child_on_a_new_device_gets_their_seat_back_shares_a_win_and_sees_no_standings(devices):
    organiser, child = devices(), devices()
    club = Class(organiser, 4, "frogiz", hide_standings=True, table_size=2)
    club.play(2, unfinished=2)
    club.show()
    arrive(child, f"/g/{club.id}", "Mia", "Duck")
    expect(child.page.locator(".standings")).to_have_count(0)
    show_with(organiser, away=[0])
    organiser.press("Was here before")
    expect(organiser.page.locator('dialog h3:text-is("Away") + .faces .player')).to_have_count(1)
    organiser.tap("dialog .player >> nth=0")
    child.arrives_at("/t/*")
    assert [seat["name"] for seat in child.snapshot()["seats"] if seat["yours"]] == ["Mia"]
    organiser.press("End the round")
    organiser.press("End the round")
    expect(child.page.locator("#ending")).to_contain_text("The organiser set this result.")
    child.tap("#ending-title")
    organiser.tap(organiser.page.locator(".pairing", has_text="Mia"))
    organiser.press("A shared win")
    for seat in range(2):
        organiser.tap(f"dialog .toggle >> nth={seat}")
    organiser.press("Set this result")
    expect(child.page.locator("#ending-title")).to_contain_text("win together!")
    club.show("/projector")
    expect(organiser.page.locator(".live-board")).to_have_count(2)
    expect(organiser.page.locator("#standings")).to_be_hidden()


@pytest.mark.parametrize("screen", ["", "/projector"], ids=["organiser", "projector"])
@pytest.mark.long("organiser")
def test_news_that_changes_nothing_replaces_nothing_under_a_finger(device, screen):
    club, page = Class(device, 7), device.page
    club.play(2, unfinished=2)
    club.show(screen)
    expect(page.locator(".standings")).to_be_visible()
    drawn = page.evaluate_handle("[...document.querySelectorAll('.pairing, .standings')]")
    device.context.set_offline(True)
    expect(page.locator("#offline")).not_to_be_empty()
    device.context.set_offline(False)
    expect(page.locator("#offline")).to_be_empty()
    assert drawn.evaluate("(all) => all.filter((each) => !each.isConnected).length") == 0


def test_news_takes_away_neither_the_focus_nor_typed_text_nor_a_tap_in_progress(devices):
    organiser, child = devices(), devices()
    path = (
        "/api/gatherings/"
        + organiser.context.request.post("/api/gatherings", data={"game": "pifrog"}).json()["id"]
    )
    address = path.replace("/api/gatherings", "/g")
    guests = devices().context.request

    def someone_joins(name, watcher, count):
        guests.post(f"{path}/join", data={"name": name}, headers={"Authorization": f"Bearer {name * 32}"})
        expect(watcher.page.locator("#players summary")).to_have_text(f"Players: {count}")

    child.visit(address)
    field = child.page.get_by_label("Your name")
    field.press_sequentially("No")
    someone_joins("A", child, 1)
    child.page.keyboard.type("a")
    expect(field).to_be_focused()
    expect(field).to_have_value("Noa")

    someone_joins("B", child, 2)
    organiser.visit(address)
    organiser.page.get_by_label("Link", exact=True).wait_for()
    start = organiser.page.get_by_role("button", name="Start round 1")
    organiser.page.mouse.move(*organiser.aim(start))
    organiser.page.mouse.down()
    someone_joins("C", organiser, 3)
    expect(start).to_be_focused()
    organiser.page.mouse.up()
    expect(organiser.page.get_by_role("button", name="End the round")).to_be_focused()

    organiser.tap(".pairing")
    organiser.press("Look at the table")
    organiser.arrives_at("/t/*")
    organiser.press("Back to the gathering")
    organiser.arrives_at(address)
