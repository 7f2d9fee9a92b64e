"""A screen says that something happened only if it did."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN
from tests.browser.gathering_scenes import Class


def test_a_double_jump_to_a_sixth_capture_is_told_as_six(device):
    device.sit_down("pifrog", [HUMAN, HUMAN], position="a1n,c5n,e3n/a7n,b6se,g7n/frogs/0")
    device.play_unseen("b6xd4xf2")
    expect(device.page.locator("#ending")).to_contain_text("6 pieces were captured.")


def test_a_gatherings_game_in_play_is_never_shown_as_deleted(device):
    club = Class(device, 2)
    table = club.command("start_round", round=0)["round"]["boards"][0]["table"]
    club.show(player=0)
    device.arrives_at(f"/t/{table}")
    device.visit("/")
    device.tap(".saved button")
    expect(device.page.locator("dialog")).to_contain_text("This game cannot be deleted yet")
    # An earlier release took the wish, and the server refused it again and again.
    device.page.evaluate("(key) => { localStorage[key] = 1; }", f"frogpond:deleted:{table}")
    device.reload()
    expect(device.page.locator("#toast")).to_contain_text("The game was not deleted.")
    expect(device.page.locator("#playing .saved")).to_have_count(1)


@pytest.mark.site_only
@pytest.mark.long
def test_a_game_that_a_backup_has_deleted_for_good_is_not_offered_back(device):
    device.sit_down("frogiz", [HUMAN, HUMAN])
    device.visit("/")
    device.tap(".saved button")
    device.press("Delete")
    expect(device.page.locator(".deleted")).to_have_count(1)
    device.menu("Backup")
    with device.page.expect_download():
        device.press("Save a backup")
    assert device.page.locator("[data-table]").count() == 0
