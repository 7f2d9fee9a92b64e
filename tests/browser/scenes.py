"""Every screen, by name, for the accessibility checks and for screenshots."""

from collections.abc import Callable

from frogpond.pifrog.coach.puzzles import collection
from tests.browser.device import HUMAN, OPEN, Device, bot, square
from tests.coach.games import SHORT_GAME
from tests.rules.helpers import deck

MIA = {"kind": "here", "name": "Mia", "animal": "duck"}
MIDDLE_GAME = "a2ne,b4n,c3n,d4ne,e2n,g2nw/a6se,b6se,c5s,d6s,f5sw,g4sw/pigs/0"

SCENES: dict[str, Callable[[Device], None]] = {}


def scene(show: Callable[[Device], None]) -> Callable[[Device], None]:
    SCENES[show.__name__.replace("_", "-")] = show
    return show


def _page(path: str) -> Callable[[Device], None]:
    def show(device: Device) -> None:
        device.page.goto(path)
        device.page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")

    return show


for _game in ("frogiz", "pifrog"):
    SCENES[f"new-{_game}"] = _page(f"/new/{_game}")
    SCENES[f"setup-{_game}"] = _page(f"/new/{_game}/setup")
    SCENES[f"rules-{_game}"] = _page(f"/rules/{_game}")
SCENES["problem"] = _page("/t/nothing")


def _play_unseen(device: Device, actions: str) -> None:
    """Get to a scene quickly, through the API."""
    for action in actions.split():
        while not (table := device.snapshot())["legal_actions"]:
            pass
        if action == "any":
            action = "take" if "take" in table["legal_actions"] else table["legal_actions"][0]
        body = {"action": action, "version": table["version"], "request_id": str(table["version"])}
        assert device.context.request.post(f"/api/tables/{table['id']}/actions", data=body).ok
    device.my_turn()


@scene
def home(device: Device) -> None:
    device.sit_down("frogiz", [MIA, bot("sleepy"), HUMAN])
    device.sit_down("pifrog", [OPEN, MIA])
    device.page.goto("/")


@scene
def settings(device: Device) -> None:
    device.page.goto("/")
    device.tap("#menu")


@scene
def who_plays(device: Device) -> None:
    device.page.goto("/new/frogiz/setup")
    device.tap(device.page.locator(".who").first)


@scene
def frogiz(device: Device) -> None:
    cards = deck("5 7 frog 2 shoe 6 can 3  4 8 1 apple 2 6 bottle 3  1 2 3 2 4")
    device.sit_down("frogiz", [MIA, bot("greedy")], decks=[cards])
    _play_unseen(device, "draw place:1 place:5 discard draw place:3 place:7 discard draw")


@scene
def frogiz_four(device: Device) -> None:
    device.sit_down("frogiz", [MIA, bot("greedy"), bot("counter"), bot("greedy")], seed=11, row=[8, 6, 7, 8])
    _play_unseen(device, "any " * 8)


@scene
def frogiz_round_end(device: Device) -> None:
    device.sit_down("frogiz", [MIA, HUMAN], row=[2, 5], decks=[deck("2 can  1 7 3 shoe frog  1 8")])
    _play_unseen(device, "draw place:1 place:2 discard draw discard")


@scene
def frogiz_end(device: Device) -> None:
    device.sit_down("frogiz", [MIA, HUMAN], row=1, decks=[deck("can 7 1 8")])
    _play_unseen(device, "draw place:1 discard draw discard")


@scene
def menu(device: Device) -> None:
    device.sit_down("frogiz", [MIA, HUMAN])
    device.tap("#menu")


@scene
def invite(device: Device) -> None:
    device.sit_down("frogiz", [MIA, OPEN])
    device.page.locator(".invite").wait_for()


@scene
def join(device: Device) -> None:
    device.sit_down("pifrog", [MIA, OPEN])
    device.context.clear_cookies(name="frogpond")
    device.page.reload()
    device.page.locator("dialog").wait_for()


@scene
def pifrog_setup(device: Device) -> None:
    device.sit_down("pifrog", [MIA, HUMAN])


@scene
def pifrog(device: Device) -> None:
    device.sit_down("pifrog", [MIA, HUMAN], position=MIDDLE_GAME)
    _play_unseen(device, "e2-e3 f5-e4")
    device.tap(square("e3"))


@scene
def pifrog_wrong_tap(device: Device) -> None:
    device.sit_down("pifrog", [bot("level4"), MIA], position=MIDDLE_GAME.replace("pigs/0", "frogs/88"))
    device.tap(square("d4"))
    device.page.locator(".complaint").wait_for()


@scene
def pifrog_end(device: Device) -> None:
    device.sit_down("pifrog", [MIA, bot("level2")], position="a1n,b1n,d3n,e2n,f5n/a7n,d4w,g7n/pigs/0")
    _play_unseen(device, "d3xd4")


@scene
def lesson_frogiz(device: Device) -> None:
    device.page.goto("/learn/frogiz")
    device.at_rest()
    device.play("draw")


@scene
def lesson_pifrog(device: Device) -> None:
    device.page.goto("/learn/pifrog")
    device.at_rest()
    device.tap(square("d2"))


def finished_pifrog(device: Device) -> None:
    device.sit_down("pifrog", [MIA, HUMAN], setup="forward")
    _play_unseen(device, SHORT_GAME)


@scene
def replay_frogiz(device: Device) -> None:
    device.sit_down("frogiz", [MIA, bot("greedy")], seed=11)
    _play_unseen(device, "any " * 8)
    device.context.request.post(f"/api/tables/{device.table_id}/commands", data={"command": "resign"})
    device.page.goto(f"{device.page.url}/replay#11")
    device.at_rest()
    device.tap(".stepper > button:last-child")
    device.page.locator(".peek").first.wait_for()


@scene
def replay_pifrog(device: Device) -> None:
    finished_pifrog(device)
    device.page.goto(f"{device.page.url}/replay#8")
    device.at_rest()


@scene
def review(device: Device) -> None:
    finished_pifrog(device)
    device.page.goto(f"{device.page.url}/replay?review")
    device.page.locator(".arrows").wait_for()


@scene
def analysis(device: Device) -> None:
    device.page.goto(f"/analysis?position={MIDDLE_GAME}&moves=e2-e3 f5-e4")
    device.page.locator(".line").first.wait_for()


@scene
def editor(device: Device) -> None:
    device.page.goto(f"/analysis?position={MIDDLE_GAME}")
    device.at_rest()
    device.tap("#tools button >> nth=-2")


@scene
def open_game(device: Device) -> None:
    device.page.goto("/")
    device.tap("#open")
    device.page.locator("textarea").fill("1. d1-d2 d7-d6 2. d2-d4")
    device.tap("dialog .go")
    device.page.locator(".problem-line:not(:empty)").wait_for()


@scene
def puzzles(device: Device) -> None:
    solved = dict.fromkeys(list(collection())[:4], "alone") | {list(collection())[5]: "helped"}
    device.page.goto("/")
    device.page.evaluate("(solved) => { localStorage['frogpond:puzzles'] = JSON.stringify(solved); }", solved)
    device.page.goto("/puzzles")
    device.tap(".shelf summary >> nth=0")


@scene
def puzzle(device: Device) -> None:
    device.page.goto(f"/puzzles/{next(each.id for each in collection().values() if each.moves == 2)}")
    device.at_rest()
