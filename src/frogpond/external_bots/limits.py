"""How long an outside bot is waited for, and the words for one that was late or has gone."""

import math
import os
import signal

from frogpond.core.errors import OptionError, quoted

# Past `seconds`, for a bot's last look at its clock and for a busy machine.
GRACE = 0.25
# For an action when no `seconds` are given, and for an engine's first word.
PATIENCE = 10.0
# To import a bot and make it, which may load a model or compile.
START = 300.0
# For an action of a class in a simulation, when no `seconds` are given. The variable sets another.
TIMEOUT, TIMEOUT_VARIABLE = 60.0, "FROGPOND_BOT_TIMEOUT"
# How often a bot's time is looked at.
TICK = 0.25


def timeout() -> float:
    """Infinite if the variable turns it off."""
    text = os.environ.get(TIMEOUT_VARIABLE, "").strip()
    try:
        seconds = float(text or TIMEOUT)
    except ValueError:
        seconds = math.nan
    if not seconds >= 0:
        template = "{name} must be a number of seconds, or 0 for no limit, not {value}"
        raise OptionError("bot_timeout", template, name=TIMEOUT_VARIABLE, value=quoted(text))
    return seconds or math.inf


def silence(timeout: float) -> str:
    return f"gave no answer within {timeout:g} s ({TIMEOUT_VARIABLE} sets another limit, and 0 none)"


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
