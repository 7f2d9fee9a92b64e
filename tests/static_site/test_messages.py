"""Play by message: a link goes on with the same game, and never overwrites one."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from frogpond.browser.calls import DEVICE
from frogpond.core.errors import FrogpondError
from tests.browser.site_device import SiteDevice
from tests.static_site.host import StaticHost
from tests.static_site.test_backup import Tab

SEATS = [{"kind": "here", "name": "Mia", "animal": "duck"}, {"kind": "open"}]
OPA = {"name": "Opa", "animal": "fox", "help": "show", "player": "opa"}
FORMAT_1 = Path(__file__).parent / "format_1" / "message.txt"


class Correspondent(Tab):
    async def begin(self, **table):
        table = {"game": "pifrog", "options": {"setup": "forward"}, "seats": SEATS} | table
        self.id = (await self.calls.ask("POST /api/tables", table))["id"]
        return self

    async def send(self, actions=""):
        await self.play(self.id, actions)
        return await self.calls.ask(f"GET /api/tables/{self.id}/message", {})

    async def receive(self, text, **more):
        """As the pages do."""
        placed = await self.calls.ask("POST /api/messages", {"text": text, "guest": OPA, **more})
        if placed["relation"] == "next":
            self.id = placed["id"]
            await self.calls.ask(f"POST /api/tables/{self.id}/message", {"text": text})
        return placed["relation"]

    async def look(self):
        return await self.service.tables.look(self.id, DEVICE)

    async def command(self, name):
        return await self.service.tables.command(self.id, DEVICE, name)


async def after_a_move_each():
    mia, opa = await Correspondent().begin(), Correspondent()
    first = await mia.send("d1-d2")
    await opa.receive(first)
    second = await opa.send("d7-d6")
    await mia.receive(second)
    return mia, opa, first, second


@pytest.mark.anyio
async def test_each_link_is_told_apart_and_only_the_next_changes_the_game():
    mia, opa, first, second = await after_a_move_each()
    assert [seat["name"] for seat in (await mia.look())["seats"]] == ["Mia", "Opa"]
    assert [await mia.receive(second), await mia.receive(first), await opa.receive(first)] == [
        "same",
        "own",
        "old",
    ]
    assert await mia.games() == await opa.games() == ["d1-d2 d7-d6"]


@pytest.mark.anyio
async def test_another_line_is_kept_only_when_asked_and_then_each_line_goes_on_by_itself():
    mia, opa, first, _ = await after_a_move_each()
    opas_tablet = Correspondent()
    await opas_tablet.receive(first)
    other = await opas_tablet.send("a7-a6")
    assert await mia.receive(other) == "other_line"
    assert await mia.games() == ["d1-d2 d7-d6"]
    await opa.receive(await mia.send("d2-d3"))
    await mia.receive(other, keep_both=True)
    assert await mia.receive(await opa.send("d6-d5")) == "next"
    assert await mia.games() == ["d1-d2 a7-a6", "d1-d2 d7-d6 d2-d3 d6-d5"]


@pytest.mark.anyio
async def test_a_link_that_is_cut_or_changed_anywhere_is_refused_or_holds_the_same_game():
    mia, opa, *_ = await after_a_move_each()
    text = await mia.send("d2-d3")
    cut = [text[:end] for end in range(len(text) - 2)]
    changed = [text[:at] + "AB"[text[at] == "A"] + text[at + 1 :] for at in range(2, len(text) - 12, 3)]
    for damaged in cut + changed:
        with pytest.raises(FrogpondError, match="cut short or damaged"):
            await opa.receive(damaged)
    assert await opa.games() == ["d1-d2 d7-d6"]
    assert await opa.receive(f"{text}.") == "next"


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"actions": "d1-d3"}, "message_damaged"),
        ({"game": "frogiz", "options": {}, "actions": ""}, "message_damaged"),
        ({"players": [["Mia", "<b>"], ["", ""]]}, "message_damaged"),
        ({"receiver": True}, "message_damaged"),
        ({"resigned": 2}, "message_damaged"),
        ({"origin": "../../elsewhere/"}, "message_damaged"),
        ({"actions": " " * 2**21}, "message_damaged"),
        ({"format": 2}, "message_too_new"),
    ],
    ids=lambda each: next(iter(each)) if isinstance(each, dict) else "",
)
async def test_a_whole_link_that_holds_no_game_is_refused(change, code):
    text = FORMAT_1.read_text().strip()[:-1]
    contents = json.loads(zlib.decompress(base64.urlsafe_b64decode(f"{text}=="))) | change
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(contents).encode())).decode()
    opa = Correspondent()
    with pytest.raises(FrogpondError) as refusal:
        await opa.receive(packed.rstrip("=") + "0")
    assert (refusal.value.code, await opa.games()) == (code, [])


@pytest.mark.anyio
async def test_a_link_of_format_1_opens_whole_and_its_head_start_follows_its_player_into_a_rematch():
    opa = Correspondent()
    await opa.receive(FORMAT_1.read_text().strip())
    assert await opa.games() == ["d1-d2"]
    assert (await opa.look())["view"]["options"]["captures_to_win"] == [4, 5]
    opa.id = (await opa.command("resign"), await opa.command("rematch"))[1]["next"]
    rematch = await opa.look()
    assert [seat["name"] for seat in rematch["seats"]] == ["Opa", "Mia"]
    assert rematch["view"]["options"]["captures_to_win"] == [5, 4]


@pytest.mark.anyio
async def test_a_resignation_ends_the_game_even_if_it_crosses_a_move():
    mia, opa, *_ = await after_a_move_each()
    assert (await opa.look())["commands"] == ["resign", "give_to_bot"]
    move = await mia.send("d2-d3")
    await opa.command("resign")
    assert [await opa.receive(move), await mia.receive(await opa.send())] == ["old", "next"]
    assert (
        (await mia.look())["outcome"]
        == (await opa.look())["outcome"]
        == {"winners": [0], "reason": "resignation"}
    )


@pytest.mark.anyio
async def test_a_game_goes_on_from_a_backup_and_a_deleted_one_comes_back_with_the_next_link():
    mia, opa, *_ = await after_a_move_each()
    new_phone = Correspondent()
    await new_phone.restore_from(opa)
    await opa.service.tables.leave(opa.id, DEVICE)
    assert await opa.games() == []
    text = await mia.send("d2-d3")
    for device in (opa, new_phone):
        await device.receive(text)
        assert await device.games() == ["d1-d2 d7-d6 d2-d3"]


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("table", "code"),
    [
        ({"game": "frogiz", "options": {}}, "needs_server"),
        ({"clock": {"seconds": 60}}, "message_clock"),
        ({"seats": [{"kind": "open"}, {"kind": "bot", "bot": "level1"}]}, "message_seats"),
    ],
)
async def test_what_cannot_go_by_message_is_refused(table, code):
    with pytest.raises(FrogpondError) as refusal:
        await Correspondent().begin(**table)
    assert refusal.value.code == code


def send(device):
    device.tap("#send")
    link = device.page.get_by_label("Link", exact=True).input_value()
    device.press("Close")
    return link.partition("#")[2]


def test_a_whole_game_between_two_browsers_with_a_repeated_link_an_old_one_and_a_damaged_one(
    browser, site_folder
):
    with StaticHost(site_folder) as host:
        mia, opa = SiteDevice(browser, host.url), SiteDevice(browser, host.url)
        mia.visit("/new/pifrog?captures_to_win=1&variant=Quick")
        mia.press("A friend, by message")
        mia.at_rest()
        mia.press("Ready")
        first = send(mia)
        opa.visit(first)
        expect(opa.page.locator("#message")).to_contain_text("Duck asks you to play.")
        opa.press("Fox")
        opa.arrives_at("/t/*")
        opa.press("Ready")

        sender, receiver = opa, mia
        for action in ["d1-d2", "d7-d6", "d2-d3", "d6-d5", "d3-d4", "d5xd3"]:
            link = send(sender)
            if action == "d6-d5":
                for address, words in [(link[:-9], "cut short or damaged"), (first, "an old one")]:
                    receiver.visit(address)
                    expect(receiver.page.locator("#message")).to_contain_text(words)
            for _ in range(1 + (action == "d2-d3")):
                receiver.visit(link)
                receiver.arrives_at("/t/*")
            if action == "d2-d3":
                expect(receiver.page.locator("#toast")).to_have_text("You already have this move.")
            receiver.my_turn()
            receiver.play(action)
            sender, receiver = receiver, sender
        mia.visit(send(opa))
        for device in (mia, opa):
            expect(device.page.locator("#ending-title")).to_have_text("Fox wins!")
        expect(mia.page.locator("#send")).to_have_count(0)
        for device in (mia, opa):
            assert len(device.call("list")) == 1
            device.close()
