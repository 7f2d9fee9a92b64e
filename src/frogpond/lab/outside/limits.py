"""How long an outside bot is waited for, and the words for one that was late or has gone."""

import signal

# Past `seconds`, for a bot's last look at its clock and for a busy machine.
GRACE = 0.25
# For an action when no `seconds` are given, and for an engine's first word.
PATIENCE = 10.0
# To import a bot and make it, which may load a model or compile.
START = 300.0


def allowed(seconds: float | None) -> float:
    return PATIENCE if seconds is None else seconds + GRACE


def lateness(seconds: float | None) -> str:
    if seconds is None:
        return f"gave no answer within {PATIENCE:g} s (--seconds sets another limit)"
    return f"took longer than its {seconds:g} s"


def ending(status: int) -> str:
    """How a process ended."""
    names = {-number.value: number.name for number in signal.Signals}
    return f"was killed by {names[status]}" if status in names else f"exited with status {status}"
