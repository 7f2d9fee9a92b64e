"""Servers are killed under load. No acknowledged action may be lost, and none may be played twice."""

import http.client
import json
import random
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from frogpond.service import identity
from tests.long_runs import short_or_long
from tests.server.clients import FORWARD, HERE, PATIENCE, Service, bot, eventually
from tests.servers import Server

KILLS = short_or_long(2, 100)
PLAYERS = 8


class Player:
    """Plays game after game against a bot or itself, and repeats each request until it has an answer."""

    def __init__(self, service, number):
        self.device, self.rng = service.device(), random.Random(number)
        self.seats = [HERE, bot("random") if number % 4 < 2 else HERE]
        self.game = ("pifrog", FORWARD) if number % 2 else ("frogiz", {"row": 3})
        self.acknowledged = {}  # For each table: the version made, the action and its request's key.
        self.actions = self.retries = 0

    def insist(self, request):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if (answer := request()).status != 503:
                    return answer
            except (OSError, http.client.HTTPException):
                pass
            assert time.monotonic() < deadline
            self.retries += 1
            time.sleep(0.03)

    def play(self, stopping):
        while not stopping.is_set():
            self._play_a_game(stopping)

    def _play_a_game(self, stopping):
        device, (game, options), making = self.device, self.game, secrets.token_hex(8)
        table = self.insist(lambda: device.try_create(game, self.seats, options, request_id=making)).ok(201)[
            "id"
        ]
        self.acknowledged[table], seen = [], {"legal_actions": [], "outcome": None, "version": 0}
        while not stopping.is_set() and not seen["outcome"]:
            if seen["legal_actions"]:
                asked = table, self.rng.choice(seen["legal_actions"]), seen["version"], secrets.token_hex(8)
                newer = self.insist(lambda asked=asked: device.act(*asked)).ok()
                key = identity.request_key(device.hash, "action", asked[3])
                self.acknowledged[table].append((seen["version"] + 1, asked[1], key))
                self.actions += 1
            else:
                time.sleep(0.005)
                newer = self.insist(lambda: device.get(f"/api/tables/{table}")).ok()
            assert newer["version"] >= seen["version"]
            seen = newer


@pytest.mark.long("postgresql")
def test_kills_under_load_lose_no_acknowledged_action_and_double_none(database, request):
    shared, rng, stopping = database.startswith("postgresql"), random.Random(0), threading.Event()
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(database, "--rate-limits", "off")) for _ in range(1 + shared)]
        service = Service(*servers)
        players = [Player(service, number) for number in range(PLAYERS)]
        threads = stack.enter_context(ThreadPoolExecutor(PLAYERS))
        stack.callback(stopping.set)
        playing = [threads.submit(player.play, stopping) for player in players]

        def let_them_play():
            goal = sum(player.actions for player in players) + rng.randrange(30, 120)
            eventually(
                lambda: sum(p.actions for p in players) >= goal or any(each.done() for each in playing)
            )

        for kill in range(KILLS):
            let_them_play()
            servers[kill % len(servers)].kill()
            servers[kill % len(servers)].start()
            if shared and kill == KILLS // 2:
                let_them_play()
                request.getfixturevalue("cluster").crash()
                request.getfixturevalue("cluster").start()
        let_them_play()
        stopping.set()
        for each in playing:
            each.result()

        for player in players:
            for table, acknowledged in player.acknowledged.items():
                # A bot's turn that a kill cut short is played, and the log replays by the rules.
                seen = player.device.wait(table, lambda seen: seen["legal_actions"] or seen["outcome"])
                log = service.log(table)
                assert [row.version for row in log] == list(range(1, seen["version"] + 1))
                by_people = [
                    (row.version, json.loads(row.data)["action"], row.request) for row in log if row.request
                ]
                assert by_people == acknowledged
            assert set(player.device.tables()) <= player.acknowledged.keys()
            assert len(player.device.tables()) == min(100, len(player.acknowledged))
    actions, retries = sum(p.actions for p in players), sum(p.retries for p in players)
    assert retries >= KILLS
    print(f"\n{KILLS} kills, {actions} acknowledged actions, {retries} repeated requests")
