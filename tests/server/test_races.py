"""Requests that arrive together have exactly one winner. On PostgreSQL they go to different processes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.server.clients import FORWARD, HERE, OPEN

ROUNDS = 12


def race(service, *runners):
    """Each runner is a device and what it does."""
    start = threading.Barrier(len(runners))

    def run(number):
        device, request = runners[number]
        device = device.on(service.servers[number % len(service.servers)])
        start.wait()
        return request(device)

    with ThreadPoolExecutor(len(runners)) as threads:
        return list(threads.map(run, range(len(runners))))


def in_every_memory(service, table):
    for server in service.servers:
        service.stranger(server).look(table)
    return table


def join(table, device):
    return device.join(table)


def act(table, action, request_id, device):
    return device.act(table, action, 0, request_id)


def command(table, name, device):
    return device.command(table, name)


def test_one_of_several_joins_gets_the_last_seat(service):
    for _ in range(ROUNDS):
        table = in_every_memory(service, service.device().create("pifrog", [HERE, OPEN]))
        guests = [service.device() for _ in range(4)]
        answers = race(service, *((guest, partial(join, table)) for guest in guests))
        assert sorted(answer.status for answer in answers) == [200, 409, 409, 409]
        assert [guest.tables() == [table] for guest in guests] == [answer.status == 200 for answer in answers]


def test_joins_that_race_for_several_seats_each_get_their_own(service):
    for _ in range(ROUNDS):
        table = in_every_memory(service, service.device().create("frogiz", [HERE, OPEN, OPEN, OPEN]))
        answers = race(service, *((service.device(), partial(join, table)) for _ in range(3)))
        assert sorted(answer.ok()["seat"] for answer in answers) == [1, 2, 3]


def test_one_of_two_actions_on_a_version_is_played(service):
    host = service.device()
    for _ in range(ROUNDS):
        table = in_every_memory(service, host.create(options=FORWARD))
        answers = race(
            service, *((host, partial(act, table, action, action)) for action in ("a1-a2", "b1-b2"))
        )
        winner, loser = sorted(answers, key=lambda answer: answer.status)
        assert loser.problem == (409, "stale_version")
        assert winner.ok() == host.look(table)
        assert len(service.log(table)) == 1


def test_an_action_that_races_its_own_retry_is_played_once_and_both_get_200(service):
    host = service.device()
    for _ in range(ROUNDS):
        table = in_every_memory(service, host.create(options=FORWARD))
        answers = race(service, *[(host, partial(act, table, "a1-a2", "same"))] * 2)
        assert [answer.ok()["version"] for answer in answers] == [1, 1]


def test_two_rematches_make_one_table(service):
    for _ in range(ROUNDS):
        host = service.device()
        table = host.create("frogiz")
        host.command(table, "resign").ok()
        answers = race(service, *[(host, partial(command, in_every_memory(service, table), "rematch"))] * 2)
        (again,) = {answer.ok()["next"] for answer in answers}
        assert host.tables() == [again, table]


def test_two_players_who_offer_a_rematch_at_once_have_agreed_to_it(service):
    for _ in range(ROUNDS):
        table, host, guest = service.duel()
        host.command(table, "resign").ok()
        asking = partial(command, in_every_memory(service, table), "rematch")
        answers = race(service, (host, asking), (guest, asking))
        (again,) = (answer.json["next"] for answer in answers if answer.ok()["next"])
        assert host.tables() == guest.tables() == [again, table]


def test_a_creation_that_races_its_own_retry_makes_one_table(service):
    for _ in range(ROUNDS):
        host = service.device()
        made = race(service, *[(host, lambda device: device.create("frogiz", request_id="same"))] * 2)
        assert made == host.tables() * 2
