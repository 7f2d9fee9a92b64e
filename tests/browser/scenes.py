"""Every screen, by name, for the accessibility checks and for screenshots."""

from collections.abc import Callable
from pathlib import Path

from frogpond.frogiz import new_game as frogiz_game
from frogpond.pifrog.coach.puzzles import collection
from tests.browser import challenge_scenes, gathering_scenes, player_scenes
from tests.browser.device import HUMAN, OPEN, Device, bot, square
from tests.browser.device_keys import forget_device
from tests.browser.site_device import SiteDevice
from tests.coach.games import SHORT_GAME
from tests.rules.helpers import deck, finish

MIA = {"kind": "here", "name": "Mia", "animal": "duck"}
MIDDLE_GAME = "a2ne,b4n,c3n,d4ne,e2n,g2nw/a6se,b6se,c5s,d6s,f5sw,g4sw/pigs/0"
CRUSH_WITH_PIG_BEHIND = "a1n,b1n,c1n,d3n,d5n/a7s,b7s,c7s,d4w,g7s/pigs/0"
ISLANDS = {
    "layout": "a1,b1,b2,c1,c2,d1,d3,e1/b6,c7,d5,e7,f6,g5,g7",
    "pieces": [5, 7],
    "captures_to_win": [7, 4],
    "home_to_win": [5, 2],
    "max_jumps": 3,
}
ISLANDS_QUERY = "&".join(
    f"{name}={','.join(map(str, value)) if isinstance(value, list) else value}"
    for name, value in ISLANDS.items()
)

SCENES: dict[str, Callable[[Device], None]] = {**gathering_scenes.SCENES, **challenge_scenes.SCENES}
NEED_A_SERVER = {
    "invite",
    "join",
    "offer",
    "offer-frogiz",
    "offer-end",
    "seats",
    "free-seat",
    "thats-me",
    "claim",
    "seat-link",
    "share-game",
    "offline",
    *gathering_scenes.SCENES,
}
NEED_THE_SITE = {"waking", "unsaved", "backup", "server-note", "send-move", "message"}


def scenes_for(device: type[Device]) -> list[str]:
    missing = NEED_A_SERVER if device is SiteDevice else NEED_THE_SITE
    return [name for name in SCENES if name not in missing]


def scene(show: Callable[[Device], None]) -> Callable[[Device], None]:
    SCENES[show.__name__.replace("_", "-")] = show
    return show


def _page(path: str) -> Callable[[Device], None]:
    def show(device: Device) -> None:
        device.visit(path)
        device.page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")

    return show


for _game in ("frogiz", "pifrog"):
    SCENES[f"new-{_game}"] = _page(f"/new/{_game}")
    SCENES[f"setup-{_game}"] = _page(f"/new/{_game}/setup")
    SCENES[f"rules-{_game}"] = _page(f"/rules/{_game}")
SCENES["variant-offered"] = _page(f"/new/pifrog?{ISLANDS_QUERY}&variant=Islands")
SCENES["rules-variant"] = _page(f"/rules/pifrog?{ISLANDS_QUERY}")
SCENES["problem"] = _page("/t/nothing")


@scene
def home(device: Device) -> None:
    device.sit_down("frogiz", [MIA, bot("sleepy"), HUMAN])
    device.sit_down("pifrog", [HUMAN if isinstance(device, SiteDevice) else OPEN, MIA])
    device.visit("/")


@scene
def home_deleted(device: Device) -> None:
    device.sit_down("frogiz", [MIA, bot("greedy"), bot("counter"), HUMAN], seed=11)
    device.play_unseen("any " * 4)
    home(device)
    device.tap(".saved > button >> nth=0")
    device.tap("dialog .button-row > :first-child")
    device.page.locator(".saved").first.scroll_into_view_if_needed()


@scene
def save_as_text(device: Device) -> None:
    device.sit_down("pifrog", [MIA, HUMAN], position=MIDDLE_GAME)
    device.page.evaluate("Object.assign(navigator, { standalone: true, canShare: undefined })")
    device.tap("#menu")
    device.tap("dialog .button:has(.icon-download)")
    device.page.locator("dialog textarea").wait_for()


@scene
def settings(device: Device) -> None:
    device.visit("/")
    device.tap("#menu")


@scene
def who_plays(device: Device) -> None:
    device.visit("/new/frogiz/setup")
    device.tap(device.page.locator(".who").first)


