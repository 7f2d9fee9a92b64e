"""Why a PiFroG action is not allowed, in words for a player.

Pigs and frogs have a sentence each, because other languages inflect the rest of it to match.
"""

from frogpond.core.errors import N_, IllegalActionError
from frogpond.pifrog import rules
from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import FROGS, PIGS, RAYS, Square
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position

_NOT_HOME = (N_("{square} is not a puddle"), N_("{square} is not a waterlily"))
_OPPONENTS_HOME = (
    N_("the pigs are setting up, and {square} belongs to the frogs"),
    N_("the frogs are setting up, and {square} belongs to the pigs"),
)
_NO_PIECE = (N_("there is no pig on {square}"), N_("there is no frog on {square}"))
_WRONG_SIDE = (
    N_("the piece on {square} is a frog, and the pigs are to move"),
    N_("the piece on {square} is a pig, and the frogs are to move"),
)
_SAME_FACING = (
    N_("the pig on {square} already faces that way"),
    N_("the frog on {square} already faces that way"),
)
_NOT_FACING = (
    N_("the pig on {square} does not face {target}"),
    N_("the frog on {square} does not face {target}"),
)


def explain(position: Position, action: Action, options: Options) -> IllegalActionError:
    """The error for an action that is not among the legal ones."""
    side, square = position.side, action.origin
    if position.quiet is None:
        if action.kind != "face":
            return IllegalActionError("in_setup", N_("no piece moves until all are placed"))
        if square in options.homes[1 - side]:
            return IllegalActionError("not_home", _OPPONENTS_HOME[side], square=square)
        if square not in options.homes[side]:
            return IllegalActionError("not_home", _NOT_HOME[side], square=square)
        return _occupied(square)
    if square in position.pieces[1 - side]:
        return IllegalActionError("wrong_side", _WRONG_SIDE[side], square=square)
    if square not in position.pieces[side]:
        return IllegalActionError("no_piece", _NO_PIECE[side], square=square)
    if action.kind == "face":
        return IllegalActionError("same_facing", _SAME_FACING[side], square=square)
    ray = RAYS[square][position.pieces[side][square]]
    if action.path[0] not in ray:
        return IllegalActionError("not_facing", _NOT_FACING[side], square=square, target=action.path[0])
    if action.kind == "step":
        if action.path[0] != ray[0]:
            return IllegalActionError("step_too_far", N_("a step is one square"))
        return _occupied(ray[0])
    return (
        _no_crush(position, action, ray, options)
        if side == PIGS
        else _no_jump(position, action, ray, options)
    )


def _no_crush(
    position: Position, action: Action, ray: tuple[Square, ...], options: Options
) -> IllegalActionError:
    if action.path != ray[:1]:
        return IllegalActionError("pigs_do_not_jump", N_("a pig crushes only the frog right in front of it"))
    if ray[0] not in position.pieces[FROGS]:
        return IllegalActionError("nothing_to_crush", _NO_PIECE[FROGS], square=ray[0])
    guard = rules.protector(ray, position.pieces, options)
    assert guard is not None
    if guard in position.pieces[FROGS]:
        template = N_("the frog on {square} is protected by the frog on {guard}")
    else:
        template = N_("the frog on {square} is protected by the pig on {guard}")
    return IllegalActionError("protected", template, square=ray[0], guard=guard)


def _no_jump(
    position: Position, action: Action, ray: tuple[Square, ...], options: Options
) -> IllegalActionError:
    if len(action.path) > options.max_jumps:
        return IllegalActionError(
            "too_many_jumps", N_("a frog makes at most {limit} jumps"), limit=options.max_jumps
        )
    made = rules.pigs_in_line(ray, position.pieces)
    # Every hop but the last can be made, and the last has no square to land on.
    ends_at_edge = len(ray) == 2 * made + 1 and action.path == (*ray[1::2], ray[-1])
    if ends_at_edge and (made == 0 or ray[-1] in position.pieces[PIGS]):
        return IllegalActionError("off_the_board", N_("a frog cannot jump off the board"))
    if action.path != ray[1 : 2 * len(action.path) : 2]:
        return IllegalActionError(
            "not_a_jump", N_("a frog jumps in a straight line, over a pig to the square right behind it")
        )
    over, landing = ray[2 * made], ray[2 * made + 1]
    if over not in position.pieces[PIGS]:
        return IllegalActionError(
            "nothing_to_jump", N_("there is no pig on {square} to jump over"), square=over
        )
    if landing in position.pieces[PIGS]:
        template = N_("the pig on {pig} is protected by the pig on {square}")
    else:
        template = N_("the frog on {square} stands where the jump would land")
    return IllegalActionError("occupied", template, square=landing, pig=over)


def _occupied(square: Square) -> IllegalActionError:
    return IllegalActionError("occupied", N_("there is already a piece on {square}"), square=square)
