"""A plain alpha-beta engine: material and advancement, every rotation searched, and captures played out."""

import time

from frogpond.pifrog import PIGS, Action, View
from frogpond.pifrog.actions import FACE
from frogpond.pifrog.board import FORWARD
from frogpond.pifrog.engine import encoding
from frogpond.pifrog.engine.constants import CAPTURE, DECIDED, MAX_PLY, WIN
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.machine import count_bits, nanoseconds
from frogpond.pifrog.engine.kernels.rules import Board, has_won, list_actions, list_moves, play
from frogpond.pifrog.engine.kernels.workspace import WORKSPACE, Workspace, is_drawn
from frogpond.pifrog.engine.native import NativeSearcher
from frogpond.pifrog.engine.tuning import Tuning

_PIECE, _RANK = 100, 6


@jit.inlined
def _evaluate(board: Board) -> int:
    for_pigs = 0
    for rank in range(7):
        pigs, frogs = (
            count_bits(board.pieces[0] >> 8 * rank & 127),
            count_bits(board.pieces[1] >> 8 * rank & 127),
        )
        for_pigs += pigs * (_PIECE + _RANK * rank) - frogs * (_PIECE + _RANK * (6 - rank))
    return for_pigs if board.side == PIGS else -for_pigs


@jit.typed_kernel(WORKSPACE, int, int, int, int)
def _search(work: Workspace, ply: int, depth: int, alpha: int, beta: int) -> int:
    frame, child = work.frames[ply], work.frames[ply + 1]
    board, actions = frame.board, frame.actions
    work.nodes += 1
    if work.nodes & 1023 == 0 and work.depth > 0 and nanoseconds() > work.deadline:
        work.stopped = True
    if has_won(board, work.rules, board.side ^ 1):
        return ply - WIN
    if ply > 0 and is_drawn(work, ply):
        return int(work.draw_scores[board.side])
    if depth > 0:
        count = list_actions(board, work.rules, actions)
    else:
        alpha = max(alpha, _evaluate(board))
        if alpha >= beta:
            return alpha
        count = list_moves(board, work.rules, board.pieces[board.side], actions)
    # Captures go first, and before them the action that was last best at this ply.
    front = 0
    for index in range(count):
        action = actions[index]
        if action == frame.killer or action >> 9 >= CAPTURE:
            actions[index], actions[front] = actions[front], action
            if action == frame.killer:
                actions[front], actions[0] = actions[0], action
            front += 1
    for index in range(count):
        action = actions[index]
        if depth <= 0 and action >> 9 < CAPTURE:
            continue
        play(board, action, child.board)
        child.reversible = min(frame.reversible + 1, child.board.quiet)
        score = -_search(work, ply + 1, depth - 1, -beta, -alpha)
        if work.stopped:
            break
        if score > alpha:
            alpha, frame.killer = score, action
            if alpha >= beta:
                break
    return alpha


class Baseline:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        # Only for its workspace, and for putting positions there.
        self._holder = NativeSearcher(nodes=1, tuning=Tuning(contempt=0))

    def choose(self, view: View) -> Action:
        side, work = view.to_move or PIGS, self._holder.work
        if view.quiet is None:
            return FACE[view.legal_actions()[0].origin][FORWARD[side]]
        self._holder.set_position(view.board, view.options, view.history)
        work.deadline, work.stopped, work.depth = time.perf_counter_ns() + int(self._seconds * 1e9), False, 0
        while not work.stopped and work.depth < MAX_PLY // 2:
            if abs(_search(work, 0, work.depth + 1, -WIN, WIN)) > DECIDED:
                break
            work.depth += 1
        return encoding.read_action(int(work["frames"][0]["killer"]), side, self._holder.turns)
