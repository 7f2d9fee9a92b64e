"""What must be in sight on the two tables, at every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, SIZES, TABLET
from tests.browser.device import HUMAN, square
from tests.browser.test_pifrog import ONE_CRUSH_WINS
from tests.coach.games import UP_TO_THE_JUMP

RING_FAULTS = """(squares) => squares.flatMap((name) => {
    const own = document.querySelector(`[data-square="${name}"]`);
    own.click();
    const ring = document.querySelector(".dial.open");
    for (const animation of ring.getAnimations()) animation.finish();
    const { left, top, right, bottom, width } = ring.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + width / 2];
    const isAround = ({ dataset: { square } }) =>
        [0, 1].every((axis) => Math.abs(square.charCodeAt(axis) - name.charCodeAt(axis)) <= 1);
    const hidden = [...document.querySelectorAll(".square, .ready:not([hidden]), #prompt, .clock")]
        .filter((each) => !each.matches(".square:not(.glow)") || isAround(each))
        .filter((each) => {
            const box = each.getBoundingClientRect();
            const across = Math.max(box.left - x, 0, x - box.right);
            return Math.hypot(across, Math.max(box.top - y, 0, y - box.bottom)) < width / 2 - 1;
        });
    own.click();
    const off = Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0;
    const faults = [...(off ? ["off the screen"] : []), ...hidden.map((each) => `hides ${each.className}`)];
    return faults.map((fault) => `${name}: ${fault}`);
})"""


def at_each_size(device):
    for width, height in SIZES:
        device.page.set_viewport_size({"width": width, "height": height})
        yield width, height


def test_the_ring_leaves_the_neighbours_the_moves_the_prompt_and_the_clocks_in_sight_everywhere(devices):
    device = devices(loads_once=True)
    facings = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]
    games = [({}, [f"{file}1" for file in "abcdefg"])]
    games.append(({"position": "a1n,c3n,e5n/b2ne,f6sw,g7n/frogs/0"}, ["b2", "f6"]))
    games.append(({"position": "a1n,d3n,d5n/a7n,d2n,d6s/frogs/0"}, ["d2", "d6"]))
    for rank in range(1, 8):
        squares = [f"{file}{rank}" for file in "abcdefg"]
        own = ",".join(name + facings[(rank + index) % 8] for index, name in enumerate(squares))
        position = f"{own}/c6n,d6n,e6n/pigs/0" if rank < 5 else f"c2n,d2n,e2n/{own}/frogs/0"
        games.append(({"position": position}, squares))
    for options, squares in games:
        device.sit_down("pifrog", [HUMAN, HUMAN], {"clock": {"seconds": 600}}, **options)
        for size in at_each_size(device):
            assert device.page.evaluate(RING_FAULTS, squares) == [], size


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.long("2", "3")
def test_a_row_is_one_line_of_large_cards_unless_it_is_too_long_for_an_upright_phone(devices, players):
    device = devices(loads_once=True)
    boxes = "(slots) => slots.map((slot) => slot.getBoundingClientRect().toJSON())"
    for length in range(1, 9):
        device.sit_down("frogiz", [HUMAN] * players, row=[length, 8, 3, 5][:players])
        for size in at_each_size(device):
            case = (length, size)
            own = device.page.locator(".nearest .slot").evaluate_all(boxes)
            others = device.page.locator(".others .slot").evaluate_all(boxes)
            assert len({box["top"] for box in own}) == (2 if size == PHONE and length > 6 else 1), case
            assert own[0]["width"] >= max(44, *(box["width"] for box in others)), case
            for box in own + others:
                assert min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) >= 0, (
                    case
                )


@pytest.mark.parametrize("match", [True, False])
@pytest.mark.long("False")
def test_face_to_face_the_people_stay_where_they_sit_when_they_swap_sides(devices, match):
    device = devices(TABLET, has_touch=True, is_mobile=True)
    seats = [HUMAN | {"name": name, "player": name.lower()} for name in ("Ada", "Ben")]
    device.sit_down("pifrog", seats, {"match": match}, position=ONE_CRUSH_WINS)
    near = device.page.locator(".side:not(.far)")
    expect(near).to_contain_text("Ada")
    device.play("d3xd4")
    with device.page.expect_navigation():
        device.press("Swap sides for game 2" if match else "Play again")
    expect(near).to_have_attribute("data-side", "frog")
    device.reload()
    expect(near).to_contain_text("Ada")
    pigs_home, frogs_home = (device.page.locator(square(name)).bounding_box()["y"] for name in ("d1", "d7"))
    assert pigs_home < frogs_home


def test_the_reviews_arrows_differ_by_a_tick_and_a_cross(device):
    device.visit(device.replay_of("pifrog", [HUMAN, HUMAN], UP_TO_THE_JUMP, setup="forward") + "?review#12")
    tick, cross = (device.page.locator(f".arrows .{mark}") for mark in ("tick", "cross"))
    expect(tick).to_be_visible()
    assert tick.locator("path").get_attribute("d") != cross.locator("path").get_attribute("d")
    mark, played = cross.bounding_box(), device.page.locator(square("a4")).bounding_box()
    for axis, length in [("x", "width"), ("y", "height")]:
        assert played[axis] < mark[axis] + mark[length] / 2 < played[axis] + played[length]


# The middle of each piece of text, from the left.
PLACES = """(element, pieces) => pieces.map((piece) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(piece));
    const range = new Range();
    range.setStart(texts.currentNode, texts.currentNode.data.indexOf(piece));
    range.setEnd(texts.currentNode, range.startOffset + piece.length);
    const { x, width } = range.getBoundingClientRect();
    return x + width / 2;
})"""


@pytest.mark.parametrize(
    ("language", "name", "prompt", "headline"),
    [
        ("en", "דנה 2", ["2", "דנה", ":", "Draw"], ["2", "דנה", "wins", "!"]),
        ("he", "Mia 2", ["שלפו", ":", "Mia", "2"], ["!", "Mia", "2", "ניצחון"]),
    ],
)
def test_a_name_and_the_sentence_around_it_each_read_their_own_way(devices, language, name, prompt, headline):
    device = devices(TABLET, locale=language)
    device.sit_down("frogiz", [HUMAN | {"name": name}] * 2)
    places = device.page.locator("#prompt").evaluate(PLACES, prompt)
    assert places == sorted(places)
    # A long name is cut short at its own end, which needs its own direction.
    for selector in ("#prompt .name", ".nearest .badge-name"):
        expect(device.page.locator(selector)).to_have_css("direction", "rtl" if language == "en" else "ltr")
    device.command_unseen("resign")
    device.at_rest(1)
    places = device.page.locator("#ending-title").evaluate(PLACES, headline)
    assert places == sorted(places)
