"""Challenges and the suggested opponent, as a child meets them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.challenge_scenes import store
from tests.browser.device import HUMAN, bot, square, taps_for
from tests.browser.test_access import press
from tests.browser.test_speech import SAFARI, SYNTHESIS


def stored(device, key):
    return json.loads(device.page.evaluate("(key) => localStorage.getItem(key)", f"frogpond:{key}") or "null")


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_a_challenge_is_spoken_survives_a_mistake_and_keeps_its_best_stars(device):
    page = device.page
    page.add_init_script(f"window.voices = {json.dumps(SAFARI)}; {SYNTHESIS}")
    store(device, challenges=["damaged"])
    device.visit("/new/pifrog")
    device.press("Challenges")
    device.arrives_at("/challenges/pifrog")
    device.tap('a[href$="/stop-short"]')
    device.arrives_at("/challenges/pifrog/stop-short")
    assert "Jump over every pig with a star." in page.evaluate("heard.at(-1)[1]")

    for selector in taps_for("d6xd4xd2"):
        device.tap(selector)
    expect(page.locator("#prompt")).to_have_text("Oops, caught! Try another way.")
    expect(page.locator(square("c2"))).to_have_accessible_name("c2: pig facing east. Danger")
    device.play("d6xd4 d4=sw d4-c3 c3=e")
    device.arrives_at("/challenges/pifrog/stop-short#d6xd4,d4=sw,d4-c3,c3=e")
    device.visit("/")
    page.go_back()
    device.at_rest(4)
    device.play("c3xe3")
    expect(page.locator("#ending .earned")).to_have_accessible_name("Stars: 3 of 3")

    device.press("Next challenge")
    device.arrives_at("/challenges/pifrog/snout")
    device.visit("/challenges/pifrog/turn#d5=n,d5-d6")
    press(page, '[aria-label="Hint"]')
    expect(page.locator(square("d7"))).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#ending")).to_contain_text("Now try it without a hint.")
    assert stored(device, "challenges") == {"stop-short": 3, "turn": 2}
    press(page, "#ending button")
    for version, action in enumerate(["d5=n", "d5-d6", "d6-d7"], 1):
        for selector in taps_for(action):
            press(page, selector)
        device.at_rest(version)
    assert stored(device, "challenges") == {"stop-short": 3, "turn": 3}
    assert "Capture 5 pieces" not in str(page.evaluate("heard"))


def test_one_tap_starts_the_suggested_game_and_its_result_is_rated(device):
    lost = {"preset": "rulebook", "side": 0, "level": 1, "headStart": 2, "score": 0}
    plan = {"rules": {"setup": "forward"}, "match": False}
    store(
        device,
        ratedGames=[lost | {"at": at} for at in range(9)],
        **{"learned:pifrog": True, "plan:pifrog": plan},
    )
    device.visit("/new/pifrog")
    device.double_tap(".suggestion")
    device.arrives_at("/t/*")
    table = device.my_turn()
    assert (table["seats"][1]["bot"], table["view"]["options"]["home_to_win"]) == ("level1", [1, 3])
    while not table["outcome"]:
        moves = [action for action in table["legal_actions"] if "=" not in action]
        device.play_unseen(max(moves or table["legal_actions"], key=lambda action: action[1]))
        table = device.snapshot()
    device.page.wait_for_function("JSON.parse(localStorage['frogpond:ratedGames']).length === 10")
    score = {(0,): 1, (1,): 0, (): 0.5}[tuple(table["outcome"]["winners"])]
    assert stored(device, "ratedGames")[-1].items() >= (lost | {"headStart": 3, "score": score}).items()


def test_playing_on_from_a_position_is_not_rated(device):
    position = "a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"
    device.sit_down("pifrog", [HUMAN, bot("level1")], {"match": False}, position=position)
    device.play("d3xd4")
    device.aim("#ending .go")
    assert list(stored(device, "counts").values()) == [{"played:pifrog": 1, "won:pifrog": 1}]
    assert stored(device, "ratedGames") is None


def test_after_a_lost_game_a_better_matched_opponent_is_offered(device):
    seats = [HUMAN | {"player": "mia"}, bot("level4")]
    device.sit_down("pifrog", seats, {"match": False}, setup="forward")
    while not (table := device.my_turn())["outcome"]:
        device.play_unseen(min(table["legal_actions"], key=lambda action: "=" in action))
    assert table["outcome"]["winners"] == [1]
    lost = device.address
    device.tap("#ending .suggestion")
    device.wait_until("(lost) => location.pathname !== lost", lost)
    assert device.snapshot()["seats"][1]["bot"] == "level1"
