"""The contract of `Backend`: asked the same things, a server and the static site give the same answers.

It is why a screen needs testing on only one of them.
"""

import json
import re
from importlib import resources

import pytest

from frogpond import games
from frogpond.pifrog.coach.puzzles import collection
from frogpond.ui import pages
from tests.browser.device import HUMAN, IMPORT, Device, bot
from tests.browser.site_device import SiteDevice
from tests.coach.games import SHORT_GAME
from tests.rules.helpers import deck

DECLARED = resources.files("frogpond.ui") / "backend"
PLAY_BY_LINK = {"isShared", "listShared", "join", "restart", "returnToSeat", "invite", "react"}
# Times, and whether the engine has been loaded yet. The site also lists its games after the page is shown.
MAY_DIFFER = {"updated", "bots_ready", "ready", "connected", "tables", "token"}
RECORDED_TIME = re.compile(r"\d{4}[-.]\d\d[-.]\d\d|\d\d:\d\d:\d\d")
WIN_IN_ONE = "a1n,b1n,d3n/a7s,d4sw,g7s/pigs/0"
PUZZLE = next(each for each in collection().values() if each.moves == 1)

SIGNAL = {"signal": True}
ASK = f"""async ([name, ...given]) => {{
    const backend = (await ({IMPORT})("backend/backend.js")).backend.valueOf();
    const {{ Refusal }} = await ({IMPORT})("kit/refusal.js");
    const bytes = (file) => (Array.isArray(file) ? new Uint8Array(file) : new TextEncoder().encode(file));
    const real = (each) => each?.signal ? new AbortController().signal : each?.file ? bytes(each.file) : each;
    try {{
        return await backend[name](...given.map(real));
    }} catch (error) {{
        if (error instanceof Refusal) return {{ refused: error.code, because: error.message }};
        throw error;
    }}
}}"""
WATCH = f"""async (id) => {{
    const backend = (await ({IMPORT})("backend/backend.js")).backend.valueOf();
    const snapshot = ({{ version }}) => {{ window.watched = version; }};
    const gone = () => {{ window.watched = "gone"; }};
    backend.watch(id, {{ snapshot, gone, status() {{}}, reaction() {{}} }}, new AbortController().signal);
}}"""


class Interview:
    """Asks a page's backend, and notes every answer."""

    def __init__(self, device):
        self.device, self.notes, self.tables = device, [], []
        device.visit("/")

    def __call__(self, method, *given):
        answer = self.device.page.evaluate(ASK, [method, *given])
        if method in ("create", "openRecord") and "id" in answer:
            self.tables.append(answer["id"])
        self.note(method, answer)
        return answer

    def note(self, method, answer):
        text = RECORDED_TIME.sub("", json.dumps(answer))
        for number, table in enumerate(self.tables):
            text = text.replace(table, f"table-{number}")
        same = json.loads(text, object_hook=lambda each: {key: each[key] for key in each.keys() - MAY_DIFFER})
        self.notes.append((method, same))

    def create(self, game, seats=(HUMAN, HUMAN), **options):
        return self("create", {"game": game, "seats": seats, "options": options, "match": False})["id"]


def play(ask):
    table = ask.create("frogiz", [HUMAN | {"name": "נועה"}, HUMAN], row=2, decks=[deck("can 7 1 8 2")])
    assert ask("act", table, "draw", 0)["version"] == 1
    assert ask("act", table, "draw", 0)["refused"]
    assert ask("check", table, "place:1")
    assert ask("check", table, "place:2") is None
    assert ask("hint", table, SIGNAL) == {"action": "place:2", "version": 1}
    assert ask("history", table, 0)["actions"] == 1
    assert ask("record", table)["refused"]
    assert ask("odds", table, SIGNAL)["scores"][0] > 0.5
    assert ask("luck", table, SIGNAL)["refused"]
    trials = {"options": {"copies": {"frog": 8}}, "bots": ["sleepy", "greedy"], "seed": 2**40, "games": 50}
    assert sum(ask("experiment", "frogiz", trials)["points"]) == 50
    ask("command", table, "give_to_bot", {"seat": 1, "bot": "sleepy"})
    assert ask("claim", table, 1)["places"][1]["yours"]
    assert ask("command", table, "resign", {"seat": 0})["outcome"]["winners"] == [1]
    assert ask("replay", table, 0)[0]["hidden"]
    assert len(ask("luck", table, SIGNAL)["accounts"]) == 2
    assert ask("create", {"game": "frogiz", "seats": [HUMAN, HUMAN], "options": {"row": 99}})["refused"]

    table = ask.create("pifrog", [HUMAN, bot("level2")], position=WIN_IN_ONE)
    ask.device.page.evaluate(WATCH, table)
    ask.note("watch", None)
    ask.device.wait_until("() => window.watched === 0")
    assert ask("act", table, "d3xd4", 0)["outcome"]["winners"] == [0]
    ask.device.wait_until("() => window.watched === 1")
    assert ask("look", table)["actions"] == 1
    assert "d3xd4" in ask("record", table)
    assert ask("list")[1:] == ask("list", 1) != []
    ask.device.call("leave", table)
    ask.note("leave", None)
    ask.device.wait_until("() => window.watched === 'gone'")
    assert ask("look", table)["refused"]


