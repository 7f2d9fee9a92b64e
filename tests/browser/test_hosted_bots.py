"""A bot that the host has given with `--bot`."""

from playwright.sync_api import expect

from tests.browser.players import play_on
from tests.outside.helpers import BOTS, ENVIRONMENT
from tests.servers import Server


def test_a_game_against_the_hosts_own_bot(devices, tmp_path):
    with Server(
        tmp_path / "pond.db", "--bot", f"Walker={BOTS}:Walker", cwd=tmp_path, env=ENVIRONMENT
    ) as server:
        device = devices(url=server.url)
        page = device.page
        device.visit(
            "/new/pifrog?variant=Short&layout=b2,c2,d2/b6,c6,d6&pieces=3&captures_to_win=1&home_to_win=1"
        )
        tile = page.locator('[data-bot="Walker"]')
        expect(tile).to_contain_text("Walker")
        expect(tile.locator('use[href$="#robot"]')).to_have_count(1)
        device.tap(tile)
        device.arrives_at("/t/*")
        device.my_turn()
        device.press("Ready")
        device.at_rest(6)
        expect(page.locator("#stage")).to_contain_text("Walker")
        (tmp_path / "mood").write_text("crashes")
        device.play("b2-b3")
        expect(page.locator("#offer")).to_contain_text("stopped running")
        device.reload()
        device.press("What went wrong?")
        expect(page.locator("dialog")).to_contain_text("Walker exited with status 7")
        (tmp_path / "mood").unlink()
        device.press("Try again")
        expect(page.locator("#offer")).to_be_empty()
        assert play_on(device)["seats"][1]["bot"] == "Walker"
        expect(page.locator(".ending")).to_be_visible()
