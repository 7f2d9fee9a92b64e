"""The course's exercises that are not among the puzzles. Devices keep their stars by id."""

from frogpond.pifrog.coach.puzzles.puzzle import Goal, Puzzle

_POSITIONS: dict[str, tuple[Goal, str, str]] = {
    "guard1": ("defend", "a3n,b2ne,f4n/b5w,c3w,d5s/frogs", "d5-d4"),
    "guard2": ("defend", "f2n,f4w,g5w/b3s,e5s,f5s/pigs", "f2-f3 e5=se f4-e4"),
    "fork1": ("win", "c2n,c5n,e5ne/a5e,e4sw,e6s/frogs", "e4-d3 c2-c3 e6xe4"),
    "fork2": ("win", "b5n,c2ne,d5e/a6se,c4s,d4s/frogs", "c4-c3 b5-b6 c3xc1"),
    "wall1": (
        "hold",
        "a1n,b1n,c1n,d1n,e2s/b4s,c4s,f1w,f2sw,g1w/pigs",
        "e2-e1 f2=e a1=ne b4=ne b1=ne f2-g2 a1=e",
    ),
    "wall2": (
        "hold",
        "a1n,b1n,c1n,d1n,e2n/b4s,d4s,f1w,g1w,g3sw/pigs",
        "e2=s g3-f2 e2-e1 f2=e b1=ne b4=ne a1=e",
    ),
    "gap1": ("win", "a1ne,b4n,d1e,f1e,g1n,g3ne/b2s,c1s,d3s,f2sw/frogs", "b2-b1 d1-e1 d3-d2 a1-b2 d2-d1"),
    "gap2": (
        "win",
        "a1n,b1nw,c5nw,d1n,e3n,g1e/a3se,c3s,d2se,f1s/frogs",
        "d2-e1 b1=e a3-b2 b1-c1 b2=s a1-a2 b2-b1",
    ),
    "gap3": (
        "win",
        "a1nw,a3n,d1nw,d3nw,f1ne,g1n/b1sw,c3s,e2s,e3sw/frogs",
        "e3-d2 d1=e d2-c1 d1-e1 e2=sw a3-a4 e2-d1",
    ),
}
POSITIONS = {
    name: Puzzle(name, f"{position}/0", len(line.split()) // 2 + 1, tuple(line.split()), goal)
    for name, (goal, position, line) in _POSITIONS.items()
}
