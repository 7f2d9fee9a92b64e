"""Who plays whom in the next round."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, permutations
from typing import TypeAlias

from frogpond.gatherings.gathering import Board, Gathering, Round
from frogpond.gatherings.standings import standings

Pair: TypeAlias = tuple[int, int]
# Given the cost of each pair that may be made: as many pairs as possible, at the least cost in all.
Matcher: TypeAlias = Callable[[Mapping[Pair, int]], Iterable[Pair]]

_BYE = -1
# More than any one part of a cost can add up to over a round, so that an earlier part always decides.
_PRIORITY = 1 << 21


class _Past:
    def __init__(self, rounds: Sequence[Round]) -> None:
        self.met: Counter[Pair] = Counter()  # Both ways round.
        self.byes: Counter[int] = Counter()
        self.lead: Counter[int] = Counter()  # Games in the first seat, less games in the second.
        self.starts: Counter[int] = Counter()
        self.last_seat: dict[int, int] = {}
        for each in rounds:
            self.byes.update(each.byes)
            for players, _, _ in each.boards:
                self.met.update(permutations(players, 2))
                self.starts[players[0]] += 1
                self.lead.update({players[0]: 1, players[1]: -1})
                self.last_seat |= {player: seat for seat, player in enumerate(players)}

    def sided(self, pair: Iterable[int], chance: random.Random) -> Board:
        """The first seat goes to whoever is owed it more, or else did not have it last time."""
        owed = {one: (self.lead[one], self.last_seat.get(one) == 0, chance.random()) for one in sorted(pair)}
        return Board.of(*sorted(owed, key=owed.__getitem__))

    def side_cost(self, one: int, other: int) -> int:
        """How lopsided the sides of these two would be after their game."""
        low, high = sorted((self.lead[one], self.lead[other]))
        return (low + 1) ** 2 + (high - 1) ** 2


def next_round(gathering: Gathering, match: Matcher) -> Round:
    """For two or more active players. The same gathering always gets the same round."""
    past, chance = _Past(gathering.rounds), random.Random(f"{gathering.id} {len(gathering.rounds)}")
    if gathering.plan.format == "mixed":
        boards = _mixed(gathering.active, gathering.plan.table_size, past, chance)
    elif gathering.plan.format == "swiss":
        boards = _swiss(gathering, past, chance, match)
    else:
        boards = _round_robin(gathering, past, chance, match)
    seated = {player for board in boards for player in board.players}
    return Round(tuple(boards), tuple(player for player in gathering.active if player not in seated))


def everyone_has_met(gathering: Gathering) -> bool:
    return not _unplayed(gathering.active, _Past(gathering.rounds))


def _unplayed(players: Sequence[int], past: _Past) -> list[Pair]:
    return [pair for pair in combinations(players, 2) if not past.met[pair]]


def _cost(*parts: int) -> int:
    """One number that compares as its parts do, the first before the second."""
    return sum(part * _PRIORITY**place for place, part in enumerate(reversed(parts)))


def _swiss(gathering: Gathering, past: _Past, chance: random.Random, match: Matcher) -> list[Board]:
    """Sides come before equal scores, unlike in chess, since a side can be worth far more than White is."""
    players = gathering.active
    halves = {standing.player: round(2 * standing.points) for standing in standings(gathering)}
    costs = {
        (one, other): _cost(
            past.met[one, other],
            0,
            past.side_cost(one, other),
            (halves[one] - halves[other]) ** 2,
            chance.randrange(100),
        )
        for one, other in combinations(players, 2)
    }
    if len(players) % 2:
        rounds_in = Counter(player for each in gathering.rounds for player in each.players)
        claims = {
            # A bot rests first. A latecomer has the lowest score, but came to play.
            one: (not gathering.players[one].seat.bot, past.byes[one], not rounds_in[one], halves[one])
            for one in players
        }
        order = sorted(set(claims.values()))
        for one, claim in claims.items():
            costs[_BYE, one] = _cost(0, order.index(claim), past.lead[one] ** 2, 0, chance.randrange(100))
    boards = [past.sided(pair, chance) for pair in sorted(map(sorted, match(costs))) if _BYE not in pair]
    return sorted(boards, key=lambda board: sorted(-halves[player] for player in board.players))


def _round_robin(gathering: Gathering, past: _Past, chance: random.Random, match: Matcher) -> list[Board]:
    players = gathering.active
    unplayed = _unplayed(players, past)
    if unplayed and all(each.players == players for each in gathering.rounds):
        return _circle(players, len(gathering.rounds))
    # Someone has come or gone, so the fixed plan is lost. Whoever has most games left must not rest.
    left = Counter(player for pair in unplayed for player in pair)
    costs = {
        (one, other): _cost(2 * len(players) - left[one] - left[other], past.side_cost(one, other))
        for one, other in unplayed
    }
    return [past.sided(pair, chance) for pair in sorted(map(sorted, match(costs)))]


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
