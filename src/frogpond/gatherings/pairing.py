"""Who plays whom in the next round."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

from frogpond import games
from frogpond.gatherings import plans
from frogpond.gatherings.gathering import Board, Gathering, Round
from frogpond.gatherings.standings import standings

Pair: TypeAlias = tuple[int, int]
# Given the cost of each pair that may be made: as many pairs as possible, at the least cost in all.
Matcher: TypeAlias = Callable[[Mapping[Pair, int]], Iterable[Pair]]

_BYE = -1
_LUCK = 16  # Every cost together must fit the 127 bits of the matching library's weights.
# FIDE's limits: on how many more games one may have with one side, and on how many running.
_MOST_LEAD = 2
_MOST_RUNNING = 2


class _SideCost(NamedTuple):
    """What a game does to its two players' sides. The worst comes first."""

    past_lead: int
    past_running: int
    lopsided: int
    repeated: int


class _Past:
    def __init__(self, rounds: Sequence[Round]) -> None:
        self._tables = [board.players for each in rounds for board in each.boards]
        self.met = Counter(pair for players in self._tables for pair in permutations(players, 2))
        self.byes = Counter(player for each in rounds for player in each.byes)
        self.starts = Counter(players[0] for players in self._tables)

    @cached_property
    def seats(self) -> defaultdict[int, list[int]]:
        seats = defaultdict(list)
        for players in self._tables:
            for seat, player in enumerate(players):
                seats[player].append(seat)
        return seats

    @cached_property
    def lead(self) -> Counter[int]:
        """Games in the first seat, less games in the second."""
        return Counter({player: seats.count(0) - seats.count(1) for player, seats in self.seats.items()})

    def sided(self, pair: Iterable[int], chance: random.Random) -> Board:
        """The first seat goes to whoever is owed it more, or else did not have it last time."""
        one, other = chance.sample(sorted(pair), 2)
        return Board.of(*min((one, other), (other, one), key=self._seated_cost))

    def side_cost(self, one: int, other: int) -> _SideCost:
        return min(self._seated_cost((one, other)), self._seated_cost((other, one)))

    def _seated_cost(self, pair: Pair) -> _SideCost:
        leads = self.lead[pair[0]] + 1, self.lead[pair[1]] - 1

        def have_had_their_side(times: int) -> int:
            return sum(self.seats[player][-times:] == [seat] * times for seat, player in enumerate(pair))

        return _SideCost(
            sum(abs(lead) > _MOST_LEAD for lead in leads),
            have_had_their_side(_MOST_RUNNING),
            sum(lead**2 for lead in leads),
            have_had_their_side(1),
        )


def next_round(gathering: Gathering, match: Matcher) -> Round:
    """For two or more active players. The same gathering always gets the same round."""
    past, chance = _Past(gathering.rounds), random.Random(f"{gathering.id} {len(gathering.rounds)}")
    if gathering.plan.format == "mixed":
        boards = _by_device(gathering, past, chance)
    elif gathering.plan.format == "swiss":
        boards = _swiss(gathering, past, chance, match)
    else:
        boards = _round_robin(gathering, past, chance, match)
    if gathering.plan.games_per_round == 2:
        boards = [game for board in boards for game in (board, Board.of(*reversed(board.players)))]
    seated = {player for board in boards for player in board.players}
    return Round(tuple(boards), tuple(player for player in gathering.active if player not in seated))


def everyone_has_met(gathering: Gathering) -> bool:
    return not _unplayed(gathering.active, _Past(gathering.rounds))


def _unplayed(players: Sequence[int], past: _Past) -> list[Pair]:
    return [pair for pair in combinations(players, 2) if not past.met[pair]]


def _cheapest(aims: Mapping[Pair, Sequence[int]], match: Matcher) -> list[list[int]]:
    """The pairs that do best by the first of their costs, and among those by the second, and so on."""
    pairs = len({player for pair in aims for player in pair}) // 2
    costs = dict.fromkeys(aims, 0)
    for parts in zip(*aims.values(), strict=True):
        scale = pairs * max(parts) + 1  # More than this cost can add up to over a round.
        costs = {pair: cost * scale + part for (pair, cost), part in zip(costs.items(), parts, strict=True)}
    return sorted(map(sorted, match(costs)))


class _SwissCost(NamedTuple):
    """Each counts for more than all of those after it. docs/reference/gatherings.md lists them."""

    meetings: int = 0
    rests: int = 0
    past_lead: int = 0
    past_running: int = 0
    resting_score: int = 0
    behind_a_leader: int = 0
    score_gap: int = 0
    lopsided: int = 0
    repeated: int = 0
    luck: int = 0


