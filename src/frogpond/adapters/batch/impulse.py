"""`level1`'s actions after set-up, for a whole batch. Tests hold them equal to `engine.impulse`."""

from frogpond.adapters.batch.kernels import Game, jit, nth_action, open_slots
from frogpond.adapters.encodings.pifrog import AHEAD
from frogpond.core.jit import Array, Record
from frogpond.pifrog.engine.kernels.machine import count_bits, lowest_bit
from frogpond.pifrog.engine.kernels.rules import ON_BOARD, Rules, ahead_of, can_step, facing_at

# The kinds of action, in the order that it looks for them.
_NOTICED_CAPTURE, _STEP_ONWARD, _TURN_ONWARD, _CAPTURE, _TURN_ON_OPPONENT, _ANY = range(6)


@jit.inlined
def _nearer(game: Game, rules: Rules, square: int) -> int:
    """The empty squares that are nearer than `square` to a home square that is still to be taken."""
    board = game.board
    goal, empty = rules.goals[board.side & 1], ~(board.pieces[0] | board.pieces[1])
    if goal >> square & 1:
        return 0
    nearer, reach = 0, goal & empty if goal & empty else goal
    while not reach >> square & 1:
        nearer = reach
        reach = (reach | reach << 1 | reach >> 1) & ON_BOARD
        reach = (reach | reach << 8 | reach >> 8) & ON_BOARD
    squares: int = nearer & empty
    return squares


@jit.kernel
def _slots_of_kind(game: Game, rules: Rules, square: int, kind: int) -> int:
    """One bit for each legal action of this kind that the piece on `square` has."""
    board, slots = game.board, open_slots(game, rules, square)
    if kind == _ANY:
        return slots
    facing, moves = facing_at(board, square), slots >> AHEAD << AHEAD
    if kind in (_NOTICED_CAPTURE, _CAPTURE):
        return 0 if can_step(board, square, facing) else moves
    wanted = board.pieces[board.side & 1 ^ 1] if kind == _TURN_ON_OPPONENT else _nearer(game, rules, square)
    if kind == _STEP_ONWARD:
        return moves if ahead_of(1 << square, facing) & wanted else 0
    turns = 0
    for turn in range(AHEAD):
        turns |= (ahead_of(1 << square, turn) & wanted != 0) << turn
    return slots & turns


@jit.kernel
def pick(
    games: Array, common: Record, waiting: Array, alert: Array, fractions: Array, actions: Array
) -> None:
    """For each `waiting` game, write the action that lies its fraction of the way through the first kind
    that has any. Only where it is `alert` does it look for a capture first.
    """
    for place in range(len(waiting)):
        game = games[waiting[place]]
        own, kind, total = game.board.pieces[game.board.side & 1], -1 if alert[place] else 0, 0
        while not total and kind < _ANY:
            pieces, kind = own, kind + 1
            while pieces:
                total += count_bits(_slots_of_kind(game, common.rules, lowest_bit(pieces), kind))
                pieces &= pieces - 1
        wanted = int(fractions[place] * total)
        while own:
            square = lowest_bit(own)
            own &= own - 1
            slots = _slots_of_kind(game, common.rules, square, kind)
            if wanted < count_bits(slots):
                actions[place] = nth_action(square, slots, wanted)
                break
            wanted -= count_bits(slots)
