"""The PiFroG lesson."""

from frogpond.core.errors import N_
from frogpond.core.lesson import Chapter, Script, Step


def _chapter(seat: int, position: str, *steps: Step) -> Chapter:
    return Chapter(seat, (Script({"position": position}, steps),))


LESSON = (
    _chapter(
        0,
        "a1n,b1n,c1n,d2n,e1n,f1n,g1n/a7s,b7s,c7s,d7s,e4w,f7s,g7s/pigs/0",
        Step(
            "d2-d3",
            N_("Every piece faces one way. Look at its point! Tap this pig."),
            N_("It can step the way it faces."),
        ),
        Step("a7-a6"),
        Step(
            "d3=ne",
            N_("A piece can turn instead. Tap the same pig."),
            N_("Turn it to face the nearest frog."),
        ),
        Step("a6-a5"),
        Step("d3xe4", N_("A pig can crush the frog in front of it."), N_("Tap the frog. Squelch!")),
        Step(None, N_("Well done!")),
    ),
    _chapter(
        0,
        "a1n,b1n,c1n,d3n,e1n,f1n,g1n/a7s,b7s,c4n,d4w,d5w,f7s,g7s/pigs/0",
        Step(
            "d3=nw",
            N_("The frog in front of your pig is safe: a friend stands right behind it."),
            N_("Turn to the frog that is alone."),
            marks=("d4", "d5"),
        ),
        Step("g7-g6"),
        Step("d3xc4", N_("Your pig now faces a frog with nobody behind it."), N_("Tap the frog. Squelch!")),
        Step(None, N_("Well done!")),
    ),
    _chapter(
        1,
        "a1n,b1n,c1n,c4e,e3w,e5w,g1n/a7s,b7s,c5s,d7s,e6s,f7s,g7s/frogs/0",
        Step(
            "c5xc3",
            N_("Now you are the frogs. This frog can jump over a pig."),
            N_("Land right behind the pig."),
        ),
        Step("g1-g2"),
        Step("e6xe4xe2", N_("This frog can jump twice in a line."), N_("Jump over both pigs!")),
        Step(None, N_("Well done!")),
    ),
    _chapter(
        1,
        "a2n,d4e,g3n/a7s,b6s,d5s,f5s,g7s/frogs/0",
        Step("d5xd3", N_("Capture five pieces to win. You have four!"), N_("Land right behind the pig.")),
        Step(None, N_("Five captures: you win!")),
    ),
    _chapter(
        1,
        "a4n,b5n,d5n,f4n,g5n/a7s,b1s,c1s,e2s,f7s,g7s/frogs/0",
        Step(
            "e2-e1",
            N_("Or bring three pieces to the other side's home. Two are there!"),
            N_("Step into the puddle."),
            marks=("b1", "c1"),
        ),
        Step(None, N_("Three in the puddles: you win again!")),
    ),
)