def _swiss(gathering: Gathering, past: _Past, chance: random.Random, match: Matcher) -> list[Board]:
    players = gathering.active
    halves = {standing.player: round(2 * standing.points) for standing in standings(gathering)}
    top = max(halves[player] for player in players)
    costs = {}
    for one, other in combinations(players, 2):
        gap = abs(halves[one] - halves[other])
        costs[one, other] = _SwissCost(
            meetings=past.met[one, other],
            # Leaders must meet each other, even at the price of more uneven games further down.
            behind_a_leader=gap if top in (halves[one], halves[other]) else 0,
            score_gap=gap**2,
            luck=chance.randrange(_LUCK),
            **past.side_cost(one, other)._asdict(),
        )
    if len(players) % 2:
        paired = gathering.paired
        # A bot rests first. A latecomer has the lowest score, but came to play.
        rests = _ranks({one: (not gathering.players[one].seat.bot, past.byes[one]) for one in players})
        scores = _ranks({one: (one not in paired, halves[one]) for one in players})
        for one in players:
            costs[_BYE, one] = _SwissCost(
                rests=rests[one],
                resting_score=scores[one],
                lopsided=past.lead[one] ** 2,
                luck=chance.randrange(_LUCK),
            )
    boards = [past.sided(pair, chance) for pair in _cheapest(costs, match) if _BYE not in pair]
    return sorted(boards, key=lambda board: sorted(-halves[player] for player in board.players))


def _ranks(values: Mapping[int, tuple[bool, int]]) -> dict[int, int]:
    order = sorted(set(values.values()))
    return {player: order.index(value) for player, value in values.items()}


def _round_robin(gathering: Gathering, past: _Past, chance: random.Random, match: Matcher) -> list[Board]:
    players = gathering.active
    unplayed = _unplayed(players, past)
    if (
        len(gathering.rounds) < len(players)
        and unplayed
        and all(each.players == players for each in gathering.rounds)
    ):
        boards = _circle(players, len(gathering.rounds))
        # Making two players one changes a number, and with it a place in the circle.
        if not any(past.met[board.players[0], board.players[1]] for board in boards):
            return boards
    # Someone has come or gone, so the fixed plan is lost. Whoever has most games left must not rest.
    left = Counter(player for pair in unplayed for player in pair)
    costs = {
        (one, other): (2 * len(players) - left[one] - left[other], *past.side_cost(one, other))
        for one, other in unplayed
    }
    return [past.sided(pair, chance) for pair in _cheapest(costs, match)]


def _circle(players: Sequence[int], number: int) -> list[Board]:
    """One round of the circle method. With an even number, the last player stands in the middle."""
    size = len(players) - 1 | 1
    boards = []
    for step in range(1, size // 2 + 1):
        ahead, behind = players[(number + step) % size], players[(number - step) % size]
        boards.append(Board.of(ahead, behind) if step % 2 else Board.of(behind, ahead))
    if size < len(players):
        middle, facing = players[-1], players[number]
        boards.append(Board.of(middle, facing) if number % 2 else Board.of(facing, middle))
    return boards


def _by_device(gathering: Gathering, past: _Past, chance: random.Random) -> list[Board]:
    """Children who share a device have a table of their own. A child left over joins the smallest."""
    most, devices = plans.most_seats(games.find(gathering.plan.game)), defaultdict(list)
    for player in gathering.active:
        devices[gathering.players[player].seat.device or player].append(player)
    shared = sorted((own[:most] for own in devices.values() if len(own) > 1), key=len)
    alone = [own[0] for own in devices.values() if len(own) == 1]
    if len(alone) == 1 and shared and len(shared[0]) < most:
        shared[0].append(alone.pop())
    boards = [Board.of(*sorted(table, key=past.starts.__getitem__)) for table in shared]
    return _mixed(alone, gathering.plan.table_size, past, chance) + boards


def _mixed(players: list[int], table_size: int, past: _Past, chance: random.Random) -> list[Board]:
    """Deal the players to tables, and swap any two for as long as that makes for fewer old acquaintances."""
    count = min(math.ceil(len(players) / table_size), len(players) // 2)
    chance.shuffle(players)
    tables = [players[number::count] for number in range(count)]

    def familiar(player: int, table: list[int], seat: int) -> int:
        return sum(past.met[player, other] ** 2 for each, other in enumerate(table) if each != seat)

    seats = [(table, seat) for table in tables for seat in range(len(table))]
    improved = True
    while improved:
        improved = False
        for (here, one), (there, other) in combinations(seats, 2):
            now = familiar(here[one], here, one) + familiar(there[other], there, other)
            swapped = familiar(there[other], here, one) + familiar(here[one], there, other)
            if here is not there and swapped < now:
                here[one], there[other] = there[other], here[one]
                improved = True
    return [Board.of(*sorted(table, key=past.starts.__getitem__)) for table in tables]
