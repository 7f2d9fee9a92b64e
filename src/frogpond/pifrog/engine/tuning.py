"""The search's constants. They reach the kernels as data, so a match can try others with no compiling."""

from typing import NamedTuple


class Tuning(NamedTuple):
    """Margins are scores, and reductions are in hundredths of a ply.

    `python -m training.tune` proposes values, and `python -m training.match` decides.
    """

    aspiration: int = 40
    """Half the width of an iteration's first window."""
    standing_margin: int = 70
    """For each ply left: a position that stands this far above beta is not searched."""
    futility_base: int = 80
    futility_margin: int = 81
    """With `futility_base`, for each ply left: this far below alpha, only the first quiet actions count."""
    futile_actions: int = 2
    """How many those first quiet actions are."""
    null_reduction: int = 300
    null_growth: int = 25
    """What each ply left adds to `null_reduction`."""
    late_base: int = 3
    late_growth: int = 58
    """Quiet actions tried: `late_base`, and this many hundredths of the square of the plies left."""
    doubt_base: int = 184
    doubt_growth: int = 50
    """With `doubt_base`, for each ply left: how far behind the best, in hundredths, rules an action out."""
    reduction_base: int = 66
    reduction_growth: int = 59
    """Times log(plies left) times log(actions tried)."""
    reduction_doubt: int = 50
    """For each unit of log-probability by which an action trails the most promising one."""
    history_limit: int = 446
    """The most that results in this search can add to an action's promise, in the policy's units."""
    history_rate: int = 8
    """For each ply left, how many 256ths of the way to that limit one result moves an action."""
    killer_bonus: int = 446
    """What the last refutation at the same ply gains, in the policy's units."""
    correction_rate: int = 4
    """For each ply left, how many 256ths of a search's surprise go into each correction of the evaluation."""
    correction_limit: int = 100
    """The most that each correction can come to."""
    contempt: int = 60
    """How far below level a draw counts for the side that is searching."""
    fading: int = 64
    """Over this many last actions before the quiet limit, a score fades to that of a draw."""
