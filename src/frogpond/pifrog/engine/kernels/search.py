"""Iterative deepening over a principal variation search, with quiescence."""

import numpy as np

from frogpond.pifrog.engine.constants import (
    CAPTURE,
    DECIDED,
    MAX_PLY,
    MAX_STANDING,
    NO_ACTION,
    ROTATE,
    SIDE_KEY,
    STEP,
    WIN,
)
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.contact import survey, threatens_to_win
from frogpond.pifrog.engine.kernels.corrections import MIXER, correct, correction
from frogpond.pifrog.engine.kernels.machine import load_lanes, nanoseconds, store_lanes
from frogpond.pifrog.engine.kernels.network import (
    WEIGHTS,
    Weights,
    evaluate,
    fit_facts,
    sum_pieces,
    update_sums,
)
from frogpond.pifrog.engine.kernels.ordering import (
    FIRST_TICKET,
    TICKET_SCALE,
    list_forcing,
    list_quiet,
    next_ticket,
    quiet_action,
    reward,
    take_forcing,
)
from frogpond.pifrog.engine.kernels.policy import fit_places
from frogpond.pifrog.engine.kernels.rules import (
    arrivals_needed,
    copy_board,
    destination,
    has_won,
    is_legal,
    play,
    winning_action,
)
from frogpond.pifrog.engine.kernels.transpositions import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    announce,
    entry_key,
    probe,
    store,
    unpack,
)
from frogpond.pifrog.engine.kernels.workspace import INFINITY, WORKSPACE, Frame, Workspace, is_drawn

MAX_DEPTH = 64
_NODES_A_CHECK = 512  # About a tenth of a millisecond between looks at the clock.
_SHALLOW = 7  # Margins prune only with this many plies left, or fewer.
_RACE_PLIES = 3  # How far into quiescence a step onto a home square is still tried.
_CONFIRMATION = 4  # Plies searched past a forced result, in case a shorter one was pruned.
_HINT, _LIST_FORCING, _FORCING, _QUIET = range(4)
_LOGS = np.array([round(32 * np.log(max(number, 1))) for number in range(128)])


@jit.inlined
def _descend(work: Workspace, ply: int, action: int) -> None:
    frame, child = work.frames[ply], work.frames[ply + 1]
    play(frame.board, action, child.board)
    update_sums(work.facts, frame.board, action, frame.sums, child.sums)
    child.reversible = frame.reversible + 1 if action >> 9 < CAPTURE else 0
    child.action = action
    work.nodes += 1


@jit.inlined
def _pass(work: Workspace, ply: int) -> None:
    """The null move. Some rotation nearly always changes nothing, so there is no zugzwang to fear."""
    frame, child = work.frames[ply], work.frames[ply + 1]
    copy_board(frame.board, child.board)
    child.board.side ^= 1
    child.board.key ^= SIDE_KEY
    child.board.quiet += 1
    store_lanes(child.sums, load_lanes(frame.sums, 0))
    child.reversible, child.action = 0, NO_ACTION
    work.nodes += 1


@jit.kernel
def _standing(work: Workspace, weights: Weights, frame: Frame) -> int:
    """The evaluation, fading to a draw as the quiet limit nears, so that the better side gets on with it."""
    board = frame.board
    score = evaluate(weights, work.facts, board, work.rules, frame.contact, frame.sums)
    score += correction(work, board)
    if work.noise:
        # The noise ignores facings. Otherwise, among so many rotations, one would always score high by luck.
        squares = ((board.pieces[0] ^ work.salt) * MIXER ^ board.pieces[1]) * MIXER
        score += (squares >> 56) * work.noise >> 7
    left, span = work.rules.quiet_limit - board.quiet, min(work.tuning.fading, work.rules.quiet_limit)
    if left < span:
        draw = work.draw_scores[board.side & 1]
        score = draw + (score - draw) * left // span
    return max(-MAX_STANDING, min(score, MAX_STANDING))


@jit.inlined
def _extend_line(frame: Frame, action: int, child: Frame) -> None:
    frame.line[0] = action
    for index in range(child.line_length):
        frame.line[index + 1] = child.line[index]
    frame.line_length = child.line_length + 1


@jit.inlined
def _must_stop(work: Workspace) -> bool:
    """Whether the budget is spent. The first iteration always ends, so that there is an action to play."""
    if work.nodes >= work.next_check and work.depth > 0:
        work.next_check = min(work.nodes + _NODES_A_CHECK, work.node_limit)
        if work.nodes >= work.node_limit or nanoseconds() >= work.deadline:
            work.stopped = True
    return bool(work.stopped)


@jit.inlined
def _is_banned(work: Workspace, action: int) -> bool:
    found = False
    for index in range(work.banned_count):
        found |= work.banned[index] == action
    return found


