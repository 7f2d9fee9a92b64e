"""Every kind of wrong tap, on either table, gets its true reason."""

from playwright.sync_api import expect

from tests.browser.device import HUMAN, OPEN, square
from tests.rules.helpers import deck

# For each position: the squares that are tapped, and what the last tap is told.
PIFROG = {
    "a1n,b1n,c1n,d3n,d4n,f1n,g1n/a7s,b7s,c7s,d5s,e7s,f7s,g7s/frogs/0": {
        "d5 d3": "The pig on d4 is protected by the pig on d3.",
        "d5 d4": "The pig on d4 is protected by the pig on d3.",
        "d5 d1": "The pig on d4 is protected by the pig on d3.",
        "d5 f1": "The frog on d5 does not face f1.",
        "d5 e5": "The frog on d5 does not face e5.",
        "d5 g4": "The frog on d5 does not face g4.",
        "a7 a5": "A step is one square.",
        "a7 a1": "There is no pig on a6 to jump over.",
        "d4": "The piece on d4 is a pig, and the frogs are to move.",
        "e4": "There is no frog on e4.",
    },
    "a2n,a4n,b4n,c6n,e1n,e3n,g6n/a5s,c5e,c7s,e4s,g7s,b5e/frogs/0": {
        "a5 a4": "Tap the square where the frog lands.",
        "a5 a2": "Tap the square where the frog lands.",
        "a5 b4": "The frog on a5 does not face b4.",
        "c7 c6": "The frog on c5 stands where the jump would land.",
        "e4 e1": "A frog cannot jump off the board.",
        "g7 g3": "There is no pig on g4 to jump over.",
    },
    "a4n,d2n,d4n,d6n,g3n,g4n,g6n/b4w,d7s,g7s/frogs/0": {
        "b4 a4": "A frog cannot jump off the board.",
        "d7 d1": "A frog makes at most 2 jumps.",
        "g7 g3": "The pig on g4 is protected by the pig on g3.",
    },
    "a1n,d3n,f3n/a4s,d4w,d5w,f4s/pigs/0": {
        "d3 d4": "The frog on d4 is protected by the frog on d5.",
        "d3 d5": "A pig crushes only the frog right in front of it.",
        "f3 f5": "A pig crushes only the frog right in front of it.",
        "a1 a4": "A pig crushes only the frog right in front of it.",
        "a1 a3": "A step is one square.",
        "d3 f4": "The pig on d3 does not face f4.",
        "d4": "The piece on d4 is a frog, and the pigs are to move.",
    },
    "//pigs/setup": {
        "d1 d2": "No piece moves until all are placed.",
        "d7": "The pigs are setting up, and d7 belongs to the frogs.",
        "d1 c7": "The pigs are setting up, and c7 belongs to the frogs.",
        "d4": "d4 is not a puddle.",
    },
}


def is_told(device, reason, *selectors):
    for selector in selectors:
        device.page.locator(selector).dispatch_event("click")
    expect(device.page.locator("#prompt.complaint")).to_have_text(reason, timeout=10_000)


def test_a_frog_that_faces_a_protected_pig_is_told_so_on_the_analysis_board(device):
    device.visit(f"/analysis?position={next(iter(PIFROG))}")
    device.at_rest()
    device.tap(square("d5"))
    device.tap(square("d3"))
    expect(device.page.locator("#prompt")).to_have_text("The pig on d4 is protected by the pig on d3.")


def test_each_wrong_tap_on_the_board_gets_its_own_reason(devices):
    device = devices(loads_once=True)
    for position, reasons in PIFROG.items():
        device.sit_down("pifrog", [HUMAN, HUMAN], **({} if "setup" in position else {"position": position}))
        for taps, reason in reasons.items():
            is_told(device, reason, *map(square, taps.split()))
            device.page.locator("#stage").dispatch_event("keydown", {"key": "Escape"})
        assert device.snapshot()["version"] == 0


def test_each_wrong_tap_on_the_cards_gets_its_own_reason(device):
    mine, theirs = '.nearest [data-slot="1"]', '.others [data-slot="1"]'
    device.sit_down("frogiz", [HUMAN, HUMAN], row=2, decks=[deck("can frog  7 7  2 shoe 8")])
    is_told(device, "Pick up a card first.", mine)
    is_told(device, "The garbage pile is empty.", ".garbage-pile")
    device.play("draw")
    is_told(device, "The 2 goes in slot 2.", mine)
    is_told(device, "That is someone else's row.", theirs)
    is_told(device, "Play the card in your hand first.", ".draw-pile")
    is_told(device, "This card has a place in your row.", ".garbage-pile")
    device.play("place:2")
    is_told(device, "A frog goes on a face-down card.", '.nearest [data-slot="2"]')
    device.play("place:1")
    is_told(device, "Your row is complete, so this card is garbage.", mine)
    device.play("discard")
    is_told(device, "Garbage has no place in your row.", ".garbage-pile")
    device.play("draw discard")
    is_told(device, "The round is over: deal the next one.", theirs)


def test_out_of_turn_a_tap_on_any_row_is_told_that(device):
    device.sit_down("frogiz", [OPEN, HUMAN])
    is_told(device, "It is not your turn.", '.others [data-slot="1"]')
