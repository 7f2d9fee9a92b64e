"""Two children on one device, each with their own step and progress."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, IMPORT, OPEN, bot
from tests.browser.player_scenes import MIA, NOA, sit_down, store, two_children
from tests.browser.players import play_out_unseen
from tests.rules.helpers import deck

LISTEN = """
window.spoken = [];
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [{ lang: "en-GB", localService: true, name: "Kate", voiceURI: "Kate" }],
    speak: ({ text }) => spoken.push(text), cancel() {},
} });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""
# What only the device may know, as it would be spelt in a request.
PROGRESS = re.compile("things|blank|counting|found|missed|firsts|freed-frog|results|rating|player:|sitters")


def pictures(device, selector):
    hrefs = device.page.locator(f"{selector} use").evaluate_all("(all) => all.map((use) => use.href.baseVal)")
    return [href.partition("#")[2] for href in hrefs]


def seats_of(device):
    """One for each of the device's players."""
    people = device.page.evaluate(f"""async () => {{
        const {{ me, usedPlayers }} = await ({IMPORT})("features/players/player.js");
        return usedPlayers().map((id) => me(id));
    }}""")
    return [HUMAN | person for person in people]


def rows_of(device, name):
    report = device.page.get_by_role("region", name=name)
    rows = report.locator("tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )
    return {row[0]: [int(count) for count in row[1:]] for row in rows}


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_two_children_at_different_steps_share_a_table_and_keep_their_own_progress(device, backend):
    page, sent = device.page, []
    device.context.add_init_script(LISTEN)
    device.context.on("request", lambda request: sent.append(request))
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    device.visit("/")
    for name, animal in [("Mia", "Fox"), ("Noa", "Rabbit")]:
        device.press("A new player" if name == "Noa" else "Duck")
        page.get_by_role("textbox").fill(name)
        device.press(animal)
        expect(page.locator("#players [aria-pressed=true]")).to_have_accessible_name(re.compile(name))
    assert any("Hello" in words and "Noa" in words for words in page.evaluate("spoken"))
    device.visit("/grown-ups")
    device.tap(page.get_by_role("region", name="Mia").locator("[value=blank]"))
    device.visit("/new/frogiz/setup")
    expect(page.locator(".seat-card :checked[value]")).to_have_count(2)
    assert page.locator(".seat-card :checked[value]").evaluate_all(
        "(all) => all.map((each) => each.value)"
    ) == ["show", "blank"]

    # Mia finds her 2, and misses her 3. Noa follows the glow to her 1, and throws the shoe away.
    device.sit_down("frogiz", seats_of(device), row=3, decks=[deck("7 3 shoe shoe 7 7 2 1")])
    device.play("draw")
    assert pictures(device, ".hand") == ["things-2"]
    assert pictures(device, ".slot") == ["card-back", "lilypad"] * 6
    expect(page.locator("#prompt")).to_have_text("How many? Where does it go?")
    expect(page.locator(".glow")).to_have_count(0)
    device.play("place:2")
    assert "tortoise" in pictures(device, ".greeting")
    device.tap('.nearest [data-slot="1"]')
    expect(page.locator(".slot.glow")).to_have_attribute("data-slot", "3")
    assert page.evaluate("spoken.slice(-3)") == ["1", "2", "3"]
    expect(page.locator(".nearest .count-mark")).to_have_text(["1", "2", "3"])
    device.play("place:3 discard draw")
    assert pictures(device, ".hand") == ["card-1"]
    expect(page.locator(".nearest .glow")).to_have_attribute("data-slot", "1")
    assert "numeral-3" in pictures(device, ".nearest .slot")
    device.play("place:1")
    device.menu("Resign")
    device.tap("dialog .stack .button >> nth=1")
    page.locator("#ending").wait_for()
    device.reload()  # A finished game that is seen again counts no second time.
    device.at_rest()

    page.close()
    device = device.new_tab()
    device.visit("/grown-ups")
    mia, noa = rows_of(device, "Mia"), rows_of(device, "Noa")
    assert (mia["Frogiz"], noa["Frogiz"]) == ([1, 1, 0], [1, 0, 0])
    assert (mia["Found at once"][:3], mia["Missed"][:3], sum(mia["After the glow"])) == (
        [0, 1, 0],
        [0, 0, 1],
        0,
    )
    assert (noa["After the glow"][:3], sum(noa["Found at once"] + noa["Missed"])) == ([1, 0, 0], 0)
    device.visit("/pond")
    assert pictures(device, "#pond .dweller") == ["rabbit"]
    device.page.locator("#players button").first.press("Enter")
    assert pictures(device, "#pond .dweller") == ["fox", "duckling", "tortoise"]

    asked = [each for each in sent if isinstance(each, str) or "/static/" not in each.url]
    texts = [each if isinstance(each, str) else f"{each.post_data} {each.headers}" for each in asked]
    texts += [each.url for each in asked if not isinstance(each, str) and backend == "server"]
    assert [text for text in texts if PROGRESS.search(text)] == []
    assert any("place:2" in text for text in texts) == (
        backend == "server"
    )  # So the requests were really seen.
    assert {cookie["name"] for cookie in device.context.cookies()} <= {"frogpond", "frogpond_key"}


def test_a_step_is_offered_and_never_forced_and_no_server_hears_of_it(device):
    page = device.page
    for answer in ("show", "look"):
        two_children(device, "show", 10)
        sit_down(device)
        device.tap(".step-offer")
        device.double_tap(f"[data-level={answer}]")
        expect(page.locator(".step-offer")).to_have_count(0)
        device.play("draw")
        expect(page.locator(".slot.glow")).to_have_count(int(answer == "show"))
    device.visit("/new/frogiz")
    with page.expect_request("**/api/tables") as request:
        device.tap('[data-bot="sleepy"]')
    assert request.value.post_data_json["seats"][0] == HUMAN | MIA


def test_a_childs_head_start_comes_with_them_and_is_not_their_siblings(device):
    two_children(device)
    device.visit("/new/frogiz/setup")
    for _ in range(2):
        device.tap(device.page.get_by_role("button", name="A shorter row").last)
    rows = []
    for player in ("Mia", "נועה"):
        device.visit("/")
        if player != "Mia":
            device.tap(device.page.get_by_role("button", name=player, exact=False).first)
        device.visit("/new/frogiz")
        device.tap('[data-bot="sleepy"]')
        device.arrives_at("/t/*")
        rows.append(device.snapshot()["view"]["options"]["row"])
    assert rows == [[8, 8], [6, 8]]


def test_a_player_moves_to_another_device_by_file_and_can_be_reset_and_removed(devices):
    old, new = devices(), devices()
    two_children(old)
    old.visit("/grown-ups")
    with old.page.expect_download() as download:
        old.tap(old.page.get_by_role("region", name="Mia").get_by_role("button", name="Save to a file"))
    store(new, {"name": "Eli", "animal": "cat"})
    new.visit("/grown-ups")
    chooser = new.page.locator("#tools [type=file]")
    chooser.set_input_files(__file__)
    expect(new.page.locator(".problem-line")).to_contain_text("not a Frogpond backup")
    # As Notepad saves it again.
    text = json.dumps(json.loads(Path(download.value.path()).read_bytes()), indent=1).replace("\n", "\r\n")
    chooser.set_input_files({"name": "mia.json", "mimeType": "text/plain", "buffer": text.encode("utf-16")})
    new.press("Done")
    expect(new.page.locator(".report")).to_have_count(2)
    assert rows_of(new, "Mia") == rows_of(old, "Mia") != rows_of(new, "Eli")
    for action in ("Reset", "Remove"):
        new.tap(new.page.get_by_role("region", name="Mia").get_by_role("button", name=action))
        new.tap("dialog .button-row .button >> nth=0")
        if action == "Reset":
            assert rows_of(new, "Mia") == rows_of(new, "Eli")
    expect(new.page.locator(".report h2")).to_have_text([re.compile("Eli")])


@pytest.mark.long
def test_damaged_progress_never_blocks_play(device):
    keys = [
        "players",
        "sitters",
        "name",
        "animal",
        "level",
        "counts",
        "streak",
        "cards",
        "ratedGames",
        "firsts",
        "challenges",
        "puzzles",
    ]
    for damage in (
        "[null, 7]",
        '{"current": 7, "numbers": [null], "games": 1, "0": {}}',
        "{not json",
        '"text"',
    ):
        device.visit("/")
        device.page.evaluate(
            "([keys, text]) => keys.forEach((key) => { localStorage[`frogpond:${key}`] = text; })",
            [[*keys, "player:x:animal", "player:x:counts", "me", "counting"], damage],
        )
        for address in ("/pond", "/grown-ups", "/new/pifrog", "/new/frogiz/setup", "/"):
            device.visit(address)
        device.sit_down("frogiz", [HUMAN | {"player": "x"}, bot("sleepy")], row=2, decks=[deck("7 7 7 7 2")])
        device.play("draw place:2")
        assert device.snapshot()["view"]["rows"][0] == [None, "2"]


def add_player(device, name, animal):
    device.press("A new player")
    device.page.get_by_label("Your name").fill(name)
    device.press(animal)


def seated(device):
    return [name.strip("\u2068\u2069") for name in device.page.locator(".seat-who strong").all_inner_texts()]


def test_a_seat_picks_a_player_and_never_renames_or_copies_one(device):
    page = device.page
    device.visit("/")
    add_player(device, "Noa", "Fox")
    add_player(device, "Sam", "Cat")
    device.visit("/new/pifrog/setup")
    assert seated(device) == ["Sam", "Noa"]
    expect(page.locator("#seats").get_by_role("textbox")).to_have_count(0)
    device.tap(".who >> nth=1")
    add_player(device, "Eli", "Pig")
    device.tap(".who >> nth=0")
    device.press("A new player")
    page.get_by_label("Your name").fill("noa ")
    device.tap("dialog [role=status] .tile")
    device.reload()
    assert seated(device) == ["Noa", "Eli"]
    assert [seat["name"] for seat in seats_of(device)] == ["Noa", "Sam", "Eli"]


def win(device):
    """With rows of one card, whoever starts wins or ties within a few turns."""
    table = play_out_unseen(device)
    device.page.locator("#ending").wait_for()
    return table


def test_a_game_counts_for_whoever_sits_there_whatever_they_are_called_and_whoever_is_chosen(device):
    two_children(device, "show")
    device.sit_down("frogiz", [HUMAN | NOA, bot("greedy")], row=1)
    table = win(device)["id"]
    store(device, {"player:noa:name": "Zoe", "player:noa:animal": "pig", "player:mia:animal": "rabbit"})
    device.visit(f"/t/{table}")
    device.press("Play again")
    device.page.wait_for_url(lambda url: table not in url)
    win(device)
    device.visit("/grown-ups")
    assert [rows_of(device, name)["Frogiz"][0] for name in ("Zoe", "Mia")] == [2, 9]


def test_a_seat_with_no_id_is_asked_about_once(device):
    two_children(device, "show")
    device.sit_down("frogiz", [HUMAN | {"name": "Mia", "animal": "fox"}, bot("greedy")], row=1)
    device.tap(device.page.locator("dialog .tile", has_text=NOA["name"]))
    device.reload()
    win(device)
    expect(device.page.locator("dialog")).to_have_count(0)
    device.visit("/grown-ups")
    assert [rows_of(device, name)["Frogiz"][0] for name in (NOA["name"], "Mia")] == [1, 9]


def test_a_guest_says_which_player_they_are_and_keeps_their_own_creature(devices):
    host, guest = devices(), devices()
    host.sit_down("pifrog", [HUMAN | {"animal": "rabbit"}, OPEN])
    two_children(guest)
    guest.visit(host.address)
    guest.tap(guest.page.locator("dialog .tile", has_text=NOA["name"]))
    guest.press("Pig")
    guest.at_rest(1)
    assert guest.snapshot()["seats"][1].items() >= (NOA | {"animal": "pig"}).items()
    assert seats_of(guest) == [HUMAN | MIA, HUMAN | NOA]


def test_a_namesake_in_a_file_is_asked_about_and_joined(devices):
    old, new = devices(), devices()
    two_children(old)
    old.visit("/grown-ups")
    with old.page.expect_download() as download:
        old.tap(old.page.get_by_role("region", name="Mia").get_by_role("button", name="Save to a file"))
    store(new, {"name": "mia ", "counts": {"phone": {"played:frogiz": 2}}})
    new.visit("/grown-ups")
    for answers in (["Yes, join them", "Done"], ["Done"]):
        new.page.locator("#tools [type=file]").set_input_files(download.value.path())
        for answer in answers:
            new.press(answer)
        expect(new.page.locator(".report td").get_by_text("11", exact=True).first).to_be_visible()
        expect(new.page.locator(".report")).to_have_count(1)
        assert rows_of(new, "mia")["Frogiz"] == [11, 4, 0]


def fives(device):
    """Mia's new ones: found at once, missed, and after the glow."""
    counts = json.loads(device.page.evaluate("localStorage['frogpond:player:mia:counts']"))
    own = next((counted for source, counted in counts.items() if source != "tablet"), {})
    return [own.get(f"{outcome}:5", 0) for outcome in ("found", "missed", "shown")]


def test_tapping_the_card_or_a_pile_gives_nothing_away(device):
    two_children(device, "blank")
    sit_down(device)
    device.play("draw")
    for target in (".hand", ".draw-pile"):
        device.tap(target)
    expect(device.page.locator(".slot.glow, .slot .pointer")).to_have_count(0)
    device.play("place:5")
    assert fives(device) == [1, 0, 0]


def test_a_slot_that_has_glowed_stays_shown_through_a_reload(device):
    two_children(device, "blank")
    sit_down(device)
    device.play("draw")
    device.press("Hint")
    expect(device.page.locator(".slot.glow")).to_have_count(1)
    device.reload()
    device.at_rest()
    assert device.page.locator(".slot.glow").count() == 1
    device.tap('.nearest [data-slot="7"]')
    device.play("place:5")
    assert fives(device) == [0, 0, 1]
