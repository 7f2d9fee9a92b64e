"""PiFroG on one device."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, PHONE_SIDEWAYS, TABLET
from tests.browser.device import HUMAN, bot, square
from tests.browser.players import play_on, reload_and_compare

DOUBLE_JUMP = "a1n,b1n,c5n,e3n,g2n/a7n,b6se,g7n/frogs/0"
ONE_CRUSH_WINS = "a1n,b1n,d3n/a7n,d4w,g7n/pigs/0"


def position(device):
    return device.snapshot()["view"]["position"]


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_a_whole_game_from_the_home_page_with_a_reload_in_the_middle(device):
    device.visit("/")
    device.tap('.cover[href$="pifrog"]')
    device.tap('[data-bot="level1"]')
    device.arrives_at("/t/*")
    device.at_rest()
    device.tap(square("c1"))
    device.tap('.dial [data-facing="ne"]')
    reload_and_compare(device)
    device.press("Ready")
    device.at_rest(14)
    assert position(device).startswith("a1n,b1n,c1ne,d1n,e1n,f1n,g1n/")
    play_on(device, 4)
    reload_and_compare(device)
    end = play_on(device)
    assert end["outcome"]["winners"] == [0]
    expect(device.page.locator("#ending-title")).to_have_text("Duck wins!")


@pytest.mark.parametrize("speed", ["instant", "fast"])
@pytest.mark.parametrize(
    ("start", "action", "after"),
    [
        (DOUBLE_JUMP, "b6xd4", "a1n,b1n,e3n,g2n/a7n,d4se,g7n/pigs/0"),
        (DOUBLE_JUMP, "b6xd4xf2", "a1n,b1n,g2n/a7n,f2se,g7n/pigs/0"),
        (DOUBLE_JUMP, "g7=sw", "a1n,b1n,c5n,e3n,g2n/a7n,b6se,g7sw/pigs/1"),
        (ONE_CRUSH_WINS, "a1-a2", "a2n,b1n,d3n/a7n,d4w,g7n/frogs/1"),
        (ONE_CRUSH_WINS, "d3xd4", "a1n,b1n,d4n/a7n,g7n/frogs/0"),
    ],
)
@pytest.mark.long("instant")
def test_every_kind_of_action_can_be_tapped(devices, speed, start, action, after):
    device = devices(PHONE, speed, has_touch=True)
    device.sit_down("pifrog", [HUMAN, HUMAN], position=start)
    device.play(action)
    assert position(device) == after
    assert device.page.locator(".piece").count() == after.count(",") + 2


def test_a_match_swaps_sides_keeps_the_score_and_crowns_a_true_pifrog(device):
    seats = [HUMAN | {"name": "Ada"}, HUMAN | {"name": "Ben"}]
    device.sit_down("pifrog", seats, position=ONE_CRUSH_WINS)
    device.play("d3xd4")
    expect(device.page.locator(".points")).to_have_text("1 : 0")
    with device.page.expect_navigation():
        device.press("Swap sides for game 2")
    expect(device.page.locator("#status")).to_have_text("Game 2 of 2")
    expect(device.page.locator('.side[data-side="pig"]')).to_contain_text("Ben")
    device.menu("Resign", "\u2068Ben\u2069 resigns")
    expect(device.page.locator(".standing")).to_contain_text("\u2068Ada\u2069 is a true PiFroG!")
    with device.page.expect_navigation():
        device.press("Play again")
    expect(device.page.locator("#status")).to_have_text("Game 1 of 2")


def test_undo_takes_back_the_computers_reply_too(device):
    device.sit_down("pifrog", [HUMAN, bot("level2")], setup="forward")
    start = position(device)
    device.play("d1-d2")
    version = device.my_turn()["version"]
    device.press("Undo")
    device.at_rest(version + 1)
    assert position(device) == start
    expect(device.page.locator(square("d1"))).to_have_accessible_name("d1: pig facing north, puddle")


def test_two_players_on_one_device_can_agree_a_draw(device):
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    device.menu("Offer a draw", "Yes, a draw")
    expect(device.page.locator("#ending-title")).to_have_text("It's a draw!")
    expect(device.page.locator(".points")).to_have_text("½ : ½")


def test_the_last_rotation_is_marked_and_a_nearing_draw_is_announced(device):
    device.sit_down("pifrog", [HUMAN, HUMAN], position="a1n,b1n,d3n/a7s,b7s,g7s/pigs/90")
    device.play("d3=e")
    expect(device.page.locator(".square.last")).to_have_attribute("data-square", "d3")
    expect(device.page.locator(".warning")).to_have_text("Moves left to capture, or it's a draw: 9")


def test_your_own_side_is_nearest(device):
    device.sit_down("pifrog", [bot("random"), HUMAN], setup="forward", first="frogs")
    top, bottom = (device.page.locator(square(name)).bounding_box()["y"] for name in ("d1", "d7"))
    assert top < bottom
    device.play("d7=sw")
    assert "d7sw" in position(device)


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS])
@pytest.mark.long
def test_the_ring_stays_on_screen_and_off_the_step_for_every_square(devices, size):
    device = devices(size, loads_once=True)
    for rank in "1247":
        facings = zip("abcdefg", ["ne", "n", "s", "nw", "se", "sw", "w"], strict=True)
        pigs = ",".join(f"{file}{rank}{facing}" for file, facing in facings)
        pigs = pigs if rank != "7" else "a7se,g7s,a4e,g4nw"
        device.sit_down("pifrog", [HUMAN, HUMAN], position=f"{pigs}/c6n,d6n,e6n/pigs/0")
        for piece in pigs.split(","):
            device.page.locator(square(piece[:2])).dispatch_event("click")
            faults = device.page.evaluate(
                """() => {
                    const dial = document.querySelector(".dial");
                    for (const animation of dial.getAnimations()) animation.finish();
                    const box = dial.getBoundingClientRect();
                    const room = [box.left, box.top, innerWidth - box.right, innerHeight - box.bottom];
                    const off = Math.min(...room) < 0;
                    const covered = [...document.querySelectorAll(".square.glow, .square[aria-pressed=true]")]
                        .map((square) => square.getBoundingClientRect())
                        .flatMap(({ x, y, width }) => [0.1, 0.5, 0.9].flatMap((across) =>
                            [0.1, 0.5, 0.9].map((down) => [x + across * width, y + down * width])))
                        .some((point) => dial.contains(document.elementFromPoint(...point)));
                    return { off, covered, arrows: dial.querySelectorAll(".dial-arrow").length };
                }"""
            )
            assert faults == {"off": False, "covered": False, "arrows": 8}, piece


def test_a_piece_can_be_dragged(device):
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    device.page.locator(square("d1")).drag_to(device.page.locator(square("d2")), steps=4)
    device.at_rest(1)
    assert "d2n" in position(device)


def test_the_hint_points_at_a_win(device):
    device.sit_down("pifrog", [HUMAN, bot("level1")], position=ONE_CRUSH_WINS)
    device.press("Hint")
    expect(device.page.locator(f"{square('d4')} .pointer")).to_be_visible()


def test_on_a_tablet_between_two_players_the_controls_face_whoever_is_to_move(devices):
    device = devices(TABLET, has_touch=True, is_mobile=True)
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    talk, board = device.page.locator("#talk"), device.page.locator(".board").bounding_box()
    expect(device.page.locator(".side.far")).to_have_css("rotate", "180deg")
    assert talk.bounding_box()["y"] > board["y"]
    device.play("d1-d2")
    expect(talk).to_have_css("rotate", "180deg")
    assert talk.bounding_box()["y"] < board["y"]
    assert device.page.locator(".board").bounding_box() == board
