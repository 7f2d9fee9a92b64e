"""Why an action was a mistake, in the game's own terms: what its line loses that the better one keeps."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from frogpond.core.errors import N_
from frogpond.core.state import Json
from frogpond.pifrog.board import Square
from frogpond.pifrog.coach import motifs, race
from frogpond.pifrog.state import State

# Each pair is for the Pigs' mistake, then for the Frogs'.
_WINS_AT_ONCE = (
    N_("this lets the frog on {square} win at once"),
    N_("this lets the pig on {square} win at once"),
)
_FORCED_WIN = (
    N_("this lets the frogs force a win in {moves} moves"),
    N_("this lets the pigs force a win in {moves} moves"),
)
_LOST_RACE = (
    N_("this loses the race for home by {margin}: the frogs get there in {moves} moves"),
    N_("this loses the race for home by {margin}: the pigs get there in {moves} moves"),
)
_CAPTURE = (
    N_("this lets the frog on {square} jump the pig on {prey}"),
    N_("this lets the pig on {square} crush the frog on {prey}"),
)
_JUMPS = {
    2: N_("this lets the frog on {square} jump twice"),
    3: N_("this lets the frog on {square} jump three times"),
}
_GUARD = (
    N_("this takes away the guard of the pig on {prey}, so it can be jumped"),
    N_("this takes away the guard of the frog on {prey}, so it can be crushed"),
)
_FORK = (
    N_("this allows a fork: the frogs threaten {one} and {other} at once"),
    N_("this allows a fork: the pigs threaten {one} and {other} at once"),
)
_TRAP = (
    N_("this lets the frogs trap a pig on {prey}, where it cannot step away"),
    N_("this lets the pigs trap a frog on {prey}, where it cannot step away"),
)
_MISSED_CAPTURE = (
    N_("the pig on {square} could have crushed the frog on {prey}"),
    N_("the frog on {square} could have jumped the pig on {prey}"),
)
_LATER_CAPTURE = (
    N_("this loses a pig on {prey} a few moves later"),
    N_("this loses a frog on {prey} a few moves later"),
)
_MISSED_GAIN = (
    N_("there was a way to win a frog on {prey}"),
    N_("there was a way to win a pig on {prey}"),
)
_SHUT_OUT = (
    N_("this shuts out the pig on {square}: it does not get back in time to defend"),
    N_("this shuts out the frog on {square}: it does not get back in time to defend"),
)
_INVASION = (
    N_("this lets a frog reach the puddle on {square}"),
    N_("this lets a pig reach the waterlily on {square}"),
)
_NEARER = (
    N_("this lets the frogs get {moves} moves nearer home than they would have"),
    N_("this lets the pigs get {moves} moves nearer home than they would have"),
)
_GROUND = (N_("this gives the frogs a stronger position"), N_("this gives the pigs a stronger position"))
GENERAL = "loses_ground"
_CLOSE_RACE = 5  # A side that needs more moves than this was not racing.
# The lines are compared after this many actions, and if that shows nothing, after more.
HORIZONS = 12, 20


class Reason(NamedTuple):
    code: str
    template: str
    params: Json
    line: Sequence[State]
    """From the position before the mistake, as far as it takes to see that the reason holds."""

    def words(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.template).format(**self.params)


class Sequel(NamedTuple):
    """What best play makes of an action."""

    states: Sequence[State]
    """The first is the one before it."""
    win_in: int | None
    """For whoever made the action, which counts as a move. Negative if the opponent wins."""


def explain(played: Sequel, better: Sequel) -> Reason:
    """The plainest reason that holds."""
    side = played.states[0].board.side
    for reason in _wins(played, better, side):
        return reason
    for horizon in HORIZONS:
        line, best = _settled(played.states, horizon), _settled(better.states, horizon)
        for reason in chain(_pieces(line, best, side), _race(line, best, side)):
            return reason
    general = Reason(GENERAL, _GROUND[side], {}, _settled(played.states, HORIZONS[0]))
    return _capture(played.states, side) or general


def _settled(line: Sequence[State], length: int) -> Sequence[State]:
    """This many actions, and any captures that follow at once."""
    while length + 1 < len(line) and motifs.prey(line[length + 1]):
        length += 1
    return line[: length + 1]


def _wins(played: Sequel, better: Sequel, side: int) -> Iterator[Reason]:
    line = played.states
    if better.win_in == 1:
        square = better.states[1].actions[-1].origin
        words = N_("the piece on {square} could have won at once")
        yield Reason("missed_win", words, {"square": square}, better.states)
    if line[1].outcome:
        yield Reason("ends_game", N_("this ends the game without a win"), {}, line)
    if played.win_in == -1:
        yield Reason("allows_win", _WINS_AT_ONCE[side], {"square": line[2].actions[-1].origin}, line)
    if better.win_in and better.win_in > 0:
        words = N_("there was a forced win in {moves} moves")
        yield Reason("missed_win", words, {"moves": better.win_in}, better.states)
    if played.win_in and played.win_in < 0:
        end, moves = line[-1], {"moves": -played.win_in}
        margin = race.count(end.board, side, end.options)
        if margin and margin <= _CLOSE_RACE and end.outcome and end.outcome.reason == "home":
            yield Reason("loses_race", _LOST_RACE[side], moves | {"margin": margin}, line)
        yield Reason("allows_win", _FORCED_WIN[side], moves, line)


def _pieces(line: Sequence[State], best: Sequence[State], side: int) -> Iterator[Reason]:
    gained, possible = motifs.gain(line, side), motifs.gain(best, side)
    if gained >= possible:
        return
    if gained < 0 and (at_once := _capture(line, side)):
        yield at_once
    if (missed := motifs.prey(best[1])) and not motifs.prey(line[1]):
        params = {"square": best[1].actions[-1].origin, "prey": missed[0]}
        yield Reason("missed_capture", _MISSED_CAPTURE[side], params, best[:2])
    if gained < 0 or possible <= 0:
        if blow := motifs.fork(line, 1 - side):
            params = dict(zip(("one", "other"), blow.squares, strict=False))
            yield Reason("allows_fork", _FORK[side], params, line[: blow.length + 1])
        if blow := motifs.trap(line, 1 - side):
            yield Reason("allows_trap", _TRAP[side], {"prey": blow.squares[0]}, line[: blow.length + 1])
        shown = _until_ahead(line, 1 - side)
        yield Reason("loses_piece", _LATER_CAPTURE[side], {"prey": motifs.prey(shown[-1])[0]}, shown)
    shown = _until_ahead(best, side)
    yield Reason("missed_gain", _MISSED_GAIN[side], {"prey": motifs.prey(shown[-1])[0]}, shown)


def _until_ahead(line: Sequence[State], side: int) -> Sequence[State]:
    """Up to the capture that puts this side ahead for good."""
    level = max(at for at in range(len(line)) if motifs.gain(line[: at + 1], side) <= 0)
    return line[: level + 2]


def _capture(line: Sequence[State], side: int) -> Reason | None:
    """One that answers the mistake at once."""
    if len(line) < 3 or not (prey := motifs.prey(line[2])):
        return None
    params = {"square": line[2].actions[-1].origin, "prey": prey[0]}
    if len(prey) > 1:
        return Reason("allows_jumps", _JUMPS[len(prey)], params, line[:3])
    if motifs.guards(line[0], side).get(line[1].actions[-1].origin) == prey[0]:
        return Reason("gives_up_guard", _GUARD[side], params, line[:3])
    return Reason("allows_capture", _CAPTURE[side], params, line[:3])


def _race(line: Sequence[State], best: Sequence[State], side: int) -> Iterator[Reason]:
    # Both sides must have had as many moves in one line as in the other.
    line, best = line[: len(best)], best[: len(line)]
    for square in dict.fromkeys(states[1].actions[-1].origin for states in (best, line)):
        if _is_shut_out(line, side, square) and _is_shut_out(best, side, square) is False:
            yield Reason("shuts_out", _SHUT_OUT[side], {"square": square}, line)
    before, there, otherwise = (_arrivals(state, 1 - side) for state in (line[0], line[-1], best[-1]))
    if there - before and len(there) > len(otherwise):
        square = min(there - before)
        arrived = next(at for at, state in enumerate(line) if square in state.board.pieces[1 - side])
        yield Reason("allows_home", _INVASION[side], {"square": square}, line[: arrived + 1])
    lead, possible = race.lead(line[-1], side), race.lead(best[-1], side)
    if lead is not None and possible is not None and (cost := possible - lead) > 0:
        one, several = (
            N_("this costs a move in the race for home"),
            N_("this costs {moves} moves in the race for home"),
        )
        yield Reason("costs_moves", one if cost == 1 else several, {"moves": cost}, line)
    needed, otherwise_needed = (
        race.count(each[-1].board, 1 - side, each[-1].options) for each in (line, best)
    )
    if needed is not None and otherwise_needed is not None and otherwise_needed - needed > 1:
        yield Reason("allows_advance", _NEARER[side], {"moves": otherwise_needed - needed}, line)


def _arrivals(state: State, side: int) -> set[Square]:
    return state.board.pieces[side].keys() & state.options.homes[1 - side]


def _is_shut_out(line: Sequence[State], side: int, square: Square) -> bool | None:
    """Whether a piece ends a line further from its own home than the opponent is. None if it is captured."""
    for state in line[1:]:
        action = state.actions[-1]
        if square in motifs.prey(state):
            return None
        if action.origin == square and action.path:
            square = action.path[-1]
    end = line[-1]
    way_back = race.moves_to(square, end.board.pieces[side][square])
    needed = race.count(end.board, 1 - side, end.options)
    return needed is not None and min(way_back[home] for home in end.options.homes[side]) > needed
