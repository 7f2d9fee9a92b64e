"""The rules of PiFroG: set-up, the four kinds of turn, and how a game ends."""

from frogpond.core.state import Outcome
from frogpond.pifrog.actions import FACE, REACH, Action, Reach
from frogpond.pifrog.board import FORWARD, FROGS, PIGS, SIDES, Pieces, Square
from frogpond.pifrog.layouts import filling_order
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position


def opening(options: Options) -> Position:
    empty = Position(({}, {}), PIGS, None)
    return empty if options.setup == "choose" else finish_forward(empty, options)


def finish_forward(position: Position, options: Options) -> Position:
    """The start of play, if every piece that is still to be placed faces forward."""

    def filled(side: int) -> Pieces:
        placed = position.pieces[side]
        free = [square for square in filling_order(options.homes[side], side) if square not in placed]
        rest = dict.fromkeys(free[: options.pieces[side] - len(placed)], FORWARD[side])
        return dict(sorted((placed | rest).items()))

    return Position((filled(PIGS), filled(FROGS)), SIDES.index(options.first), 0)


def legal_actions(position: Position, options: Options) -> tuple[Action, ...]:
    """What may be done in a game that has not ended."""
    pieces, side, quiet = position
    actions: list[Action] = []
    if quiet is None:
        for square in options.homes[side]:
            if square not in pieces[side]:
                actions += FACE[square].values()
    else:
        own, other = pieces[side], pieces[1 - side]
        for square, facing in own.items():
            reach = REACH[square][facing]
            actions += reach.rotations
            if reach.ahead not in own:
                actions += moves(reach, pieces, side, options) if reach.ahead in other else reach.step
    return tuple(actions)


def is_legal(position: Position, action: Action, options: Options) -> bool:
    """Whether `action` is in `legal_actions`, without listing them all."""
    pieces, side, quiet = position
    facing = pieces[side].get(action.origin)
    if quiet is None:
        return action.kind == "face" and facing is None and action.origin in options.homes[side]
    if facing is None:
        return False
    if action.kind == "face":
        return action.facing != facing
    return action in moves(REACH[action.origin][facing], pieces, side, options)


def moves(reach: Reach, pieces: tuple[Pieces, Pieces], side: int, options: Options) -> tuple[Action, ...]:
    """The step, crush or jumps of one piece."""
    ray = reach.ray
    if not ray or ray[0] in pieces[side]:
        return ()
    if ray[0] not in pieces[1 - side]:
        return reach.step
    if side == PIGS:
        return () if protector(ray, pieces, options) else reach.crush
    return reach.jumps[: min(pigs_in_line(ray, pieces), options.max_jumps)]


def protector(ray: tuple[Square, ...], pieces: tuple[Pieces, Pieces], options: Options) -> Square | None:
    """The square of the piece that stops a pig from crushing the frog ahead of it."""
    if len(ray) < 2:
        return None
    # Ruling: only a second frog protects, unless the house rule lets a pig do so too.
    protected = ray[1] in pieces[FROGS] or (options.crush_needs_gap and ray[1] in pieces[PIGS])
    return ray[1] if protected else None


def pigs_in_line(ray: tuple[Square, ...], pieces: tuple[Pieces, Pieces]) -> int:
    """How many pigs in a row stand along `ray`, each with an empty square behind it."""
    pigs, frogs = pieces
    count = 0
    for over, landing in zip(ray[::2], ray[1::2], strict=False):
        if over not in pigs or landing in pigs or landing in frogs:
            break
        count += 1
    return count


def captured_by(position: Position, action: Action) -> tuple[Square, ...]:
    """The squares of the pieces that a legal capture takes."""
    if position.side == PIGS:
        return action.path
    facing = position.pieces[FROGS][action.origin]
    return REACH[action.origin][facing].ray[: 2 * len(action.path) : 2]


def play(position: Position, action: Action, options: Options) -> Position:
    """The position after a legal action."""
    pieces, side, quiet = position
    if quiet is None:
        return _place(position, action, options)
    own, other = pieces[side].copy(), pieces[1 - side]
    quiet += 1
    if action.kind == "face":
        own[action.origin] = action.facing
    else:
        own[action.path[-1]] = own.pop(action.origin)
        own = dict(sorted(own.items()))
        if action.kind == "capture":
            captured = captured_by(position, action)
            other = {square: facing for square, facing in other.items() if square not in captured}
            quiet = 0
    return Position((own, other) if side == PIGS else (other, own), 1 - side, quiet)


def _place(position: Position, action: Action, options: Options) -> Position:
    pigs, frogs = position.pieces
    placed = dict(sorted([*position.pieces[position.side].items(), (action.origin, action.facing)]))
    done = len(placed) == options.pieces[position.side]
    if position.side == PIGS:
        return Position((placed, frogs), FROGS if done else PIGS, None)
    return (
        Position((pigs, placed), SIDES.index(options.first), 0)
        if done
        else Position((pigs, placed), FROGS, None)
    )


def captures(position: Position, side: int, options: Options) -> int:
    """How many pieces `side` has captured."""
    return 0 if position.quiet is None else options.pieces[1 - side] - len(position.pieces[1 - side])


def invaders(position: Position, side: int, options: Options) -> int:
    """How many of `side`'s pieces stand on the opponent's home squares."""
    return len(position.pieces[side].keys() & options.homes[1 - side])


def win(position: Position, side: int, options: Options) -> Outcome | None:
    """Ruling: this is checked after the whole action, so a double jump may take a sixth piece."""
    if captures(position, side, options) >= options.captures_to_win[side]:
        return Outcome((side,), "captures")
    if invaders(position, side, options) >= options.home_to_win[side]:
        return Outcome((side,), "home")
    return None


def draw(quiet: int, times_seen: int, options: Options) -> Outcome | None:
    """Ruling: the rulebook has no draws, yet a player can rotate for ever. A win comes before either."""
    if options.repetition_limit is not None and times_seen >= options.repetition_limit:
        reason = "repetition"
    elif options.quiet_limit is not None and quiet >= options.quiet_limit:
        reason = "quiet"
    else:
        return None
    return Outcome((FROGS,) if options.frogs_win_draws else (), reason)
