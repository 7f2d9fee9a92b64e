"""A whole class behind one address, with the rate limits on and servers killed under it."""

import http.client
import random
import secrets
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import sqlalchemy as sa

from frogpond.server.storage import schema
from tests.server.clients import Service, back_door, eventually
from tests.server.gatherings import Club
from tests.servers import Server

PLAYERS, ROUNDS = 30, 5
# Either side can take the last piece that it needs within a move or two.
SHORT = {"position": "a1n,b1n,d3n/a7s,d4s,g7s/pigs/0", "quiet_limit": 6}


def patiently(ask):
    """As a page does: ask again, with the same request id, until a server answers."""

    def answered():
        try:
            answer = ask()
        except (OSError, http.client.HTTPException):
            return None
        assert answer.status != 429
        return answer.status != 503 and answer

    return eventually(answered)


def play_until(over, club, device, chance):
    """Returns the outcome that this player saw at each of their tables."""
    seen = {}
    while not over.is_set():
        table = patiently(lambda: device.get(club.path)).ok()["table"]
        while table and table not in seen and not over.is_set():
            now = patiently(lambda table=table: device.get(f"/api/tables/{table}")).ok()
            if now["outcome"]:
                seen[table] = now["outcome"]
            elif legal := now["legal_actions"]:
                captures = [action for action in legal if "x" in action and chance.random() < 0.5]
                move = table, chance.choice(captures or legal), now["version"], secrets.token_hex(8)
                answer = patiently(lambda move=move: device.act(*move)).ok()
                seen |= {table: answer["outcome"]} if answer["outcome"] else {}
            else:
                time.sleep(0.2)
        time.sleep(0.3)
    return seen


def kill_during(request, server):
    """Kill the server just as the round is stored, when its tables are still to be made."""

    def stored():
        with back_door(server.database) as connection:
            return connection.scalar(sa.select(schema.gatherings.c.version))

    before = stored()
    with ThreadPoolExecutor(1) as aside:
        answer = aside.submit(patiently, request)
        eventually(lambda: stored() > before)
        server.kill()
        server.start()
        return answer.result()


@pytest.mark.long("postgresql")
def test_thirty_players_finish_five_rounds_and_no_pairing_or_result_is_lost_or_doubled(database):
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(database)) for _ in range(1 + ("://" in database))]
        club, over, announced = Club(Service(*servers), PLAYERS, options=SHORT), threading.Event(), []
        threads = stack.enter_context(ThreadPoolExecutor(PLAYERS))
        stack.callback(over.set)
        playing = [
            threads.submit(play_until, over, club, device, random.Random(number))
            for number, device in enumerate(club.players)
        ]

        def results():
            for player in playing:
                assert not player.done(), player.result()
            boards = patiently(lambda: club.organiser.get(club.path)).ok()["round"]["boards"]
            return [board["result"] for board in boards if board["result"]]

        for number in range(ROUNDS):

            def start(number=number):
                return club.try_command("start_round", club.organiser.on(servers[0]), round=number)

            answer = kill_during(start, servers[0]) if number == 2 else patiently(start)
            announced.append(answer.ok()["round"]["boards"])
            if number == 3:
                eventually(results)
                servers[-1].kill()
                servers[-1].start()
            eventually(lambda: len(results()) == PLAYERS // 2)
        final = club.command("finish")
        over.set()
        seen = [player.result() for player in playing]

        points, pairs = Counter(), set()
        for number, boards in enumerate(announced):
            stored = club.organiser.get(f"{club.path}/rounds/{number}").ok()["boards"]
            assert [each["players"] for each in stored] == [each["players"] for each in boards]
            assert sorted(player for board in stored for player in board["players"]) == list(range(PLAYERS))
            for board in stored:
                pairs.add(frozenset(board["players"]))
                [outcome, *_] = outcomes = [
                    seen[p][board["table"]] for p in board["players"] if board["table"] in seen[p]
                ]
                assert all(each.items() <= board["result"].items() for each in outcomes)
                for seat, player in enumerate(board["players"]):
                    points[player] += (seat in outcome["winners"]) if outcome["winners"] else 0.5
        assert len(pairs) == points.total() == ROUNDS * PLAYERS // 2
        assert {each["player"]: each["points"] for each in final["standings"]} == points
        with back_door(database) as connection:
            assert connection.scalar(sa.select(sa.func.count()).select_from(schema.tables)) == len(pairs)
