"""Variations and comments on the analysis board, and files of several games."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from frogpond import frogiz, records
from frogpond.pifrog import pgn
from tests.browser import looks
from tests.browser.device import square

WORDS = 'שלום {"a"} \\ <b>\n100% & #1'
CLUB = "".join(
    f'[Event "Club"] [Date "2026.12.29"] [Round "{number}"] [Pigs "<i>Mia"] [Frogs "level3"]\n{moves} 1-0\n'
    for number, moves in enumerate(["d1-d3", *["d1-d2"] * 58, "e1-e2 {Why not} (a1-a2 +=) e7-e6"], 1)
)


def choose_file(device, path):
    device.press("Open a game")
    with device.page.expect_file_chooser() as chooser:
        device.press("Choose a saved game")
    chooser.value.set_files(path)


def save(device, path, *buttons):
    with device.page.expect_download() as download:
        device.menu("Save as text (PGN)", *buttons)
    download.value.save_as(path)
    device.press("Close")
    return path.read_text("utf-8")


def test_a_tree_is_grown_and_survives_a_reload_a_side_trip_and_a_file(device, tmp_path):
    page = device.page
    main, current = page.locator(".move-tree > .move"), page.locator(".move-tree [aria-current]")
    device.visit("/analysis?moves=d1-d2+d7-d6+d2-d3#1")
    device.at_rest(1)
    device.play("a7-a6 a1-a2")
    device.press("Moves and variations")
    expect(main).to_have_text(["1. d1-d2", "d7-d6", "2. d2-d3"])
    device.press("Comment")
    page.get_by_role("textbox").fill(WORDS + "!" * 2000)
    assert looks.violations(device) == []
    device.press("Done")
    device.press("Promote this variation")
    expect(main).to_have_text(["1. d1-d2", "a7-a6", "2. a1-a2"])

    current.press("ArrowDown")
    expect(current).to_have_text("1… d7-d6 (variation)")
    expect(page.locator(square("d6"))).to_have_accessible_name("d6: frog facing south")
    expect(current).to_be_focused()
    page.keyboard.press("Delete")
    expect(page.locator(".variation")).to_have_count(0)
    device.press("Undo the last change")
    assert looks.violations(device) == []

    device.menu("Rules")
    device.press("Back")
    device.arrives_at("/analysis*/*/pigs/0#tree=*")
    device.reload()
    expect(current).to_have_text("1… d7-d6 (variation)")
    text = save(device, tmp_path / "tree.pgn", "Save the file")
    assert pgn.loads(text).end().comment == WORDS + "!" * 2000
    assert "1. d1-d2 a7-a6 (1... d7-d6 2. d2-d3) 2. a1-a2" in text

    device.menu("Starting position")
    expect(main).to_have_count(0)
    choose_file(device, tmp_path / "tree.pgn")
    expect(main).to_have_count(3)
    assert save(device, tmp_path / "again.pgn", "Save the file") == text
    device.menu("Starting position")
    expect(main).to_have_count(0)
    device.menu("Earlier analysis")
    expect(main).to_have_count(3)


@pytest.mark.both_backends
@pytest.mark.long
def test_a_game_is_picked_from_a_file_and_its_replay_says_who_played_and_when(device, tmp_path):
    page, games = device.page, device.page.locator(".game-picker button")
    (tmp_path / "club.pgn").write_text(CLUB.replace("Club", "מועדון"), "cp1255")
    device.visit("/")
    choose_file(device, tmp_path / "club.pgn")
    expect(games).to_have_count(50)
    device.tap(games.first)
    expect(page.locator("dialog .problem-line")).to_contain_text("a step is one square")
    assert looks.violations(device) == []
    page.get_by_role("searchbox").fill("round 60")
    expect(games).to_have_count(1)
    device.tap(games)
    expect(page.locator(".move-tree p")).to_have_text("Why not")
    expect(page.locator(".variation")).to_contain_text("1. a1-a2 +=")
    device.menu("Replay or continue the main line")
    device.arrives_at("/t/*/replay")
    expect(page.locator("#status")).to_contain_text("Dec 29, 2026")
    expect(page.locator(".badge-name")).to_contain_text(["<i>Mia", "Newt"])
    saved = pgn.loads(save(device, tmp_path / "one.pgn"))
    assert (saved.tags["Pigs"], saved.tags["Round"]) == ("<i>Mia", "60")
    assert saved.tags["Event"] == "מועדון"

    device.menu("Analysis board")
    expect(page.locator("#status")).to_have_text("Analysis board")
    analysed = pgn.loads(save(device, tmp_path / "two.pgn", "Save the file"))
    assert (analysed.tags, analysed.ending) == (saved.tags, saved.ending)
    choose_file(device, tmp_path / "club.pgn")
    device.press("Show more")
    device.tap(games.last)
    expect(page.locator(".move-tree p")).to_have_text("Why not")


def test_the_board_sends_on_a_file_that_is_not_for_it(device, tmp_path):
    (tmp_path / "cards.json").write_text(records.dumps(frogiz.new_game(seed=1).resign(0)))
    device.visit("/analysis")
    choose_file(device, Path(__file__).parents[1] / "static_site" / "format_1" / "backup.json")
    expect(device.page.get_by_role("heading", name="The file is added")).to_be_visible()
    device.visit("/analysis")
    choose_file(device, tmp_path / "cards.json")
    device.arrives_at("/t/*/replay")