def _unusual_plans(device: Device) -> None:
    device.visit("/")
    plans = {
        "frogiz": {"seats": [MIA | {"row": 4}, HUMAN | {"row": 5}], "rules": {"last_chance": False}},
        "pifrog": {"match": False, "rules": {"crush_needs_gap": True}, "variant": "kept", "headStart": 2},
    }
    stored = {f"plan:{game}": plan for game, plan in plans.items()}
    for key, value in {**stored, "variant:pifrog:kept": {"name": "Islands", "options": ISLANDS}}.items():
        device.page.evaluate(
            "([key, value]) => { localStorage[key] = JSON.stringify(value); }", [f"frogpond:{key}", value]
        )


@scene
def new_unusual(device: Device) -> None:
    _unusual_plans(device)
    device.visit("/new/frogiz")


@scene
def setup_unusual(device: Device) -> None:
    _unusual_plans(device)
    device.visit("/new/pifrog/setup")


def _edit_variant(device: Device) -> None:
    _unusual_plans(device)
    device.page.evaluate("delete localStorage['frogpond:variantDraft:pifrog']")
    device.visit("/new/pifrog/variant?edit=kept")


@scene
def variant_refused(device: Device) -> None:
    _edit_variant(device)
    device.tap(square("d5"))
    device.page.locator(".problem-line:not(:empty)").wait_for()


@scene
def share_variant(device: Device) -> None:
    _edit_variant(device)
    device.tap("#more .button:has(.icon-link)")
    device.page.locator(".invite").wait_for()


@scene
def delete_variant(device: Device) -> None:
    _edit_variant(device)
    device.tap("#more .button:has(.icon-trash)")


@scene
def rules_from_table(device: Device) -> None:
    device.visit("/rules/frogiz?from=/t/any")


@scene
def frogiz(device: Device) -> None:
    cards = deck("5 7 frog 2 shoe 6 can 3  4 8 1 apple 2 6 bottle 3  1 2 3 2 4")
    device.sit_down("frogiz", [MIA, bot("greedy")], decks=[cards])
    device.play_unseen("draw place:1 place:5 discard draw place:3 place:7 discard draw")


@scene
def frogiz_four(device: Device) -> None:
    device.sit_down("frogiz", [MIA, bot("greedy"), bot("counter"), bot("greedy")], seed=11, row=[8, 6, 7, 8])
    device.play_unseen("any " * 8)


@scene
def frogiz_round_end(device: Device) -> None:
    device.sit_down("frogiz", [MIA, HUMAN], row=[2, 5], decks=[deck("2 can  1 7 3 shoe frog  1 8")])
    device.play_unseen("draw place:1 place:2 discard draw discard")


@scene
def frogiz_end(device: Device) -> None:
    device.sit_down("frogiz", [MIA, HUMAN], row=1, decks=[deck("can 7 1 8")])
    device.play_unseen("draw place:1 discard draw discard")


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
    forget_device(device)
    device.reload()
    device.page.locator("dialog").wait_for()


def _as_guest(device: Device, route: str, body: dict[str, object], who: str = "b") -> None:
    login = {"Authorization": f"Bearer {who * 32}"}
    own = device.context.cookies()
    answer = device.context.request.post(f"/api/tables/{device.table_id}/{route}", data=body, headers=login)
    assert answer.ok, answer.text()
    device.context.add_cookies(own)  # type: ignore[arg-type]  # The answer may have set the guest's.


def _with_guest(device: Device, game: str = "pifrog") -> None:
    options = {"position": MIDDLE_GAME} if game == "pifrog" else {}
    device.sit_down(game, [MIA, OPEN], **options)
    device.page.locator(".invite").wait_for()
    _as_guest(device, "join", {"name": "Ben", "animal": "fox"})
    device.at_rest(1)


@scene
def offer(device: Device) -> None:
    _with_guest(device)
    _as_guest(device, "commands", {"command": "draw"})
    device.at_rest(2)


@scene
def offer_frogiz(device: Device) -> None:
    _with_guest(device, "frogiz")
    device.command_unseen("draw")
    device.at_rest(2)


@scene
def offer_end(device: Device) -> None:
    _with_guest(device)
    device.command_unseen("resign")
    _as_guest(device, "commands", {"command": "rematch"})
    device.at_rest(3)


@scene
def seats(device: Device) -> None:
    _with_guest(device)
    device.tap("#menu")
    device.tap("dialog .button:has(.icon-people)")


@scene
def free_seat(device: Device) -> None:
    seats(device)
    device.tap("dialog .button:has(.icon-person) >> nth=-1")


@scene
def seat_link(device: Device) -> None:
    seats(device)
    device.tap("dialog .button:has(.icon-phone) >> nth=0")
    device.page.locator(".invite").wait_for()