@jit.typed_kernel(WORKSPACE, WEIGHTS, int, int, int, int)
def _quiesce(work: Workspace, weights: Weights, ply: int, depth: int, alpha: int, beta: int) -> int:
    """Play out captures, steps onto home squares and answers to a winning threat. `depth` is 0 or less."""
    frame, rules = work.frames[ply], work.rules
    board, contact, side = frame.board, frame.contact, frame.board.side & 1
    frame.line_length = 0
    if has_won(board, rules, side ^ 1):
        return ply - WIN
    if is_drawn(work, ply):
        return int(work.draw_scores[side])
    survey(board, rules, contact)
    if threatens_to_win(board, rules, contact, side):
        frame.line[0], frame.line_length = winning_action(board, rules, side), 1
        return WIN - ply - 1
    if ply >= MAX_PLY - 2:
        return _standing(work, weights, frame)

    own, goal = board.pieces[side], rules.goals[side]
    # No rotation can stop a win, though one may bring on the quiet limit first.
    in_peril = threatens_to_win(board, rules, contact, side ^ 1) and board.quiet + 1 < rules.quiet_limit
    if in_peril:
        best, movers = ply + 2 - WIN, own
    else:
        best = _standing(work, weights, frame)
        if best >= beta:
            return best
        racing = (
            depth > -_RACE_PLIES and contact.faced[side] & goal and arrivals_needed(board, rules, side) <= 2
        )
        movers = own & (contact.attackers | ~goal) if racing else own & contact.attackers
        if not movers:
            return best

    for left in range(list_forcing(work, frame, movers), 0, -1):
        action = take_forcing(frame.actions, left)
        if action >> 9 == STEP and not in_peril and not goal >> destination(side, action) & 1:
            continue
        _descend(work, ply, action)
        score = -_quiesce(work, weights, ply + 1, depth - 1, -beta, -max(alpha, best))
        if score > best:
            best = score
            if best >= beta:
                break
            _extend_line(frame, action, work.frames[ply + 1])
    return best