def study(ask):
    opened = ask("openRecord", {"file": SHORT_GAME})
    assert opened["finished"]
    assert ask("openRecord", {"file": "1. d1-d2 d7-d6 2. d2-d4"})["refused"]
    assert "c5xc3" in ask("record", opened["id"], "pgn")
    text = '[Pigs "Zoë"]\n\n1. d1-d2 {good} (1. c1=ne) d7-d6 *\n\n'
    assert len(ask("gamesIn", {"file": text * 2})) == 2
    for name, encoding in [("נועה כהן", "cp1255"), ("Jürgen Müller", "cp1252"), ("Zoë", "utf-16")]:
        saved = text.replace("Zoë", name).encode(encoding)
        assert ask("gamesIn", {"file": list(saved)})[0]["players"][0] == name
    tree = ask("readTree", {"file": text})
    assert "{good}" in ask("writeTree", tree)
    assert ask("refusedMoves", tree) == []
    line = {"options": {"position": WIN_IN_ONE}, "actions": []}
    assert "d3xd4" in ask("moment", line)["legal_actions"]
    assert ask("moment", line | {"actions": ["a1-a3"]})["refused"]
    assert ask("bestLines", line, SIGNAL)[0]["win_in"] == 1
    judgements = ask("review", line, ["d3=s"], SIGNAL)
    assert judgements[0]["fault"]["better"] == "d3xd4"
    assert ask("verdict", line | {"actions": ["d3=s"]}, judgements, None)["accuracy"][1] is None
    assert ask("openings", {"options": {"setup": "forward"}, "actions": []})
    solver = {
        "preset": "even",
        "theme": "fork",
        "results": [{"id": PUZZLE.id, "right": True}],
        "solved": [],
        "day": 1,
    }
    assert ask("choosePuzzle", solver)["rating"] > 1000
    assert ask("attemptPuzzle", PUZZLE.id, PUZZLE.solution, SIGNAL)["right"]
    step = ask("challengeHint", "pifrog", "step", [], SIGNAL)["action"]
    assert ask("evenOpponent", "pifrog", [], {}, True)["bot"] == "level1"
    assert ask("attemptChallenge", "pifrog", "step", [step])["stands"]


def see_every_page(ask):
    """The router gets each from the backend's `page`, and its links from `href` and `address`."""
    device = ask.device
    tables = [ask.create("pifrog", setup="forward"), ask.create("frogiz", seed=1)]
    for table in tables:
        ask("command", table, "resign", {"seat": 0})
    parts = [
        {
            "game": game,
            "table": table,
            "challenge": "step",
            "puzzle": PUZZLE.id,
            "chapter": "forks",
            "number": 2,
        }
        for game, table in zip(games.GAMES, tables, strict=True)
    ]
    addresses = dict.fromkeys(pattern.format(**each) for pattern in pages.PAGES for each in parts)
    for address in [*addresses, "/t/nothing"]:
        device.visit(address)
        shown = "[document.body.dataset.screen, document.title, JSON.parse(data.textContent)]"
        ask.note("page", [device.address, *device.page.evaluate(shown)])
    link = device.call("linkTo", "/rules/frogiz")["url"]
    assert link == device.url + device.call("href", "/rules/frogiz")
    for method in ("linkTo", "href"):
        ask.note(method, None)
    assert ask("address", link) == "/rules/frogiz"


@pytest.fixture
def both(browser, server, site):
    devices = [Device(browser, server.url, loads_once=True), SiteDevice(browser, site.url)]
    yield devices
    for device in devices:
        device.close()


def test_both_backends_answer_every_call_alike_and_python_starts_once(both):
    workers = []
    both[1].page.on("worker", lambda worker: workers.append(worker.url.rpartition("/")[2]))
    on_server, on_site = map(Interview, both)
    for ask in on_server, on_site:
        play(ask)
        study(ask)
        see_every_page(ask)
    for there, here in zip(on_server.notes, on_site.notes, strict=True):
        assert here == there
    assert workers.count("python_worker.js") == 1

    shell = (DECLARED / "backend.js").read_text("utf-8").partition("} Shell")[2].partition("*/")[0]
    declared = set(re.findall(r"=>.*} (\w+)", shell))
    declared |= set(re.findall(r"^  (\w+): \(", (DECLARED / "calls.js").read_text("utf-8"), re.MULTILINE))
    assert {method for method, _ in on_site.notes} == declared - PLAY_BY_LINK - {"watchList"}, (
        "ask a new method here too"
    )