@scene
def offline(device: Device) -> None:
    device.page.route_web_socket("**/live", lambda socket: socket.close(code=1012))
    device.sit_down("pifrog", [MIA, HUMAN], position=MIDDLE_GAME)
    device.page.locator("#offline").wait_for()
    device.page.locator("#offline").evaluate(
        "(notice) => notice.getAnimations().map((each) => each.finish())"
    )


@scene
def thats_me(device: Device) -> None:
    _with_guest(device)
    forget_device(device)
    device.reload()
    device.page.locator("dialog").wait_for()


@scene
def no_key(device: Device) -> None:
    thats_me(device)
    device.tap('dialog [data-seat="0"]')
    device.page.locator("dialog .seat-change").wait_for()


@scene
def asking(device: Device) -> None:
    no_key(device)
    device.tap("dialog .button:has(.icon-hand)")
    device.at_rest(2)


@scene
def claim(device: Device) -> None:
    _with_guest(device)
    _as_guest(device, "claim", {"seat": 1}, who="c")
    device.at_rest(2)


@scene
def leave(device: Device) -> None:
    device.sit_down("frogiz", [MIA, HUMAN, bot("greedy")])
    device.tap("#menu")
    device.tap("dialog .button:has(.icon-flag)")


@scene
def pifrog_setup(device: Device) -> None:
    device.sit_down("pifrog", [MIA, HUMAN])


@scene
def pifrog_spare_homes(device: Device) -> None:
    device.sit_down("pifrog", [MIA, HUMAN], **ISLANDS)
    device.tap(square("c2"))


@scene
def pifrog(device: Device) -> None:
    device.sit_down("pifrog", [MIA, HUMAN], position=MIDDLE_GAME)
    device.play_unseen("e2-e3 f5-e4")
    device.tap(square("e3"))


@scene
def pifrog_wrong_tap(device: Device) -> None:
    device.sit_down("pifrog", [bot("level4"), MIA], position=MIDDLE_GAME.replace("pigs/0", "frogs/88"))
    device.tap(square("d4"))
    device.page.locator(".complaint").wait_for()


@scene
def pifrog_end(device: Device) -> None:
    device.sit_down("pifrog", [MIA, bot("level2")], position="a1n,b1n,d3n,e2n,f5n/a7n,d4w,g7n/pigs/0")
    device.play_unseen("d3xd4")


@scene
def lesson_frogiz(device: Device) -> None:
    device.visit("/learn/frogiz")
    device.at_rest()
    device.play("draw")


@scene
def lesson_pifrog(device: Device) -> None:
    device.visit("/learn/pifrog")
    device.at_rest()
    device.tap(square("d2"))


def pifrog_replay(device: Device) -> str:
    return device.replay_of("pifrog", [MIA, HUMAN], SHORT_GAME, setup="forward")


@scene
def replay_frogiz(device: Device) -> None:
    device.sit_down("frogiz", [MIA, bot("greedy")], seed=11)
    device.play_unseen("any " * 8)
    device.command_unseen("resign")
    device.visit(f"{device.address}/replay#11")
    device.at_rest()
    device.tap(".stepper > button:has(.icon-eye)")
    device.page.locator(".peek").first.wait_for()


@scene
def odds(device: Device) -> None:
    frogiz(device)
    device.tap("#menu")
    device.tap("dialog .toggle:last-of-type")
    device.page.keyboard.press("Escape")
    device.tap(".odds-button")
    device.page.locator(".winning-chances > span").first.wait_for()


@scene
def luck(device: Device) -> None:
    actions = " ".join(map(str, finish(frogiz_game(seed=2, row=3), "random").actions))
    device.visit(device.replay_of("frogiz", [MIA, HUMAN], actions, seed=2, row=3))
    device.at_rest()
    device.tap(".stepper > button:last-child")
    device.page.locator(".luck-graph").wait_for()


@scene
def experiment(device: Device) -> None:
    device.visit("/experiment#frogs")
    for done in range(3):
        device.tap(".asking .go[aria-busy=false]")
        device.page.locator(".intervals li").nth(done).wait_for()
    device.page.locator(".asking .icon-again").wait_for()


@scene
def replay_pifrog(device: Device) -> None:
    device.visit(f"{pifrog_replay(device)}#8")
    device.at_rest()


@scene
def share_game(device: Device) -> None:
    replay_pifrog(device)
    device.tap("#menu")
    device.tap("dialog .button:has(.icon-link)")
    device.page.locator(".invite").wait_for()


@scene
def review(device: Device) -> None:
    device.visit(f"{pifrog_replay(device)}?review")
    device.page.locator(".accuracy").wait_for()
    device.tap(".stepper > button >> nth=-1")
    device.page.locator(".arrows").wait_for()


