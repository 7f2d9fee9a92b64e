"""One game in the terminal, from where it stands until it ends or its players leave."""

import os
import shlex
import subprocess
import time
from collections.abc import Callable
from typing import Any

from frogpond import bots, games
from frogpond.cli import drawing
from frogpond.cli.terminal import entries, guide, narration
from frogpond.cli.terminal.saves import SaveFile
from frogpond.cli.terminal.screen import Screen
from frogpond.cli.terminal.sitting import Sitting
from frogpond.core.errors import FrogpondError, IllegalActionError, NotationError
from frogpond.core.state import AnyState, Json
from frogpond.records import MAX_ACTIONS

# With nobody to wait for, bots would finish before anyone could watch them.
_WATCHING_SECONDS = 0.4


class Session:
    def __init__(
        self,
        sitting: Sitting,
        file: SaveFile,
        screen: Screen,
        *,
        seed: int | None,
        seconds: float | None,
        quick: bool,
    ) -> None:
        self.sitting, self.quick = sitting, quick
        self._file, self._screen, self._seed, self._seconds = file, screen, seed, seconds
        self._game, self._names = games.find(sitting.state.game), sitting.names()
        self._bots: dict[tuple[str, int], bots.Bot] = {}
        self._untold: list[Json] = []
        self._shown: AnyState | None = None
        self._kept, self._failing = sitting.state, False
        self._commands: dict[str, Callable[[], None]] = {
            "help": lambda: screen.show(guide.entries(self._game.name)),
            "rules": lambda: self._say_all(guide.rules(self._view)),
            "moves": lambda: self._say_all(guide.moves(self._view)),
            "board": self._show,
            "hint": self._hint,
            "undo": self._undo,
            "quick": self._toggle_quick,
            "offer": self._offer_draw,
            "resign": self._resign,
        }

    @property
    def _state(self) -> AnyState:
        return self.sitting.state

    @property
    def _view(self) -> Any:
        return self._state.view(self._state.to_move)

    def run(self) -> None:
        """Returns at the game's end or on `quit`. However it leaves, the game is kept."""
        self._screen.say(f"{self._game.title}: {', '.join(self._names)}.", "bold")
        if self.sitting.people and self._state.outcome is None:
            self._screen.say("Type help for what you can do, or quit to stop. The game saves itself.", "dim")
        try:
            while self._state.to_move is not None and self._take_turn(self._state.to_move):
                pass
            if self._state.outcome:
                self._show()
                self._screen.say(drawing.result(self._view, self._names), "bold")
        except KeyboardInterrupt:
            self._screen.say()  # The terminal has written ^C.
            raise
        finally:
            self._leave()

    def _take_turn(self, seat: int) -> bool:
        """One action or command. False if the player quits."""
        bot, actions = self.sitting.seats[seat].bot, self._state.legal_actions()
        if bot is not None:
            if self._game.effort(bot) != "instant":
                self._keep()
            self._play(self._choose(bot, seat))
        elif self.quick and len(actions) == 1 and str(actions[0]) != "deal":
            self._play(actions[0])
        else:
            return self._ask(seat)
        return True

    def _ask(self, seat: int) -> bool:
        if self._shown is not self._state:
            self._show()
        self._keep()
        entry = self._screen.ask(f"{self._names[seat]}: {entries.question(self._view)} > ")
        word, _, rest = entry.partition(" ")
        word = {"?": "help", "h": "help", "q": "quit", "exit": "quit"}.get(word.lower(), word.lower())
        if word == "draw" and self._game.name == "pifrog":
            word = "offer"
        if word == "quit":
            return False
        try:
            if word == "save":
                self._save(rest.strip().strip("\"'"))
            elif word in self._commands:
                self._commands[word]()
            else:
                for action in entries.actions_meant(self._view, entry):
                    self._play(action)
        except FrogpondError as error:
            advice = " Type help for more." if isinstance(error, NotationError) else ""
            self._screen.say(f"{str(error)[:1].upper()}{str(error)[1:]}.{advice}", "red")
        return True

    def _choose(self, name: str, seat: int) -> Any:
        if (name, seat) not in self._bots:
            if self._game.effort(name) != "instant" and not self._game.is_ready():
                self._screen.say("Waking the computer. The first time, this takes a minute.", "dim")
            seed = None if self._seed is None else self._seed + seat
            self._bots[name, seat] = bots.create(self._game.name, name, seed=seed, seconds=self._seconds)
        return self._bots[name, seat].choose(self._view)

    def _play(self, action: Any) -> None:
        mover, state = self._state.to_move, self._state.play(action)
        self._become(state.abandon() if not state.outcome and len(state.actions) >= MAX_ACTIONS else state)
        self._untold += (events := state.events)
        if any(event["type"] == "round_end" for event in events):
            self._show()
        elif state.to_move != mover:
            self._tell()
            if not self.sitting.people and self._screen.console.is_terminal:
                self._show()
                self._keep()
                time.sleep(_WATCHING_SECONDS)

    def _become(self, state: AnyState) -> None:
        self.sitting = self.sitting._replace(state=state)

    def _tell(self) -> None:
        self._say_all(narration.sentences(self._untold, self._names))
        self._untold = []

    def _say_all(self, lines: list[str]) -> None:
        for line in lines:
            self._screen.say(line)

    def _show(self) -> None:
        self._tell()
        self._screen.say()
        self._screen.show(drawing.draw(self._view, self._screen.console, self._names, self._state.events))
        self._shown = self._state

    def _hint(self) -> None:
        assert self._state.to_move is not None
        self._screen.say(f"Try {self._choose(self._game.adviser, self._state.to_move)}.", "cyan")

    def _undo(self) -> None:
        """Back to before the last action that a person made."""
        if self._game.keeps_secrets:
            raise IllegalActionError("no_undo", "nothing can be taken back once its card has been seen")
        state, before = self._state.initial(), None
        for action in self._state.actions:
            if state.to_move in self.sitting.people and self._game.allows_undo(state):
                before = state
            state = state.play(action)
        if before is None:
            raise IllegalActionError("no_undo", "there is nothing to take back, and set-up stands")
        undone = self._state.actions[len(before.actions) :]
        self._become(before)
        self._screen.say(f"Took back {' '.join(map(str, undone))}.")

    def _toggle_quick(self) -> None:
        self.quick = not self.quick
        self._screen.say(f"Forced actions now {'play themselves' if self.quick else 'wait for you'}.")

    def _offer_draw(self) -> None:
        if len(self.sitting.people) < self._state.players:
            raise IllegalActionError("bots_play_on", "the computer plays on; you can resign, or quit for now")
        others = [name for seat, name in enumerate(self._names) if seat != self._state.to_move]
        if all(self._screen.confirm(f"{name}: agree to a draw?") for name in others):
            self._become(self._state.agree_draw())

    def _resign(self) -> None:
        assert self._state.to_move is not None
        if self._screen.confirm("Give up this game?"):
            self._become(self._state.resign(self._state.to_move))

    def _save(self, name: str) -> None:
        if name:
            self._file.move_to(name, self.sitting.dumps())
        else:
            self._file.keep(self.sitting.dumps())
        self._kept, self._failing = self._state, False
        self._screen.quote(f"Saved in {self._file.path}, where it will stay up to date.")

    def _keep(self) -> None:
        if self._kept is self._state:
            return
        expected = self._file.path
        try:
            self._file.keep(self.sitting.dumps())
        except FrogpondError as error:
            if not self._failing:
                self._screen.say(f"The game is not saved ({error}). Try: save FILE", "red")
            self._failing = True
            return
        self._kept, self._failing = self._state, False
        if expected and self._file.path != expected:
            self._screen.quote(
                f"{expected} has changed or cannot be written, so the game is now in {self._file.path}"
            )

    def _leave(self) -> None:
        self._keep()
        if self._kept is not self._state:
            self._screen.say("The game could not be saved. To keep it, copy this into a file:", "red")
            self._screen.console.out(self.sitting.dumps(), end="")
        elif self._file.path:
            name = str(self._file.path.absolute())
            name = subprocess.list2cmdline([name]) if os.name == "nt" else shlex.quote(name)
            command = (
                "See it again: frogpond replay" if self._state.outcome else "To go on: frogpond play --resume"
            )
            self._screen.quote(f"Saved. {command} {name}")
