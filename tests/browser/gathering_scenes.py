"""The screens of gatherings, with a class that is played through the API."""

import itertools
import random
from collections import Counter
from typing import Any

from frogpond.service import identity
from tests.browser.device import Device
from tests.browser.device_keys import forget_device

NAMES = ["Mia", "Maximilian-Alexander", "נועה", "Giulia", "Tom", "Zoë", "", "", ""]
ANIMALS = ["duck", "rabbit", "fox", "turtle", "cat", "hedgehog", "frog", "pig"]


class Class:
    """The device is its organiser."""

    def __init__(self, device: Device, count: int, game: str = "pifrog", **plan: Any) -> None:
        self.device, self.tokens = device, [identity.new_token() for _ in range(count)]
        device.visit("/")
        options = {"setup": "forward"} if game == "pifrog" else {}
        self.id = self.post(
            "/api/gatherings", {"game": game, "name": "Class 2b", "options": options, **plan}
        )["id"]
        self.path = f"/api/gatherings/{self.id}"
        for token, name, animal in zip(self.tokens, itertools.cycle(NAMES), itertools.cycle(ANIMALS)):
            self.post(f"{self.path}/join", {"name": name, "animal": animal}, token)

    def post(self, path: str, body: Any, token: str = "") -> Any:
        request = self.device.context.request
        cookies = self.device.context.cookies() if path.endswith("/join") else None
        answer = request.post(path, data=body, headers={"Authorization": f"Bearer {token}"} if token else {})
        assert answer.ok, answer.text()
        if cookies:
            self.device.context.add_cookies(cookies)  # type: ignore[arg-type]  # Joining sets the guest's.
        return answer.body() and answer.json()

    def command(self, name: str, **details: Any) -> Any:
        return self.post(f"{self.path}/commands", {"command": name, **details})

    def play(self, rounds: int, unfinished: int = 0, actions: int = 0) -> None:
        chance = random.Random(0)
        for number in range(rounds):
            boards = self.command("start_round", round=number)["round"]["boards"]
            for board, each in enumerate(boards):
                if number == rounds - 1:
                    self._play_at(each, actions, chance)
                if number < rounds - 1 or board >= unfinished:
                    self.command(
                        "set_result", round=number, board=board, winners=chance.choice([[0], [1], []])
                    )

    def _play_at(self, board: Any, actions: int, chance: random.Random) -> None:
        path = f"/api/tables/{board['table']}"
        seen = self.device.context.request.get(path).json()
        for _ in range(actions):
            token = self.tokens[board["players"][seen["to_move"]]]
            seen = self.device.context.request.get(path, headers={"Authorization": f"Bearer {token}"}).json()
            action = chance.choice([each for each in seen["legal_actions"] if "=" not in each])
            body = {"action": action, "version": seen["version"], "request_id": str(seen["version"])}
            seen = self.post(f"{path}/actions", body, token)

    def count(self, board: Any, chance: random.Random, most: int = 9999) -> Counter[tuple[int, str, str]]:
        """Play a lesson's table as its pages would. Returns the tries by player, number and outcome."""
        path, tries = f"/api/tables/{board['table']}", Counter[tuple[int, str, str]]()
        seen = self.device.context.request.get(path).json()
        while not seen["outcome"] and seen["actions"] < most:
            seat, view = seen["to_move"], seen["view"]
            player, useful = board["players"][seat], view["useful"][seat]
            if view["advanced"] is not None:
                action = "deal"
            elif not view["hand"]:
                action = "take" if view["garbage"] and view["garbage"][-1] in useful else "draw"
            elif view["hand"] not in useful:
                action = "discard"
            elif view["hand"] == "frog":
                action = f"place:{view['rows'][seat].index(None) + 1}"
            else:
                action, topic = f"place:{view['hand']}", view["hand"]
                outcome = chance.choices(["found", "missed", "shown"], [8, 1 + 6 * (player % 5 == 1), 1])[0]
                body = {"table": board["table"], "seat": seat, "actions": seen["actions"]}
                body |= {"topic": topic, "outcome": outcome}
                for _ in range(chance.choice([1, 1, 2])):  # An answer may be lost on the way.
                    self.post(f"{self.path}/tries", body, self.tokens[player])
                tries[player, topic, outcome] += 1
            body = {"action": action, "version": seen["version"], "request_id": str(seen["version"])}
            seen = self.post(f"{path}/actions", body, self.tokens[player])
        return tries

    def show(self, page: str = "", player: int | None = None) -> None:
        if player is not None:
            token = self.tokens[player] if player < len(self.tokens) else identity.new_token()
            forget_device(self.device)
            self.device.context.add_cookies([{"name": "frogpond", "value": token, "url": self.device.url}])
        self.device.visit(f"/g/{self.id}{page}")


def new_gathering(device: Device) -> None:
    device.visit("/new/pifrog/gathering")


def gathering_join(device: Device) -> None:
    Class(device, 3).show(player=3)


def gathering_end(device: Device) -> None:
    club = Class(device, 7)
    club.play(3)
    club.show(player=club.command("finish")["standings"][0]["player"])


def organiser(device: Device) -> None:
    club = Class(device, 7)
    club.play(2, unfinished=2)
    club.post(f"{club.path}/join", {"name": "Late Lena"}, identity.new_token())
    club.show()


def organiser_result(device: Device) -> None:
    club = Class(device, 7, "frogiz")
    club.play(1, unfinished=2)
    club.show()
    device.tap(".pairing >> nth=0")


def organiser_player(device: Device) -> None:
    Class(device, 3).show()
    device.tap("main button:has-text('Maximilian-Alexander')")
    device.page.locator("dialog[open]").wait_for()


def teacher(device: Device) -> None:
    club, chance = Class(device, 6, "frogiz", lesson="look", table_size=2), random.Random(1)
    club.command("set_task", player=1, step="show", length=5)
    for board in club.command("start_round", round=0)["round"]["boards"]:
        club.count(board, chance, 50)
    club.show()
    device.page.locator("#tries").scroll_into_view_if_needed()


def projector(device: Device) -> None:
    club = Class(device, 11)
    club.play(3, unfinished=3, actions=6)
    club.show("/projector")
    device.page.locator(".mini-board").first.wait_for()


SCENES = {
    scene.__name__.replace("_", "-"): scene
    for scene in (
        new_gathering,
        gathering_join,
        gathering_end,
        organiser,
        organiser_result,
        organiser_player,
        teacher,
        projector,
    )
}
