"""Frogiz in a classroom: a counting lesson, the odds at a table, and an experiment."""

import csv
import random
import re
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.gathering_scenes import Class
from tests.long_runs import short_or_long

OUTCOMES = ["found", "missed", "shown"]
READ_TABLE = """(rows) => rows.map((row) =>
    [...row.querySelectorAll("td > span")].map((count) => Number(count.lastChild.textContent)))"""


def test_the_teachers_table_is_a_tally_of_two_rounds_and_nobody_else_can_fetch_it(device):
    children = short_or_long(8, 24)
    club = Class(device, children, "frogiz", lesson="look", options={"row": short_or_long(2, 3)})
    chance, tally = random.Random(1), Counter()
    club.show()
    for number in range(2):
        for board in club.command("start_round", round=number)["round"]["boards"]:
            tally += club.count(board, chance)
    expected = [[tally[child, n, how] for n in "12345678" for how in OUTCOMES] for child in range(children)]
    device.wait_until(
        f"(rows) => `${{({READ_TABLE})([...document.querySelectorAll('.tries tbody tr')])}}` === `${{rows}}`",
        expected,
    )
    expect(device.page.locator(".standings")).to_have_count(0)
    with device.page.expect_download() as download:
        device.press("This table as CSV")
    _, *rows = csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert [list(map(int, row[3:])) for row in rows] == expected

    for token in (club.tokens[0], "s" * len(club.tokens[0])):
        headers = {"Authorization": f"Bearer {token}"}
        assert device.context.request.get(club.path, headers=headers).json()["lesson"] is None
        assert device.context.request.get(f"{club.path}/lesson.csv", headers=headers).status == 403


def play_a_number(device, slip):
    """Play on until a number has a place, and tap it there, after a wrong slot if `slip`. Returns it."""
    while True:
        seen = device.my_turn()
        hand, legal = seen["view"]["hand"], seen["legal_actions"]
        if hand and f"place:{hand}" in legal and seen["view"]["rows"][seen["to_move"]].count(None) > 1:
            break
        device.act_unseen(legal[0], seen["version"])
    row = seen["view"]["rows"][seen["to_move"]]
    if slip:
        wrong = next(slot for slot, card in enumerate(row, 1) if card is None and str(slot) != hand)
        device.tap(f'.nearest [data-slot="{wrong}"]')
    device.play(f"place:{hand}")
    return seen["to_move"], hand


@pytest.mark.parametrize("lesson", ["look", None])
def test_two_children_share_a_tablet_and_their_taps_leave_it_only_in_a_lesson(devices, lesson):
    club, tablet, sent = Class(devices(), 0, "frogiz", lesson=lesson), devices(), []
    tablet.page.on("request", lambda asked: "/tries" in asked.url and sent.append(asked))
    tablet.visit(f"/g/{club.id}")
    expect(tablet.page.locator("#lesson-notice")).to_have_count(1 if lesson else 0)
    tablet.press("Fox")
    tablet.press("Someone else plays here too")
    tablet.press("Cat")
    expect(tablet.page.locator("#own h2")).to_have_text(re.compile("Fox.* and .*Cat"))
    if lesson:
        club.command("set_task", player=1, length=6)
    [board] = club.command("start_round", round=0)["round"]["boards"]
    tablet.arrives_at("/t/*")
    rows = tablet.snapshot()["view"]["rows"]
    assert [len(rows[board["players"].index(child)]) for child in (0, 1)] == [8, 6 if lesson else 8]

    expected = [[[0] * 3 for _ in range(8)] for _ in range(2)]
    for slip in (True, False):
        seat, number = play_a_number(tablet, slip)
        expected[board["players"][seat]][int(number) - 1][slip] += 1
    assert len(sent) == (2 if lesson else 0)
    if lesson:
        assert sent[-1].response().ok
        assert [each["tries"] for each in club.command("keep_link")["lesson"]["pupils"]] == expected


def test_the_odds_are_off_until_asked_for_and_then_light_the_useful_cards(device):
    scenes.frogiz(device)
    expect(device.page.locator(".odds-button")).to_have_count(0)
    scenes.odds(device)
    view = device.snapshot()["view"]
    useful = sum(view["drawable"].get(card, 0) for card in view["useful"][0])
    expect(device.page.locator("dialog h2")).to_have_text(f"{useful} of {sum(view['drawable'].values())}")
    expect(device.page.locator(".unseen-cards .fits .card")).to_have_count(useful)


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "de", "he", "it"])
@pytest.mark.parametrize("game", ["frogiz", "pifrog"])
def test_the_rules_print_on_one_page(devices, game, language):
    device = devices(locale=language)
    device.visit(f"/rules/{game}")
    for paper in ("A4", "Letter"):
        assert b"/Count 1\n" in device.page.pdf(format=paper).replace(b">>", b"\n")
