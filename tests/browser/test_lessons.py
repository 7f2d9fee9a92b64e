"""A lesson's words keep step with its board, and a lesson or the rules lead back to the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, square

UP_TO_THE_FROG = "draw place:2 place:4 discard"


def open_lesson(device, address):
    device.visit(address)
    device.at_rest()
    return device.page.locator("#prompt")


def test_the_words_follow_a_piece_that_is_picked_up_and_put_down(device):
    prompt = open_lesson(device, "/learn/pifrog")
    for _ in range(2):
        device.tap(square("d2"))
        expect(prompt).to_have_text("It can step the way it faces.")
        device.page.keyboard.press("Escape")
        expect(prompt).to_contain_text("Tap this pig.")
        expect(device.page.locator(f"{square('d2')} .pointer")).to_be_visible()


def test_a_wrong_tap_in_a_lesson_is_told_nothing_untrue(device):
    prompt = open_lesson(device, "/learn/pifrog")
    device.tap(square("d2"))
    device.tap('.dial [data-facing="e"]')
    expect(prompt).to_have_text("You may do that in a game. For now, follow the hand.")
    device.page.locator(square("g7")).dispatch_event("click")
    expect(prompt).to_have_text("It can step the way it faces.")


def test_an_instruction_goes_as_soon_as_it_is_followed(devices):
    device = devices(speed="slow")
    prompt = open_lesson(device, "/learn/frogiz")
    device.tap(".garbage-pile")
    expect(device.page.locator(".complaint")).to_be_visible()
    during = prompt.evaluate(
        """(prompt) => {
            document.querySelector(".draw-pile").click();
            return [prompt.textContent, prompt.classList.contains("complaint")];
        }"""
    )
    assert during == ["That's it!", False]
    expect(prompt).to_contain_text("A 2!")


@pytest.mark.long
def test_the_frog_goes_where_the_learner_likes_and_the_last_words_stay_at_any_speed(device):
    prompt = open_lesson(device, "/learn/frogiz")
    device.play(UP_TO_THE_FROG)
    device.at_rest(6)
    device.play("take place:5 place:6 discard")
    device.at_rest(12)
    device.play("draw place:6 place:1 discard")
    device.at_rest(20)
    device.play("draw discard")
    expect(prompt).to_contain_text("that is the last chance")
    expect(device.page.locator("#ending")).to_be_hidden()
    device.press("Once more")
    expect(prompt).to_contain_text("Let's turn your row face up!")


def test_a_lesson_keeps_its_place_through_a_theme_a_reload_and_a_language(device):
    prompt = open_lesson(device, "/learn/frogiz")
    device.play("draw place:2")
    device.menu()
    device.tap('dialog [value="dark"]')
    expect(prompt).to_contain_text("A 4 was hiding")
    device.arrives_at("/learn/frogiz#2")
    device.reload()
    expect(prompt).to_contain_text("A 4 was hiding")
    device.menu()
    device.tap('dialog [value="de"]')
    expect(device.page.locator("html")).to_have_attribute("lang", "de")
    expect(device.page.locator("#stage")).to_have_attribute("data-version", "2")


def test_the_rules_and_the_lesson_lead_back_to_the_table(device):
    device.sit_down("frogiz", [HUMAN, HUMAN])
    table = device.address
    for trip in (["Rules"], ["Learn to play"], ["Rules", "Learn to play"]):
        device.menu(trip[0])
        expect(device.page.get_by_role("link", name="Back to the game").first).to_be_visible()
        if trip[1:]:
            device.press(trip[1])
            device.at_rest()
        device.press("Back to the game")
        device.arrives_at(table)
        device.at_rest()


def test_a_way_back_leads_only_to_a_screen_of_the_app(device):
    device.visit("/rules/frogiz?from=//elsewhere.invalid/t/x")
    expect(device.page.locator(".bar > a")).to_have_attribute("href", device.href("/"))