@scene
def verdict(device: Device) -> None:
    device.visit(f"{pifrog_replay(device)}?review")
    device.page.locator(".accuracy").wait_for()


@scene
def own_mistake(device: Device) -> None:
    verdict(device)
    device.tap("#menu")
    device.tap("dialog .menu button >> nth=-3")
    device.arrives_at("/puzzles/mistakes?id=*")
    device.at_rest()


@scene
def openings(device: Device) -> None:
    device.visit("/analysis?preset=even")
    device.at_rest()
    device.tap("#menu")
    device.tap("dialog .toggle")
    device.page.locator(".openings button").first.wait_for()
    device.page.evaluate("delete localStorage['frogpond:openings']")


@scene
def course(device: Device) -> None:
    device.visit("/course")


@scene
def chapter(device: Device) -> None:
    device.visit("/course/defenders#2")
    device.at_rest()


@scene
def analysis(device: Device) -> None:
    device.visit(f"/analysis?position={MIDDLE_GAME}&moves=e2-e3 f5-e4")
    device.page.locator(".line").first.wait_for()


@scene
def analysis_setup(device: Device) -> None:
    device.visit("/analysis?setup=choose")
    device.at_rest()


@scene
def rule_against_line(device: Device) -> None:
    device.visit(f"/analysis?position={CRUSH_WITH_PIG_BEHIND}&moves=a1-a2 a7-a6 d3xd4")
    device.at_rest()
    device.tap("#menu")
    device.tap("dialog .menu button >> nth=1")
    device.tap("dialog .toggle >> nth=0")
    device.page.locator("dialog .go").wait_for()


@scene
def editor(device: Device) -> None:
    device.visit(f"/analysis?position={MIDDLE_GAME}")
    device.at_rest()
    device.tap("#tools button >> nth=-2")


@scene
def move_list(device: Device) -> None:
    device.sit_down("pifrog", [MIA, HUMAN], position=MIDDLE_GAME)
    device.play_unseen("any any any")
    device.page.evaluate("localStorage['frogpond:moveList'] = 'true'")
    device.visit(device.address)
    device.page.evaluate("delete localStorage['frogpond:moveList']")
    device.tap('.move-rows [data-at="2"]')


@scene
def open_game(device: Device) -> None:
    device.visit("/")
    device.tap("#open")
    device.page.locator("textarea").fill("1. d1-d2 d7-d6 2. d2-d4")
    device.tap("dialog .go")
    device.page.locator(".problem-line:not(:empty)").wait_for()


@scene
def puzzles(device: Device) -> None:
    solved = dict.fromkeys(list(collection())[:4], "alone") | {list(collection())[5]: "helped"}
    device.visit("/")
    device.page.evaluate("(solved) => { localStorage['frogpond:puzzles'] = JSON.stringify(solved); }", solved)
    device.visit("/puzzles")
    device.page.locator(".themes").first.wait_for()


@scene
def puzzle(device: Device) -> None:
    device.visit(f"/puzzles/{next(each.id for each in collection().values() if each.moves == 2)}")
    device.at_rest()


@scene
def send_move(device: Device) -> None:
    device.sit_down("pifrog", [MIA, OPEN], setup="forward")
    device.play("d1-d2")


@scene
def message(device: Device) -> None:
    text = (Path(__file__).parents[1] / "static_site" / "format_1" / "message.txt").read_text().strip()
    device.visit(f"/message/pifrog#{text}")


@scene
def server_note(device: Device) -> None:
    device.visit("/new/frogiz")
    device.page.locator(".server-note").scroll_into_view_if_needed()


@scene
def backup(device: Device) -> None:
    device.visit("/")
    device.tap("#menu")
    device.tap("dialog .button >> nth=-1")
    device.page.locator("[type=file]").set_input_files(__file__)
    device.page.locator(".problem-line:not(:empty)").wait_for()


@scene
def unsaved(device: Device) -> None:
    assert isinstance(device, SiteDevice)
    device.visit("/")
    device.fill_storage()
    device.sit_down("pifrog", [MIA, HUMAN], position=MIDDLE_GAME)
    device.page.locator(".unsaved").wait_for()


@scene
def waking(device: Device) -> None:
    device.context.route("**/python_worker.js", lambda _route: None)
    device.visit("/new/frogiz")
    device.tap('[data-bot="greedy"]')
    device.page.locator(".starting").wait_for()


# Last, since they leave another player in charge of a device that goes through every scene.
SCENES |= player_scenes.SCENES