@jit.inlined
def _reduction(work: Workspace, depth: int, tried: int, doubt: int) -> int:
    """By how many plies a late quiet action is searched less, until it proves itself."""
    tuning = work.tuning
    growth = tuning.reduction_growth * _LOGS[depth & 127] * _LOGS[tried & 127] >> 10
    plies: int = (tuning.reduction_base + growth + tuning.reduction_doubt * doubt // TICKET_SCALE) // 100
    return plies


@jit.typed_kernel(WORKSPACE, WEIGHTS, int, int, int, int)
def _search(work: Workspace, weights: Weights, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The score of the position at `ply` for its side to move. It means nothing once `work.stopped`."""
    if depth <= 0 or ply >= MAX_PLY - 2:
        return _quiesce(work, weights, ply, 0, alpha, beta)
    frame, child, rules, tuning = work.frames[ply], work.frames[ply + 1], work.rules, work.tuning
    board, contact, side = frame.board, frame.contact, frame.board.side & 1
    principal = beta - alpha > 1
    frame.line_length = 0
    if _must_stop(work):
        return 0
    if ply > 0:
        if has_won(board, rules, side ^ 1):
            return ply - WIN
        if is_drawn(work, ply):
            return int(work.draw_scores[side])
        if alpha >= WIN - ply - 1:
            return alpha

    key = entry_key(work, board)
    announce(work, key)
    survey(board, rules, contact)
    if ply > 0 and threatens_to_win(board, rules, contact, side):
        frame.line[0], frame.line_length = winning_action(board, rules, side), 1
        return WIN - ply - 1
    in_peril = ply > 0 and threatens_to_win(board, rules, contact, side ^ 1)
    standing = frame.standing = _standing(work, weights, frame)
    improving = ply < 2 or standing > work.frames[ply - 2].standing

    may_prune = not principal and not in_peril and beta > -DECIDED
    safe = beta + tuning.standing_margin * depth if may_prune and depth <= _SHALLOW else INFINITY
    if standing >= safe:
        return (standing + beta) // 2

    # Probing after the evaluation gives the prefetched entry time to arrive from memory.
    hint, bound, known_depth, known = unpack(probe(work, key), ply)
    if not principal and known_depth >= depth and bound & (AT_LEAST if known >= beta else AT_MOST):
        return known
    if bound & (AT_LEAST if known > standing else AT_MOST) and abs(known) < DECIDED:
        standing = known

    if may_prune and standing >= beta:
        if standing >= safe:
            return (standing + beta) // 2
        if depth > 1 and frame.action != NO_ACTION:
            _pass(work, ply)
            reduction = (tuning.null_reduction + tuning.null_growth * depth) // 100
            score = -_search(work, weights, ply + 1, depth - 1 - reduction, -beta, 1 - beta)
            if score >= beta:
                return score if score < DECIDED else beta

    if hint != NO_ACTION and not is_legal(board, rules, hint):
        hint = NO_ACTION
    if hint == NO_ACTION and depth > 3:
        depth -= 1  # With no hint the ordering is poor; the next iteration will have one.
    quota = tuning.late_base + tuning.late_growth * depth * depth // (100 if improving else 200)
    if depth <= _SHALLOW and standing + tuning.futility_base + tuning.futility_margin * depth <= alpha:
        quota = tuning.futile_actions
    tolerance = tuning.doubt_base + tuning.doubt_growth * depth
    # A rotation cannot stop a threat to win, so it is worth trying only if it might draw the game.
    rotations_lose = in_peril and work.spent_count == 0 and board.quiet + 1 < rules.quiet_limit

    best, best_action, floor = ply + 2 - WIN if rotations_lose else -INFINITY, NO_ACTION, alpha
    stage, ticket = _HINT, FIRST_TICKET
    left = searched = quiets = top_ticket = 0
    while True:
        # Each kind of action is listed only if those before it did not cut off.
        if stage == _HINT:
            stage, action = _LIST_FORCING, hint
        elif stage == _LIST_FORCING:
            movers = board.pieces[side] & (-1 if rotations_lose else contact.attackers)
            stage, action, left = _FORCING, NO_ACTION, list_forcing(work, frame, movers) if movers else 0
        elif left > 0:
            action = take_forcing(frame.actions, left)
            left -= 1
        else:
            # A loss is only believed once every action has been tried.
            if rotations_lose or (quiets >= quota and ply > 0 and best > -DECIDED):
                break
            if stage == _FORCING:
                list_quiet(work, weights, ply)
            stage, ticket = _QUIET, next_ticket(frame, ticket)
            if ticket == 0:
                break
            action, top_ticket = quiet_action(frame, ticket), max(top_ticket, ticket)
        if action == NO_ACTION or (action == hint and stage > _LIST_FORCING):
            continue
        if ply == 0 and _is_banned(work, action):
            continue
        doubt = top_ticket - ticket
        if stage == _QUIET and ply > 0 and best > -DECIDED and 100 * doubt > tolerance * TICKET_SCALE:
            break

        _descend(work, ply, action)
        below = depth if rotations_lose and ply < 2 * work.depth else depth - 1
        score, reduction = alpha + 1, 0
        if stage == _QUIET and searched > 0 and depth > 1:
            reduction = _reduction(work, depth, searched + 1, doubt) - principal
            reduction = min(reduction, below - 1 if ply == 0 or action >> 9 != ROTATE else below)
        if reduction > 0:
            score = -_search(work, weights, ply + 1, below - reduction, -alpha - 1, -alpha)
        if score > alpha and (searched > 0 or not principal):
            score = -_search(work, weights, ply + 1, below, -alpha - 1, -alpha)
        if principal and (searched == 0 or score > alpha):
            score = -_search(work, weights, ply + 1, below, -beta, -alpha)
        if work.stopped:
            return 0
        searched += 1

        best = max(best, score)
        if score > alpha:
            alpha, best_action = score, action
            if principal:
                _extend_line(frame, action, child)
            if ply == 0:
                work.score, work.line_length = score, frame.line_length
                for index in range(frame.line_length):
                    work.line[index] = frame.line[index]
            if score >= beta:
                reward(work, frame, action, depth, quiets)
                break
        if action >> 9 < CAPTURE:
            frame.tried[quiets] = action
            quiets += 1

    bound = AT_LEAST if best >= beta else EXACT if best > floor else AT_MOST
    error = best - frame.standing
    proves_error = bound & (AT_LEAST if error > 0 else AT_MOST) and abs(best) < DECIDED
    if proves_error and not in_peril and best_action >> 9 < CAPTURE:
        correct(work, board, error, depth)
    store(work, key, ply, hint if best_action == NO_ACTION else best_action, bound, depth, best)
    return best


@jit.typed_kernel(WORKSPACE, WEIGHTS)
def think(work: Workspace, weights: Weights) -> int:
    """Search the first frame's board until the budget is spent. Returns the best action."""
    root = work.frames[0]
    if not work.fitted:
        fit_facts(weights, work.rules, work.facts)
        fit_places(weights.policy, work.rules, work.places)
        work.fitted = 1
    sum_pieces(work.facts, root.board, root.sums)
    work.nodes = work.next_check = work.stopped = work.depth = work.score = work.line_length = 0
    for depth in range(1, MAX_DEPTH + 1):
        if work.helper and depth > 4 and depth % 2 == work.helper % 2 and depth != work.depth_limit:
            continue
        margin = work.tuning.aspiration if depth > 3 and abs(work.score) < DECIDED else 2 * INFINITY
        alpha, beta = max(work.score - margin, -INFINITY), min(work.score + margin, INFINITY)
        while True:
            score = _search(work, weights, 0, depth, alpha, beta)
            if work.stopped:
                return int(work.line[0])
            if alpha < score < beta:
                break
            margin *= 2
            if score <= alpha:
                alpha = max(score - margin, -INFINITY)
            else:
                beta = min(score + margin, INFINITY)
        work.depth = depth
        if depth == work.depth_limit or depth >= WIN - abs(score) + _CONFIRMATION:
            break
    return int(work.line[0])
