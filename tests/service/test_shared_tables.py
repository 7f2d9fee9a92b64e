"""Whatever devices do at a shared table, those who are left can go on, and seats stay with their players."""

import asyncio
from contextlib import AsyncExitStack

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from frogpond.core.errors import FrogpondError
from frogpond.service.ports import Write
from frogpond.tables.seating import AWAY_SECONDS
from frogpond.tables.table import Seat, rebuild
from tests.service.helpers import EMPTY, FORWARD, PERSON, service_on

people = st.integers(0, 3)
seats = st.integers(0, 2)


class SharedTable(RuleBasedStateMachine):
    """Four people, each with one device at a time. `holders` is the test's own account of the seats."""

    def __init__(self):
        super().__init__()
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.service = service_on()
        self.tables = self.service.tables
        self.devices = [f"device {person}" for person in range(4)]
        self.sockets, self.keys = {}, []

    def teardown(self):
        for device in list(self.sockets):
            self.disconnect(device)
        self.loop.close()

    @property
    def table(self):
        return self.run(self.tables.table(self.id))

    def succeeds(self, request):
        version = self.table.version
        try:
            self.run(request)
        except FrogpondError:
            assert self.table.version == version
            return False
        return True

    def command(self, device, name, **details):
        return self.succeeds(self.tables.command(self.id, device, name, **details))

    def disconnect(self, device):
        if socket := self.sockets.pop(device, None):
            self.run(socket.aclose())

    def changes_hands(self, seat, device):
        self.holders[seat] = device
        self.keys = [(number, key, works and number != seat) for number, key, works in self.keys]

    @initialize(game=st.sampled_from([("pifrog", 2, FORWARD), ("frogiz", 3, {"row": 1})]))
    def start(self, game):
        name, players, options = game
        self.id = self.run(
            self.tables.start(self.devices[0], name, [PERSON] + [EMPTY] * (players - 1), options)
        )
        self.holders = [self.devices[0]] + [""] * (players - 1)
        self.join(1)

    @rule(person=people)
    def join(self, person):
        device, before = self.devices[person], self.table
        if self.succeeds(self.tables.join(self.id, Seat("person", device=device))):
            self.changes_hands([seat.kind for seat in before.seats].index("open"), device)

    @rule(person=people)
    def leave(self, person):
        device, table = self.devices[person], self.table
        others_remain = {*self.holders} - {device, ""} or table.host != device
        if others_remain and self.succeeds(self.tables.leave(self.id, device)):
            for seat in table.seats_of(device):
                self.changes_hands(seat, "")

    @rule(person=people)
    def lose_cookie(self, person):
        self.disconnect(self.devices[person])
        self.devices[person] += " again"

    @rule(person=people)
    def connect_or_disconnect(self, person):
        device = self.devices[person]
        if device in self.sockets:
            self.disconnect(device)
        else:
            socket = self.sockets[device] = AsyncExitStack()
            self.run(socket.enter_async_context(self.tables.watching(self.id, device)))

    @rule()
    def wait(self):
        self.service.clock.now += AWAY_SECONDS

    @rule(person=people, seat=seats)
    def claim(self, person, seat):
        device, host = self.devices[person], self.table.host
        if self.succeeds(self.service.seats.claim(self.id, device, seat)) and device == host:
            self.hand_back(seat, device)

    @rule(person=people, agrees=st.booleans())
    def answer_claim(self, person, agrees):
        device, table = self.devices[person], self.table
        seat, claimant = table.claim or (0, "")
        if self.command(device, "confirm_claim" if agrees else "refuse_claim", seat=seat):
            assert claimant
            assert device in (table.host, *self.holders)
            if agrees:
                assert device in (table.host, self.holders[seat]) or self.holders[seat] not in self.sockets
                self.hand_back(seat, claimant)

    def hand_back(self, seat, device):
        lost = self.holders[seat]
        for number, holder in enumerate(self.holders):
            if lost != device and (number == seat or (lost and holder == lost)):
                self.changes_hands(number, device)

    @rule(person=people, seat=seats)
    def keep_link(self, person, seat):
        device = self.devices[person]
        if self.succeeds(self.service.seats.key(self.id, device, seat)):
            assert device in (self.holders[seat], self.table.host)
            self.keys.append((seat, self.run(self.service.seats.key(self.id, device, seat)), True))

    @rule(person=people, which=st.integers(0, 3))
    def open_link(self, person, which):
        if self.keys:
            seat, key, works = self.keys[which % len(self.keys)]
            assert self.succeeds(self.service.seats.use_key(self.id, self.devices[person], key)) == works
            if works:
                self.holders[seat] = self.devices[person]

    @rule(person=people, seat=seats, name=st.sampled_from(["free_seat", "give_to_bot", "leave_to_bot"]))
    def change_seat(self, person, seat, name):
        device, host = self.devices[person], self.table.host
        if self.command(device, name, seat=seat, bot="random"):
            if device not in (host, self.holders[seat]):
                assert device in self.holders
                assert not {host, self.holders[seat]} & self.sockets.keys()
            self.changes_hands(seat, "")

    @rule(person=people)
    def act(self, person):
        device, table = self.devices[person], self.table
        if table.state.outcome is None:
            acting = self.tables.act(self.id, device, str(table.state.legal_actions()[0]), table.version)
            assert self.succeeds(acting) == (self.holders[table.state.to_move] == device)

    @rule(person=people, seat=seats)
    def resign(self, person, seat):
        if self.command(self.devices[person], "resign", seat=seat):
            assert self.holders[seat] == self.devices[person]

    @rule(person=people, name=st.sampled_from(["draw", "undo", "decline", "rematch"]))
    def offer(self, person, name):
        device, host = self.devices[person], self.table.host
        if self.command(device, name):
            assert device in (host, *self.holders)
        if self.table.next:
            for connected in list(self.sockets):
                self.disconnect(connected)
            self.id, self.keys = self.table.next, []
            if self.table.game.swaps_seats:
                self.holders.reverse()

    @invariant()
    def seats_are_with_their_players(self):
        assert [seat.device for seat in self.table.seats] == self.holders

    @invariant()
    def the_log_alone_gives_the_same_table(self):
        table = self.table
        log = self.run(self.service.store.load(self.id)).entries
        again = rebuild(self.id, table.setup, log)
        assert again._replace(state=None) == table._replace(state=None)

    @invariant()
    def any_player_left_alone_can_finish_and_start_again(self):
        for device in {*self.devices} & {*self.holders}:
            self.run(go_on_alone(self.table, device))


async def go_on_alone(table, device):
    """On a copy of the table, from which everyone else has gone."""
    service = service_on()
    tables = service.tables
    await service.store.commit(Write(service.clock(), created=table))
    await tables.look(table.id, device)
    service.clock.now += AWAY_SECONDS
    for number, seat in enumerate(table.seats):
        if seat.device != device and seat.kind != "bot":
            await tables.command(table.id, device, "give_to_bot", seat=number, bot="random")
    now = await tables.table(table.id)
    assert now.waiting_for in (device, "bot", None)
    if now.state.outcome is None:
        await tables.command(table.id, device, "resign")
    assert (await tables.command(table.id, device, "rematch"))["next"]


TestSharedTable = SharedTable.TestCase
TestSharedTable.settings = settings(
    max_examples=40, stateful_step_count=40, derandomize=True, deadline=None, database=None
)
