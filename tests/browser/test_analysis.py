"""Getting better: replay, review, the analysis board and puzzles."""

import re

import pytest
from playwright.sync_api import expect

from frogpond import frogiz, records
from frogpond.pifrog.coach.puzzles import collection
from tests.browser.device import HUMAN, square, taps_for
from tests.browser.players import labels
from tests.browser.scenes import MIDDLE_GAME
from tests.coach.games import SHORT_GAME, UP_TO_THE_JUMP
from tests.rules.helpers import deck


def enter(device, action):
    for selector in taps_for(action):
        device.tap(selector)


def open_file(device, path):
    device.visit("/")
    device.press("Open a game")
    with device.page.expect_file_chooser() as chooser:
        device.press("Choose a saved game")
    chooser.value.set_files(path)


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_a_game_is_played_reviewed_retried_saved_and_opened_again(device, tmp_path):
    page = device.page
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    *earlier, last = SHORT_GAME.split()
    device.play_unseen(" ".join(earlier))
    device.play(last)
    device.press("Review")
    prompt = page.locator("#prompt")
    expect(prompt).to_have_text("The game turned against the pigs at move 7.")
    device.press("Next turning point")
    expect(prompt).to_have_text("Oops, Duck! This lets the frog on a5 jump the pig on a4.")
    expect(page.locator(".graph .fault-mark").first).to_be_visible()
    expect(page.locator(".arrows .played")).to_have_attribute("data-action", "a3-a4")
    better = page.locator(".arrows .best").get_attribute("data-action")

    device.press("Show why")
    expect(page.locator(square("a3"))).to_have_accessible_name("a3: frog facing south")
    device.press("Try again from here")
    expect(prompt).to_have_text("Find a better move.")
    enter(device, "a3-a4")
    expect(prompt).to_contain_text("Try another move.")
    enter(device, better)
    expect(prompt).to_have_text("Yes, that is better!")
    expect(page.get_by_role("button", name="Play on against the computer")).to_be_visible()

    page.keyboard.press("Tab")
    page.get_by_role("slider").press("End")
    expect(prompt).to_have_text("Rabbit wins!")
    end = [label for label in labels(device) if "facing" in label]
    with page.expect_download() as download:
        device.menu("Save the record")
    download.value.save_as(tmp_path / "game.json")
    first_address = device.address.partition("?")[0]
    open_file(device, tmp_path / "game.json")
    device.arrives_at("/t/*/replay")
    assert device.address != first_address
    device.at_rest()
    page.keyboard.press("End")
    device.at_rest(32)
    assert [label for label in labels(device) if "facing" in label] == end


def test_a_frogiz_replay_plays_itself_for_anyone_and_shows_the_face_down_cards(devices, tmp_path):
    owner, friend = devices(), devices()
    state = frogiz.new_game(row=[1, 2], decks=[deck("can 7 shoe 1 8")])
    for action in ["draw", "place:1", "discard", "draw", "discard"]:
        state = state.play(action)
    (tmp_path / "game.json").write_text(records.dumps(state), "utf-16")
    open_file(owner, tmp_path / "game.json")
    owner.arrives_at("/t/*/replay")
    owner.at_rest()
    owner.menu("Share")
    friend.page.goto(owner.page.get_by_role("textbox", name="Link").input_value())
    friend.at_rest()
    slot = friend.page.locator('[data-seat="1"] [data-slot="2"]')
    expect(slot).to_have_accessible_name("Slot 2: face down")
    friend.press("Show the face-down cards")
    expect(slot).to_have_accessible_name("Slot 2: face down, hiding an old shoe")
    friend.press("Play by itself")
    expect(friend.page.locator("#prompt")).to_have_text("Duck wins!")


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_a_damaged_file_is_explained_where_it_was_chosen(device, tmp_path):
    (tmp_path / "moves.txt").write_text("1. d1-d2 <b>d7</b>")
    open_file(device, tmp_path / "moves.txt")
    expect(device.page.locator(".problem-line")).to_contain_text(
        "Line 1, '1. d1-d2 <b>d7</b>': move 1 (action 2), '<b>d7</b>', cannot be"
    )


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_the_analysis_board_moves_both_sides_and_its_address_keeps_the_game(device):
    page = device.page
    device.visit(f"/analysis?position={MIDDLE_GAME}")
    device.at_rest()
    device.play("e2-e3 f5-e4")
    expect(page.locator(".line")).to_have_count(3)
    best = page.locator(".line strong").first.text_content()
    device.tap(".line >> nth=0")
    device.at_rest(3)
    device.press("One move back")
    device.arrives_at(f"/analysis?position={MIDDLE_GAME}&moves=e2-e3+f5-e4+{best}#2")
    device.reload()
    device.at_rest(2)
    expect(page.locator(square("e4"))).to_have_accessible_name("e4: frog facing south-west")
    device.tap(square("e4"))
    expect(page.locator(".complaint")).to_contain_text("the pigs are to move")

    device.press("Play on against the computer")
    device.tap('[data-bot="level3"]')
    device.arrives_at("/t/*")
    table = device.my_turn()
    assert (table["seats"][1]["bot"], table["view"]["pieces"][1]["e4"]) == ("level3", "sw")


