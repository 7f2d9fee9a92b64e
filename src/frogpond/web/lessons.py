"""The lessons: scripted games, played by the real rules into the snapshots that the real table shows."""

from collections.abc import Callable
from typing import NamedTuple

from frogpond import frogiz
from frogpond.core.errors import N_
from frogpond.core.state import Json
from frogpond.tables import setups
from frogpond.tables.snapshot import snapshot
from frogpond.tables.table import Entry, Seat, begin

_LEARNER = "learner"


class Step(NamedTuple):
    """One idea. The other player's steps need no words, and a chapter's last step has no action."""

    action: str | None
    words: str = ""
    once_picked: str = ""  # What is said instead, once the piece has been picked up.
    marks: tuple[str, ...] = ()  # Squares to look at.


class Chapter(NamedTuple):
    seat: int
    options: Json
    steps: tuple[Step, ...]


def _deck(top: str) -> list[str]:
    rest = list(frogiz.DECK)
    for card in top.split():
        rest.remove(card)
    return [*top.split(), *rest]


def _others(actions: str) -> tuple[Step, ...]:
    return tuple(map(Step, actions.split()))


_FROGIZ = (
    Chapter(
        0,
        {"row": [6, 2], "decks": [_deck("can 4 apple shoe frog 6  2 bottle  2 5 bottle 1 1 2")]},
        (
            Step("draw", N_("Let's turn your row face up! Tap the pile to draw a card.")),
            Step("place:2", N_("A 2! Find the 2 in your row, and tap it.")),
            Step("place:4", N_("A 4 was hiding there. It has a place too!")),
            Step("discard", N_("An old shoe is garbage. Throw it away, and your turn is over.")),
            *_others("draw discard"),
            Step("take", N_("The snail threw away a 5, and you need it. Take it!")),
            Step("place:5", N_("Put the 5 in its place.")),
            Step("place:1", N_("A frog! It can sit on any face-down card.")),
            Step("discard", N_("Garbage! Throw it away.")),
            *_others("draw discard"),
            Step("draw", N_("Draw a card.")),
            Step("place:1", N_("A 1! The frog is keeping its place. Swap them.")),
            Step("place:3", N_("The frog is free again. Let it hop to another card.")),
            Step("discard", N_("Garbage! Throw it away.")),
            *_others("draw place:1 place:2 discard"),
            Step("draw", N_("The snail's row is full, so this is your last turn.")),
            Step("discard", N_("You already have a 2. Throw it away, and watch your last card!")),
            Step(None, N_("Your last card was right: that is the last chance! Your frog hops on.")),
        ),
    ),
)

_PIFROG = (
    Chapter(
        0,
        {"position": "a1n,b1n,c1n,d2n,e1n,f1n,g1n/a7s,b7s,c7s,d7s,e4w,f7s,g7s/pigs/0"},
        (
            Step(
                "d2-d3",
                N_("Every piece faces one way. Look at its point! Tap this pig."),
                N_("It can step the way it faces."),
            ),
            Step("a7-a6"),
            Step("d3=ne", N_("A piece can turn instead. Tap your pig."), N_("Turn it to face the frog.")),
            Step("a6-a5"),
            Step("d3xe4", N_("A pig can crush the frog in front of it."), N_("Tap the frog. Squelch!")),
            Step(None, N_("Well done!")),
        ),
    ),
    Chapter(
        0,
        {"position": "a1n,b1n,c1n,d3n,e1n,f1n,g1n/a7s,b7s,c4n,d4w,d5w,f7s,g7s/pigs/0"},
        (
            Step(
                "d3=nw",
                N_("This frog is safe, because a friend stands right behind it."),
                N_("Turn to the frog that is alone."),
                marks=("d4", "d5"),
            ),
            Step("g7-g6"),
            Step("d3xc4", N_("Nobody stands behind this frog."), N_("Tap the frog. Squelch!")),
            Step(None, N_("Well done!")),
        ),
    ),
    Chapter(
        1,
        {"position": "a1n,b1n,c1n,c4e,e3w,e5w,g1n/a7s,b7s,c5s,d7s,e6s,f7s,g7s/frogs/0"},
        (
            Step(
                "c5xc3", N_("Now you are the frogs. Frogs jump over pigs."), N_("Land right behind the pig.")
            ),
            Step("g1-g2"),
            Step("e6xe4xe2", N_("This frog can jump twice in a line."), N_("Jump over both pigs!")),
            Step(None, N_("Well done!")),
        ),
    ),
    Chapter(
        1,
        {"position": "a2n,d4e,g3n/a7s,b6s,d5s,f5s,g7s/frogs/0"},
        (
            Step("d5xd3", N_("Capture five pieces to win. You have four!"), N_("Land right behind the pig.")),
            Step(None, N_("Five captures: you win!")),
        ),
    ),
    Chapter(
        1,
        {"position": "a4n,b5n,d5n,f4n,g5n/a7s,b1s,c1s,e2s,f7s,g7s/frogs/0"},
        (
            Step(
                "e2-e1",
                N_("Or bring three pieces to the other side's home. Two are there!"),
                N_("Step into the puddle."),
                marks=("b1", "c1"),
            ),
            Step(None, N_("Three in the puddles: you win again!")),
        ),
    ),
)

_LESSONS = {"frogiz": ("sleepy", _FROGIZ), "pifrog": ("level1", _PIFROG)}


def frames(game: str, translate: Callable[[str], str]) -> list[Json]:
    """Each moment of a lesson: its snapshot, in which the scripted action is the only one, and its words."""
    opponent, chapters = _LESSONS[game]
    shown: list[Json] = []
    for seat, options, steps in chapters:
        seats = [Seat("bot", bot=opponent)]
        seats.insert(seat, Seat("person"))
        table = begin("lesson", setups.first(game, options, seats, _LEARNER, match=False, hints=False))
        for action, words, once_picked, marks in steps:
            mine = action is not None and table.state.to_move == seat
            changes = {"version": len(shown), "legal_actions": [action] if mine else [], "bots_ready": True}
            shown.append(
                {
                    "snapshot": snapshot(table, _LEARNER) | changes,
                    "words": words and translate(words),
                    "once_picked": once_picked and translate(once_picked),
                    "marks": marks,
                }
            )
            if action is not None:
                table = table.after(Entry("action", {"action": action}))
    return shown
