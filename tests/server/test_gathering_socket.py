"""A gathering's WebSocket."""

import pytest

from frogpond.gatherings.returns import AWAY_SECONDS
from frogpond.server.matching import cheapest_matching
from frogpond.server.storage import database
from frogpond.server.storage.gatherings import SqlGatherings
from frogpond.server.storage.store import SqlStore
from frogpond.service.gatherings.use_cases import Gatherings
from frogpond.tables.table import Seat
from tests.server.gatherings import Club
from tests.service.helpers import service_on


def test_each_follower_is_sent_its_own_view_of_a_new_round_a_result_and_the_end(service):
    club = Club(service, 2, hide_standings=True)
    devices = [club.organiser, *club.players, service.stranger()]
    sockets = [club.follow(device) for device in devices]

    def all_are_sent(wanted):
        for device, live in zip(devices, sockets, strict=True):
            assert live.until(wanted) == {"type": "snapshot", **club.look(device)}

    all_are_sent(lambda shown: shown["round"] is None)
    [board] = club.start()
    all_are_sent(lambda shown: shown["round"])
    club.players[0].command(board["table"], "resign").ok()
    all_are_sent(lambda shown: shown["round"]["boards"][0]["result"])
    assert club.organiser.request("DELETE", club.path).status == 204
    assert [live.close_code() for live in sockets] == [4404] * 4
    assert club.follow().close_code() == 4404


def test_only_a_ping_may_be_sent(single):
    live = Club(single).follow()
    live.send(type="ping")
    live.until(type="pong")
    live.send(type="react", picture="heart")
    assert live.close_code() == 1008


@pytest.mark.anyio
async def test_a_ping_is_a_sign_of_life_and_an_open_socket_is_not(tmp_path):
    with database.opened(database.find(str(tmp_path / "games.db"))) as opened:
        service = service_on(store := SqlStore(opened))
        gatherings = Gatherings(service, SqlGatherings(store), cheapest_matching)
        club = await gatherings.create("organiser", "pifrog")
        for name in ("Ada", "Ben"):
            await gatherings.join(club, Seat("person", name, device=name))
        async with (
            gatherings.following(club, "organiser") as organiser,
            gatherings.following(club, "Ada") as ada,
            gatherings.following(club, "Ben"),
        ):
            assert (await organiser.next())["away"] == []
            service.clock.now += AWAY_SECONDS + 1
            ada.ping()
            assert await ada.next() == {"type": "pong"}
            gatherings.feeds.look_now(club)
            assert (await organiser.next())["away"] == [1]
        await gatherings.feeds.close()
        await store.close()
