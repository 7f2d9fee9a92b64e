"""Why an action was a mistake, in plain words, from what the engine expects to follow it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from frogpond.core.errors import N_
from frogpond.core.state import Json
from frogpond.pifrog.actions import Action
from frogpond.pifrog.engine import Line
from frogpond.pifrog.state import State

# A player can be expected to see a win this many moves off, and a loss this many actions off.
_NEAR_WIN, _HORIZON = 4, 7

# Each pair is for the Pigs' mistake, then for the Frogs'.
_WINS_AT_ONCE = (
    N_("this lets the frog on {square} win at once"),
    N_("this lets the pig on {square} win at once"),
)
_FORCED_WIN = (
    N_("this lets the frogs force a win in {moves} moves"),
    N_("this lets the pigs force a win in {moves} moves"),
)
_CAPTURE = (
    N_("this lets the frog on {square} jump the pig on {prey}"),
    N_("this lets the pig on {square} crush the frog on {prey}"),
)
_JUMPS = {
    2: N_("this lets the frog on {square} jump twice"),
    3: N_("this lets the frog on {square} jump three times"),
}
_MISSED_CAPTURE = (
    N_("the pig on {square} could have crushed the frog on {prey}"),
    N_("the frog on {square} could have jumped the pig on {prey}"),
)
_LATER_CAPTURE = (
    N_("this loses a pig on {prey} a few moves later"),
    N_("this loses a frog on {prey} a few moves later"),
)
_INVASION = (
    N_("this lets a frog reach the puddle on {square}"),
    N_("this lets a pig reach the waterlily on {square}"),
)
_GROUND = (N_("this gives the frogs a stronger position"), N_("this gives the pigs a stronger position"))


class Reason(NamedTuple):
    code: str
    template: str
    params: Json

    def words(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.template).format(**self.params)


def explain(before: State, action: Action, best: Line, answer: Line | None) -> Reason:
    """`answer` is the opponent's best line after `action`, or None if the game ended there."""
    return next(_reasons(before, action, best, answer))


def _reasons(before: State, action: Action, best: Line, answer: Line | None) -> Iterator[Reason]:
    """Those that hold, the plainest first."""
    side, after = before.board.side, before.play(action)
    if best.win_in == 1:
        yield Reason(
            "missed_win", N_("the piece on {square} could have won at once"), {"square": best.best.origin}
        )
    if answer is None:
        yield Reason("ends_game", N_("this ends the game without a win"), {})
        return
    threat = {"square": answer.best.origin}
    if answer.win_in == 1:
        yield Reason("allows_win", _WINS_AT_ONCE[side], threat)
    if best.win_in and 0 < best.win_in <= _NEAR_WIN:
        yield Reason("missed_win", N_("there was a forced win in {moves} moves"), {"moves": best.win_in})
    events = _events(after, answer)
    lost = [event["captured"] for event in events if "captured" in event and event["seat"] != side]
    won = len(_prey(after)) + sum("captured" in event and event["seat"] == side for event in events)
    if prey := _prey(after.play(answer.best)):
        if len(prey) > 1:
            yield Reason("allows_jumps", _JUMPS[len(prey)], threat)
        yield Reason("allows_capture", _CAPTURE[side], threat | {"prey": prey[0]})
    if answer.win_in and answer.win_in > 0:
        yield Reason("allows_win", _FORCED_WIN[side], {"moves": answer.win_in})
    if (missed := _prey(before.play(best.best))) and action.kind != "capture":
        yield Reason("missed_capture", _MISSED_CAPTURE[side], {"square": best.best.origin, "prey": missed[0]})
    if len(lost) > won:
        yield Reason("loses_piece", _LATER_CAPTURE[side], {"prey": lost[0]})
    home = before.options.homes[side]
    for event in events:
        if event["seat"] != side and event.get("to") in home and event["from"] not in home:
            yield Reason("allows_home", _INVASION[side], {"square": event["to"]})
    yield Reason("loses_ground", _GROUND[side], {})


def _prey(state: State) -> list[str]:
    return [event["captured"] for event in state.events if "captured" in event]


def _events(state: State, line: Line) -> list[Json]:
    events = []
    for action in line.actions[:_HORIZON]:
        if state.outcome:
            break
        state = state.play(action)
        events += state.events
    return events
