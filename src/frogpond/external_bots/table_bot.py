"""An outside bot at tables, where it has games in hand for as long as people take over them."""

import secrets
import threading

from frogpond import games
from frogpond.core.bots import BotFault
from frogpond.core.errors import FrogpondError, OptionError, quoted
from frogpond.core.state import View
from frogpond.external_bots import entrants
from frogpond.external_bots.bot_process import BotProcess

_MOST_SEATS = 16  # Each has an instance, which may hold a model.
_TRIAL_SECONDS = 2.0


class TableBot:
    """Its code is imported only in its own process, which is replaced after a crash or a timeout.

    One thread may use it at a time, and any may close it.
    """

    def __init__(self, source: str, seconds: float | None) -> None:
        self._source, self._seconds = source, seconds
        self._process = BotProcess()
        self._seats: list[str] = []  # Those that have an instance, with the latest to act last.
        self._lock, self._closed = threading.Lock(), False

    def check(self, game: str) -> None:
        """Raises OptionError unless the bot can be loaded for this game."""
        entrants.check_name(game, self._source)
        try:
            self._working().load(self._source)
        except BotFault as fault:
            raise OptionError(
                "bot_unusable", "the bot {bot} {reason}", bot=quoted(self._source), reason=fault.problem
            ) from fault

    def trial(self) -> dict[str, str]:
        """For each game that it might play: what went wrong with its first action, or nothing.

        A class does not say which game it is for. Being slow is no sign of the wrong one.
        """
        problems = dict.fromkeys(entrants.games_of(self._source), "")
        self.check(next(iter(problems)))
        for game in problems if len(problems) > 1 else ():
            state, process = games.find(game).new_game({}), self._working()
            try:
                process.create("trial", self._source, game, 0, min(self._seconds or 1, _TRIAL_SECONDS))
                state.play(process.choose("trial", state.view(state.to_move))[0])
            except BotFault as fault:
                problems[game] = "" if fault.cause == "late" else fault.problem
            except FrogpondError as error:
                problems[game] = f"chose an action, but {error}"
        return problems

    def choose(
        self, game: str, table: str, view: View, budget: float | None = None, seed: int | None = None
    ) -> tuple[str, float]:
        """An action, and the seconds that it took. Raises BotFault."""
        process, key = self._working(), f"{table}/{view.seat}"
        if key in self._seats:
            self._seats.remove(key)
        else:
            if len(self._seats) >= _MOST_SEATS:
                process.drop(self._seats.pop(0))
            if seed is not None:
                process.seed(seed)
            process.create(
                key, self._source, game, secrets.randbits(32) if seed is None else seed, self._seconds
            )
        try:
            chosen = process.choose(key, view, budget)
        except BotFault:
            process.close()  # Whatever went wrong, the next try starts afresh, from the code as it is then.
            raise
        self._seats.append(key)
        return chosen

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._process.close()

    def _working(self) -> BotProcess:
        with self._lock:
            if self._process.closed and not self._closed:
                self._process, self._seats = BotProcess(), []
            return self._process
