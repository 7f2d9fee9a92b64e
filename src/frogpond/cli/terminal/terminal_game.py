"""One game in the terminal, from where it stands until it ends or its players leave."""

import os
import shlex
import subprocess
import time
from collections.abc import Callable
from typing import Any

from rich.table import Column, Table

from frogpond.cli import wording
from frogpond.cli.terminal.local_table import LocalTable
from frogpond.cli.terminal.save_files import SaveFile
from frogpond.cli.terminal.screen import Screen
from frogpond.cli.terminal.seats import own_bots, people, player_names, seat_text
from frogpond.core.errors import FrogpondError, IllegalActionError, NotationError
from frogpond.core.state import AnyState
from frogpond.core.terminal import Phrase

# With nobody to wait for, bots would finish before anyone could watch them.
_WATCHING_SECONDS = 0.4

_ALIASES = {"?": "help", "h": "help", "q": "quit", "exit": "quit"}
_HELP = {
    "hint": "suggest an action",
    "moves": "list your actions",
    "board": "show the game again",
    "rules": "show the rules in short",
    "save, save FILE": "show where the game is kept, or move it to a new file",
    "offer": "offer a draw to the other people",
    "resign": "give up",
    "quit": "stop for now; the game is saved",
}


class TerminalGame:
    def __init__(self, table: LocalTable, file: SaveFile, screen: Screen, quick: bool) -> None:
        self.quick = quick
        self._table, self._file, self._screen = table, file, screen
        self._game, seats = table.now.game, table.now.seats
        self._presenter = self._game.presenter()
        self._people, self._names = people(seats), player_names(self._game, seats)
        self._untold: list[Phrase] = []
        self._shown: AnyState | None = None
        self._kept, self._failing = self._state, False
        self._commands: dict[str, Callable[[], None]] = {
            "help": self._help,
            "rules": lambda: self._say_all(self._presenter.rules(self._view)),
            "moves": lambda: self._say_all(self._presenter.moves(self._view)),
            "board": self._show,
            "hint": self._hint,
            "undo": self._undo,
            "quick": self._toggle_quick,
            "offer": self._offer_draw,
            "resign": self._resign,
        }

    @property
    def _state(self) -> AnyState:
        return self._table.now.state

    @property
    def _view(self) -> Any:
        return self._state.view(self._state.to_move)

    def run(self) -> None:
        """Returns at the game's end or on `quit`. However it leaves, the game is kept."""
        self._screen.say(f"{self._game.title}: {', '.join(self._names)}.", "bold")
        if self._people and self._state.outcome is None:
            self._screen.say("Type help for what you can do, or quit to stop. The game saves itself.", "dim")
        try:
            while self._state.to_move is not None and self._take_turn(self._state.to_move):
                pass
            if self._state.outcome:
                self._show()
                self._screen.say(wording.result(self._game, self._state, self._names), "bold")
        except KeyboardInterrupt:
            self._screen.say()  # The terminal has written ^C.
            raise
        finally:
            self._leave()

    def _take_turn(self, seat: int) -> bool:
        """One action or command. False if the player quits."""
        actions = self._state.legal_actions()
        if bot := self._table.now.bot_to_move:
            if self._game.effort(bot) != "instant" or own_bots(self._table.now.seats):
                self._keep()
            self._warn_of_wait(bot)
            self._table.play_bot_turn()
            self._report(seat)
        elif self.quick and len(actions) == 1 and not self._presenter.always_asks(actions[0]):
            self._play(seat, actions[0])
        else:
            return self._ask(seat)
        return True

    def _ask(self, seat: int) -> bool:
        if self._shown is not self._state:
            self._show()
        self._keep()
        entry = self._screen.ask(f"{self._names[seat]}: {self._presenter.question(self._view)} > ")
        word, _, rest = entry.partition(" ")
        word = {**_ALIASES, **self._presenter.command_aliases}.get(word.lower(), word.lower())
        legal = self._state.legal_actions()
        try:
            if entry in map(str, legal):  # A game's own action wins over a command that is spelled alike.
                self._play(seat, entry)
            elif word == "quit":
                return False
            elif word == "save":
                self._save(rest.strip().strip("\"'"))
            elif word in self._commands:
                self._commands[word]()
            elif entry:
                for action in self._presenter.actions_meant(self._view, entry):
                    self._play(seat, action)
            elif len(legal) == 1:
                self._play(seat, legal[0])
        except FrogpondError as error:
            advice = " Type help for more." if isinstance(error, NotationError) else ""
            self._screen.say(f"{str(error)[:1].upper()}{str(error)[1:]}.{advice}", "red")
        return True

    def _warn_of_wait(self, bot: str) -> None:
        if self._game.effort(bot) != "instant" and not self._game.is_ready():
            self._screen.say("Waking the computer. The first time, this takes a minute.", "dim")

    def _play(self, seat: int, action: object) -> None:
        self._table.act(action)
        self._report(seat)

    def _report(self, mover: int) -> None:
        """A turn's actions are told together, once the turn has passed."""
        state = self._state
        self._untold += self._presenter.narrate(mover, state.actions[-1], state.events, self._names)
        if self._presenter.ends_round(state.events):
            self._show()
        elif state.to_move != mover:
            self._tell()
            if not self._people and self._screen.console.is_terminal:
                self._show()
                self._keep()
                time.sleep(_WATCHING_SECONDS)

    def _tell(self) -> None:
        self._say_all(wording.sentences(self._untold, self._names))
        self._untold = []

    def _say_all(self, lines: list[str]) -> None:
        for line in lines:
            self._screen.say(line)

    def _show(self) -> None:
        self._tell()
        self._screen.say()
        ascii_only = self._screen.console.options.ascii_only
        self._screen.show(self._presenter.draw(self._view, self._names, self._state.events, ascii_only))
        self._shown = self._state

    def _help(self) -> None:
        grid = Table.grid(Column(style="bold", no_wrap=True), Column(), padding=(0, 2))
        for entry, meaning in {**self._presenter.short_entries, **_HELP}.items():
            grid.add_row(entry, meaning)
        self._screen.show(grid)

    def _hint(self) -> None:
        self._warn_of_wait(self._game.adviser)
        self._screen.say(f"Try {self._table.hint()}.", "cyan")

    def _undo(self) -> None:
        if not self._table.allows("undo"):
            raise IllegalActionError("no_undo", self._presenter.undo_refusal)
        actions = self._state.actions
        self._table.command("undo")
        self._screen.say(f"Took back {' '.join(map(str, actions[self._table.now.actions :]))}.")

    def _toggle_quick(self) -> None:
        self.quick = not self.quick
        self._screen.say(f"Forced actions now {'play themselves' if self.quick else 'wait for you'}.")

    def _offer_draw(self) -> None:
        if not self._table.allows("draw"):
            raise IllegalActionError("bots_play_on", "the computer plays on; you can resign, or quit for now")
        others = [name for seat, name in enumerate(self._names) if seat != self._state.to_move]
        if all(self._screen.confirm(f"{name}: agree to a draw?") for name in others):
            self._table.command("draw")

    def _resign(self) -> None:
        if self._screen.confirm("Give up this game?"):
            self._table.command("resign")

    def _save(self, name: str) -> None:
        if name:
            self._file.move_to(name, self._table.saved.dumps())
        else:
            self._file.keep(self._table.saved.dumps())
        self._kept, self._failing = self._state, False
        self._screen.quote(f"Saved in {self._file.path}, where it will stay up to date.")

    def _keep(self) -> None:
        if self._kept is self._state:
            return
        expected = self._file.path
        try:
            self._file.keep(self._table.saved.dumps())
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
            self._screen.console.out(self._table.saved.dumps(), end="")
        elif self._file.path:
            words, seats = [str(self._file.path.absolute())], self._table.now.seats
            if self._state.outcome is None and (own := own_bots(seats)):
                alone = all(seat.bot in ("", own[0]) for seat in seats)
                words += ["--bot", own[0]] if alone else ["--seats", ",".join(map(seat_text, seats))]
            name = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
            command = (
                "See it again: frogpond replay" if self._state.outcome else "To go on: frogpond play --resume"
            )
            self._screen.quote(f"Saved. {command} {name}")
