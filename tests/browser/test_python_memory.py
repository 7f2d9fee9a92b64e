"""A return visit starts Python from a copy of its memory."""

import pytest

from tests.browser.device import HUMAN

pytestmark = [pytest.mark.site_only, pytest.mark.first_visit]

# Marks the copy, and keeps its first `length` bytes. A start that does not use it makes a new one.
MARK = """async (length) => {
    const cache = await caches.open("python memory");
    while (!(await cache.keys()).length) await new Promise((resolve) => setTimeout(resolve, 50));
    const [key] = await cache.keys();
    const stored = await cache.match(key);
    const headers = [...stored.headers, ["Mark", "yes"]];
    await cache.put(key, new Response((await stored.arrayBuffer()).slice(0, length), { headers }));
}"""
IS_MARKED = (
    """async () => (await (await caches.open("python memory")).matchAll())[0]?.headers.has("Mark") ?? false"""
)


def test_starts_from_one_copy_still_deal_different_cards_at_different_tables(device):
    device.call("list")
    device.page.evaluate(MARK, 10**9)
    games = []
    for _ in range(2):
        device.reload()
        device.sit_down("frogiz", [HUMAN, HUMAN])
        device.command_unseen("resign")
        games += [device.table_id, device.call("record", device.table_id)]
    assert device.page.evaluate(IS_MARKED)
    assert len(set(games)) == 4


@pytest.mark.long
def test_a_copy_that_is_cut_short_is_dropped_and_the_game_goes_on(device):
    device.sit_down("frogiz", [HUMAN, HUMAN])
    device.page.evaluate(MARK, 1_000_000)
    device.reload()
    device.play("draw")
    assert not device.page.evaluate(IS_MARKED)
    assert device.snapshot()["actions"] == 1