def test_a_position_can_be_set_up_or_typed(device):
    page = device.page
    device.visit("/analysis")
    device.at_rest()
    device.press("Set up a position")
    for name in ("d4", "d4"):
        device.tap(f".editor {square(name)}")
    expect(page.locator("#toast")).to_have_text("This side has at most 7 pieces.")
    device.press("Empty the board")
    for tool, names in [("0", "a1 b1 d3"), ("1", "a7 g7 d4 d4")]:
        device.tap(f'.palette [value="{tool}"] >> nth=0')
        for name in names.split():
            device.tap(f".editor {square(name)}")
    device.press("Done")
    device.arrives_at("/analysis?position=a1n,b1n,d3n/a7s,d4sw,g7s/pigs/0")
    expect(page.locator(".line").first).to_have_accessible_name("d3xd4 The pigs win in 1")

    device.press("Open a game")
    page.locator("textarea").fill("Our game\n1. D7 \u2013 D6,  C1=NE")
    device.press("Open")
    expect(page.locator(square("c1"))).to_have_accessible_name("c1: pig facing north-east, puddle")


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.long("-0")
def test_a_puzzle_is_solved_and_remembered(device, side):
    page = device.page
    puzzle = next(each for each in collection().values() if (each.moves, each.side) == (2, side))
    device.visit(f"/puzzles/{puzzle.id}")
    device.at_rest()
    enter(
        device, next(text for text in map(str, puzzle.start().legal_actions()) if text != puzzle.solution[0])
    )
    expect(page.locator("#prompt")).to_have_text("Not quite. Watch what happens.")
    expect(page.locator(".complaint")).to_contain_text("Try another move.")
    enter(device, puzzle.solution[0])
    expect(page.locator("#prompt")).to_have_text("Good! Now win with one move.")
    device.press("Hint")
    device.tap(":has(> .pointer)")
    expect(page.locator("#prompt")).to_have_text("Solved!")
    device.visit("/puzzles")
    expect(page.locator("#rating strong")).to_have_text(re.compile(r"^[5-9]\d0$"))
    device.tap(".puzzle-group summary")
    expect(page.locator(".puzzle-group .solved")).to_have_attribute(
        "href", device.href(f"/puzzles/{puzzle.id}")
    )


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_the_puzzle_of_the_day_follows_the_date(device):
    found = []
    for moment in ("2027-03-01T08:00", "2027-03-01T20:00", "2027-03-02T08:00"):
        device.page.clock.set_fixed_time(moment)
        device.visit("/puzzles")
        device.page.locator("#daily").wait_for()
        found.append(device.page.locator("#daily").get_attribute("href"))
    assert found[0] == found[1] != found[2]


def test_a_review_is_saved_as_text_and_its_mistakes_become_the_players_puzzles(device):
    page = device.page
    device.sit_down("pifrog", [HUMAN | {"player": "mia1"}, HUMAN], setup="forward")
    device.play_unseen(UP_TO_THE_JUMP)
    device.command_unseen("resign")
    device.visit(f"{device.address}/replay?review")
    page.locator(".accuracy").wait_for()
    with page.expect_download() as download:
        device.menu("Save the review as text")
    assert "7. a3-a4? {This lets the frog on a5" in " ".join(download.value.path().read_text().split())
    device.visit("/puzzles")
    expect(page.locator("#mistakes small")).to_have_text("1")
    device.tap("#mistakes")
    expect(page.locator("#prompt")).to_contain_text("a3-a4")
    enter(device, "a3-a4")
    expect(page.locator(".complaint")).to_contain_text("This lets the frog on a5 jump the pig on a4.")
    device.press("Hint")
    device.tap(":has(> .pointer)")
    expect(page.locator("#prompt")).to_have_text("Solved!")
    device.visit("/puzzles")
    expect(page.locator("#daily")).to_be_visible()
    expect(page.locator("#mistakes")).to_have_count(0)


def test_a_chapter_leads_through_its_pages_to_its_positions_and_keeps_its_place(device):
    page = device.page
    device.visit("/course/forks")
    device.press("One move on")
    expect(page.locator(".arrows .best")).to_have_count(2)
    device.arrives_at("/course/forks#1")
    device.reload()
    expect(page.locator("#prompt")).to_contain_text("One move has made two threats.")
    device.press("Try it")
    device.arrives_at("/course/forks/1")
    device.at_rest()
    enter(device, "e4-d3")
    device.at_rest(2)
    enter(device, "e6xe4")
    device.press("Next position")
    device.arrives_at("/course/forks/2")
    device.press("All chapters")
    expect(page.get_by_label("Positions solved: 1 of 3")).to_have_count(1)


def test_the_explorer_shows_the_engines_games_of_the_chosen_preset(device):
    page = device.page
    device.visit("/analysis")
    device.at_rest()
    device.menu("Which game?", "The even game")
    expect(page.locator(square("b2"))).to_have_accessible_name("b2: pig facing north, puddle")
    device.tap("#menu")
    device.tap("dialog .toggle")
    expect(page.locator(".openings p")).to_contain_text("games of the engine against itself")
    device.tap(".openings button >> nth=0")
    expect(page.locator(square("a2"))).to_have_accessible_name("a2: pig facing north")
    expect(page.locator(".openings button").first).to_have_accessible_name(re.compile("^[a-g][67]"))
