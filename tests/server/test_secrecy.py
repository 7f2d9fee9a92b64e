"""No byte that is sent during a Frogiz game depends on a hidden card or on the seed.

A real game is played between devices. For each of its actions there is a twin table, which has another
seed and other cards in every place that will still be hidden after that action. The action is played at
both, and everything that both send, before and after it, must be the same.
"""

import json
import random
from dataclasses import replace

import pytest

from frogpond import frogiz
from frogpond.frogiz.cards import DECK
from frogpond.server.storage import schema
from frogpond.tables.table import Entry
from tests.server.clients import HERE, OPEN, PATIENCE, back_door, plant


def seen_places(view):
    """The places in a round's deck whose cards have been shown."""
    dealt = [card for row in view.rows for card in row]
    return {place for place, card in enumerate(dealt) if card} | set(range(len(dealt), 60 - view.draw_pile))


def other_decks(state, rng):
    """Decks that agree with everything shown up to `state`, and are shuffled afresh everywhere else."""
    step = state.initial()
    shown = {1: set()}
    for action in state.actions:
        step = step.play(action)
        shown[step.view().round] = seen_places(step.view())
    decks = []
    for round_number, places in shown.items():
        deck = list(state.shuffle.deck(round_number))
        hidden = [place for place in range(len(DECK)) if place not in places]
        for place, card in zip(
            hidden, rng.sample([deck[place] for place in hidden], len(hidden)), strict=True
        ):
            deck[place] = card
        decks.append(deck)
    return decks


class Wiretap:
    """The raw bytes sent to a table's players and to a spectator, less the date, its id and their tokens."""

    def __init__(self, service, table, players):
        self.database, self.table, self.players = service.database, table, players
        self.everyone = [*players, service.device()]
        # Each arrival is news to those before it, so they come one at a time.
        self.sockets, self.opening = [], []
        for device in self.everyone:
            self.sockets.append(device.watch(table).socket)
            news = self.sockets if device in players else self.sockets[-1:]
            self.opening += [self._plain(socket.recv(PATIENCE, decode=False)) for socket in news]

    def play(self, seat, action, version):
        answers = [self.players[seat].act(self.table, tried, version) for tried in ("place:8", action)]
        assert [answer.status for answer in answers] == [422, 200]
        pushed = [self._plain(socket.recv(PATIENCE, decode=False)) for socket in self.sockets]
        return [*map(self._whole, answers), *pushed]

    def ask_everything(self, still_secret):
        # A list says when a table last changed, and twins are not played at the same instant.
        with back_door(self.database) as connection:
            connection.execute(
                schema.tables.update().where(schema.tables.c.id == self.table).values(updated=1.0)
            )
        api = f"/api/tables/{self.table}"
        paths = ["/", f"/t/{self.table}", "/api/tables", api, f"{api}/hint", f"{api}/invite"]
        paths += [f"{api}/check?action={action}" for action in ("draw", "place:1")]
        paths += [f"{api}/record", f"{api}/replay", f"/t/{self.table}/replay"] if still_secret else []
        return [self._whole(device.get(path)) for device in self.everyone for path in paths]

    def close(self):
        for socket in self.sockets:
            socket.close()

    def _whole(self, answer):
        headers = [header for header in answer.headers.items() if header[0] != "date"]
        return self._plain(f"{answer.status} {headers}".encode() + answer.body)

    def _plain(self, data):
        for number, name in enumerate([self.table, *(device.token for device in self.everyone)]):
            data = data.replace(name.encode(), b"<%d>" % number)
        return data


def short_game(service, players, options, most_actions):
    """Its host and table. The server chooses the seed, so tables are made until one's game will be short."""
    while True:
        host = service.device()
        made = host.try_create("frogiz", [HERE] + [OPEN] * (players - 1), options, hints=True).ok(201)
        assert made == {"id": made["id"], "token": host.token}
        state = frogiz.new_game(**service.setup(made["id"]).options)
        while state.outcome is None:
            state = state.play(frogiz_choice(state))
        if len(state.actions) <= most_actions:
            return host, made["id"]


# Too few actions for a reshuffle, after which only the same seed would give the same cards.
@pytest.mark.parametrize(
    ("players", "options", "most_actions"), [(2, {"row": 2}, 28), (3, {"row": 1, "last_chance": False}, 14)]
)
def test_every_byte_is_the_same_at_a_table_with_other_hidden_cards_and_another_seed(
    single, players, options, most_actions
):
    rng = random.Random(0)
    host, table = short_game(single, players, options, most_actions)
    devices = [host, *(single.device() for _ in range(players - 1))]
    for seat, guest in enumerate(devices[1:], 1):
        assert guest.join(table).ok() == {"seat": seat, "token": guest.token}
    setup, real = single.setup(table), Wiretap(single, table, devices)
    state, opening = frogiz.new_game(**setup.options), real.opening
    while state.outcome is None:
        action = str(frogiz_choice(state))
        after = state.play(action)

        twins = [single.device() for _ in devices]
        log = single.log(table)
        stored = json.dumps([[row.kind, json.loads(row.data)] for row in log])
        for device, twin in zip(devices, twins, strict=True):
            stored = stored.replace(device.hash, twin.hash)
        twin_setup = replace(
            setup,
            options=setup.options | {"seed": str(rng.getrandbits(128)), "decks": other_decks(after, rng)},
            seats=(replace(setup.seats[0], device=twins[0].hash), *setup.seats[1:]),
            host=twins[0].hash,
        )
        other = Wiretap(
            single, plant(single.database, twin_setup, [Entry(*e) for e in json.loads(stored)]), twins
        )

        if not state.actions:
            assert other.opening == opening
            assert other.ask_everything(True) == real.ask_everything(True)
        assert other.play(state.to_move, action, len(log)) == real.play(state.to_move, action, len(log))
        assert other.ask_everything(after.outcome is None) == real.ask_everything(after.outcome is None)
        other.close()
        state = after
    assert len(state.actions) >= 6
    assert setup.options["seed"] not in single.servers[0].output


def frogiz_choice(state):
    actions = state.legal_actions()
    return next((action for action in actions if str(action) == "take"), actions[0])
