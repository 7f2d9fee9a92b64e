"""People who come back on another device: who is away, who may be whom, and making two players one."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from frogpond.gatherings.gathering import Gathering, Player, Round
from frogpond.tables.table import Seat

# A page that is in sight gives a sign every six seconds, and that is stored by the next one at the latest.
AWAY_SECONDS = 15
_NUMBERED = re.compile(r" \d+$")


class Presence(NamedTuple):
    now: float
    seen: Mapping[str, float]  # When each device last asked for the gathering, or pinged its socket.

    def last_sign(self, player: Player) -> float:
        return max(player.joined, self.seen.get(player.seat.device, 0))

    def is_away(self, player: Player) -> bool:
        return self.now - self.last_sign(player) > AWAY_SECONDS


def away(gathering: Gathering, presence: Presence) -> list[int]:
    return [number for number, player in _people(gathering) if presence.is_away(player)]


def likely(gathering: Gathering, presence: Presence) -> dict[int, list[int]]:
    """By newcomer, the earlier players whom they may be. This is only ever a question for the organiser.

    Many children share a name or an animal, but two who have been there at the same time are two.
    """
    found: dict[int, list[int]] = {}
    gone: dict[tuple[str, str], list[int]] = {}
    for number, player in [] if gathering.finished else _people(gathering):
        marks = _marks(player.seat)
        if player.status != "out" and not player.identified:
            alike = sorted({other for mark in marks for other in gone.get(mark, [])})
            if earlier := [
                one for one in alike if presence.last_sign(gathering.players[one]) <= player.joined
            ]:
                found[number] = earlier
        if player.status == "out" or presence.is_away(player):
            for mark in marks:
                gone.setdefault(mark, []).append(number)
    return found


def joined(gathering: Gathering, number: int, newcomer: int) -> Gathering:
    """The player, on the newcomer's device and with the newcomer's games.

    Nobody has two results in a round. Where both were paired, the game of the lost device goes to the
    newcomer's number, which is in no standings, so that its opponents keep what they got.
    """
    player, new = gathering.players[number], gathering.players[newcomer]
    seat = replace(player.seat, device=new.seat.device, player=new.seat.player)
    rounds = tuple(_joined_in(each, number, newcomer) for each in gathering.rounds)
    gathering = replace(gathering, rounds=rounds)
    tries, counted = dict(Counter(player.tries) + Counter(new.tries)), max(player.counted, new.counted)
    ghost = replace(player.seat, device="", player="") if newcomer in gathering.paired else Seat("open")
    return gathering.with_player(newcomer, Player(ghost, "merged")).with_player(
        number, replace(player, seat=seat, joined=new.joined, identified=True, tries=tries, counted=counted)
    )


def _joined_in(played: Round, number: int, newcomer: int) -> Round:
    if newcomer not in played.players:
        return played
    awaited = any(number in board.players and board.result is None for board in played.boards)
    swap = {} if awaited and newcomer in played.byes else {number: newcomer, newcomer: number}
    boards = (
        board._replace(players=tuple(swap.get(each, each) for each in board.players))
        for board in played.boards
    )
    byes = (swap.get(each, each) for each in played.byes)
    return Round(tuple(boards), tuple(each for each in byes if each != newcomer))


def _people(gathering: Gathering) -> list[tuple[int, Player]]:
    return [(number, player) for number, player in enumerate(gathering.players) if player.seat.device]


def _marks(seat: Seat) -> list[tuple[str, str]]:
    """What someone who joins again is likely to give again."""
    name = ("name", _NUMBERED.sub("", seat.name).casefold())
    return [name, ("id", seat.player)] if seat.player else [name]
