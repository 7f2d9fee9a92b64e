"""A club night, in real browsers."""

import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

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


def test_five_browsers_go_from_the_link_to_final_standings_with_a_bye_a_latecomer_and_a_leaver(devices):
    organiser = devices((1440, 900))
    organiser.visit("/new/pifrog")
    organiser.press("A club or a class")
    organiser.arrives_at("/new/pifrog/gathering")
    organiser.page.get_by_label("The gathering's name").fill("<b>Tuesday</b>")
    organiser.tap("summary")
    organiser.tap("#house-rules .toggle >> nth=-1")
    organiser.double_tap("#start .button")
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


def test_a_child_who_has_lost_the_cookie_gets_their_seat_back_and_sees_no_standings(devices):
    organiser, child = devices(), devices()
    club = Class(organiser, 4, "frogiz", hide_standings=True, table_size=2)
    club.play(2, unfinished=2)
    club.show()
    arrive(child, f"/g/{club.id}", "Mia", "Duck")
    expect(child.page.locator(".standings")).to_have_count(0)
    organiser.press("Was here before")
    organiser.tap("dialog .player >> nth=0")
    child.arrives_at("/t/*")
    assert [seat["name"] for seat in child.snapshot()["seats"] if seat["yours"]] == ["Mia"]
    organiser.press("End the round")
    organiser.press("End the round")
    expect(child.page.locator("#ending")).to_contain_text("The organiser has ended this game.")
    club.show("/projector")
    expect(organiser.page.locator(".live-board")).to_have_count(2)
    expect(organiser.page.locator("#standings")).to_be_hidden()


@pytest.mark.parametrize("screen", ["", "/projector"], ids=["organiser", "projector"])
def test_news_that_changes_nothing_replaces_nothing_under_a_finger(device, screen):
    club, page, held = Class(device, 7), device.page, []
    club.play(2, unfinished=2)
    page.route(f"**{club.path}", lambda route: held.append(route), times=1)
    with page.expect_request(f"**{club.path}"):
        club.show(screen)
    while not held:
        page.wait_for_timeout(10)
    expect(page.locator(".standings")).to_be_visible()
    drawn = page.evaluate_handle("[...document.querySelectorAll('.pairing, .standings')]")
    # The page asks again only once it has used the answer.
    with page.expect_request(f"**{club.path}"):
        held[0].continue_()
    assert drawn.evaluate("(all) => all.filter((each) => !each.isConnected).length") == 0
