"""Full-width proofs: no evaluation, no stored results, and no action left out on a guess."""

from frogpond.pifrog.engine.constants import CAPTURE, NO_ACTION
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.rules import has_won, list_actions, play, winning_action
from frogpond.pifrog.engine.kernels.workspace import WORKSPACE, Workspace, is_drawn


@jit.inlined
def _descend(work: Workspace, ply: int, action: int) -> None:
    frame, child = work.frames[ply], work.frames[ply + 1]
    play(frame.board, action, child.board)
    child.reversible = frame.reversible + 1 if action >> 9 < CAPTURE else 0
    work.nodes += 1


@jit.typed_kernel(WORKSPACE, int, int, int)
def prove(work: Workspace, ply: int, moves: int, only: int) -> int:
    """An action at `ply` that wins by captures or home squares within `moves` of its own, or NO_ACTION.

    Unless `only` is NO_ACTION, no other first action is tried.
    """
    frame, reply, rules = work.frames[ply], work.frames[ply + 1], work.rules
    side = frame.board.side
    any_action = only & NO_ACTION  # Numba cannot link a recursive call that is given a constant.
    if only == NO_ACTION:
        at_once = winning_action(frame.board, rules, side)
        if at_once != NO_ACTION or moves == 1:
            return at_once
    for index in range(list_actions(frame.board, rules, frame.actions)):
        action: int = frame.actions[index]
        if only != NO_ACTION and action != only:
            continue
        _descend(work, ply, action)
        if has_won(reply.board, rules, side):
            return action
        if moves == 1 or is_drawn(work, ply + 1) or winning_action(reply.board, rules, side ^ 1) != NO_ACTION:
            continue
        for answer in range(list_actions(reply.board, rules, reply.actions)):
            _descend(work, ply + 1, reply.actions[answer])
            if is_drawn(work, ply + 2) or prove(work, ply + 2, moves - 1, any_action) == NO_ACTION:
                break
        else:
            return action
    return NO_ACTION
