"""The chapters, in order. Each exercise is a puzzle's id, or one of `positions`."""

from frogpond.core.errors import N_
from frogpond.pifrog.board import FROGS
from frogpond.pifrog.coach.course.chapter import Chapter, Page

CHAPTERS = {
    "piece": Chapter(
        N_("What a piece is worth"),
        "a3n,b3n,c2n,d3n,e1n,f3n,g3n/a5s,b5s,c6s,d5s,e6s,f5s,g5s/pigs",
        (
            Page(
                N_("Before every move, look at where the other side's pieces face. The frog on d5 faces d4."),
                arrows="d5-d4",
            ),
            Page(N_("This pig steps in front of it, and is jumped for nothing."), play="d3-d4 d5xd3"),
            Page(
                N_(
                    "In the middle of the even game, a side scores about {level} points in 100 games. With "
                    "one piece less it scores {piece_down}. So take what is free, and give nothing away."
                )
            ),
        ),
        ("7fb141", "5b7fb7", "e7f96a"),
        preset="even",
    ),
    "tempo": Chapter(
        N_("What a move is worth"),
        "a1n,b4ne,d1n,f4e,g1n/a4s,a6s,a7s,b7s,g7s/pigs",
        (
            Page(
                N_(
                    "A turn takes a whole move, just as a step does. The pig on b4 is three moves from a "
                    "waterlily. The pig on f4 must turn first, so it needs four."
                ),
                arrows="b4-c5 f4=n",
            ),
            Page(
                N_(
                    "A slanting step gets as near to the other side as a straight one. So do not turn a "
                    "piece just to make it face straight ahead."
                ),
                play="b4-c5 a4-a3 c5-d6",
            ),
            Page(
                N_(
                    "In the middle of the even game, missing one move takes a side from about {level} "
                    "points in 100 games down to {move_down}. That is a large part of what a piece costs."
                )
            ),
        ),
        ("016f32", "6b1f0e", "6c7c89"),
    ),
    "race": Chapter(
        N_("Count the race"),
        "a7n,d2n,e4nw,g7n/b1e,e2sw,e3se,e6s/pigs",
        (
            Page(
                N_(
                    "Count the steps and turns that each side needs to get home. Two pigs are there, and "
                    "the third needs three steps."
                ),
                arrows="e4-d5",
            ),
            Page(
                N_(
                    "One frog is there. The frog on e2 needs one step, and the frog on e3 needs two. That "
                    "makes three as well."
                ),
                arrows="e2-d1 e3-f2",
            ),
            Page(
                N_(
                    "When the counts are equal, the side to move gets there first. If it is not you, stop "
                    "running, and defend."
                ),
                play="e4-d5 e2-d1 d5-c6 e3-f2 c6-b7",
            ),
            Page(
                N_(
                    "The side that first came within {near} moves of home scored {first_near} points in 100"
                    " games. So count again after every move: a lead can still be lost."
                )
            ),
        ),
        ("dd9b56", "3de288", "f379b2"),
    ),
    "guards": Chapter(
        N_("Guards"),
        "a1n,b2n,d3n,f2n,g1n/a7s,b6s,d4w,d5e,g7s/frogs",
        (
            Page(
                N_(
                    "The pig on d3 faces the frog on d4, but cannot crush it. The frog on d5 stands right "
                    "behind, and guards it."
                )
            ),
            Page(
                N_("A guard is tied to its place. As soon as it steps away, its friend falls."),
                play="d5-e5 d3xd4",
            ),
            Page(
                N_(
                    "Pigs guard in the same way, since a frog needs an empty square to land on. A guard "
                    "helps in one direction only."
                )
            ),
        ),
        ("guard1", "guard2", "af5378"),
        side=FROGS,
    ),
    "chains": Chapter(
        N_("Chains and double jumps"),
        "a1n,c3n,c5n,f2n,f3n,f4n,g1n/a7s,b7s,c6s,e7s,f5s/frogs",
        (
            Page(N_("Pigs in a line with one gap between them are in great danger."), arrows="c6xc4xc2"),
            Page(
                N_("A frog jumps both in one move. That is two of the five captures that it needs."),
                play="c6xc4xc2",
            ),
            Page(
                N_(
                    "The pigs on f2, f3 and f4 leave no gap. They form a chain, and none of them can be "
                    "jumped along its line."
                )
            ),
        ),
        ("428077", "08b4fc", "a0235b"),
        side=FROGS,
    ),
    "edge": Chapter(
        N_("The edge"),
        "a4n,c1n,d1n,e1n,f4ne/b4w,c7s,d7s,e7s,g5s/pigs",
        (
            Page(
                N_(
                    "The edge is the pigs' friend. The frog on b4 cannot jump the pig on a4, since there is"
                    " nowhere to land."
                )
            ),
            Page(
                N_(
                    "In the middle, a pig can be jumped from {ways_in_the_middle} sides. On the edge it can"
                    " be jumped from {pig_on_the_edge}, and in a corner from none."
                )
            ),
            Page(
                N_(
                    "A frog gets no such help. On the edge it can be crushed from all {frog_on_the_edge} "
                    "squares around it."
                ),
                play="f4xg5",
            ),
        ),
        ("26e888", "9f956c", "b71b53"),
    ),
    "traps": Chapter(
        N_("Trapped pieces"),
        "a3n,b3n,c2n,d2n,f3n,g3nw/a5s,b5s,d6s,e4s,f5sw,g6s/pigs",
        (
            Page(
                N_(
                    "A piece can only run the way that it faces. The frog on f5 faces its own friend, so it"
                    " cannot step at all."
                )
            ),
            Page(
                N_("The pig attacks it. Turning takes a move, so there is no time to get away."),
                play="f3-f4 d6-d5 f4xf5",
            ),
            Page(
                N_(
                    "Of 100 attacked pieces that could step away, {can_step} were taken at once. Of those "
                    "that could not, {cannot_step} were. Keep a way out for your pieces."
                )
            ),
        ),
        ("9730cc", "c0faa5", "6be98b"),
    ),
    "forks": Chapter(
        N_("Forks"),
        "b5nw,c3nw,e3n/a5e,c5se,g5e/frogs",
        (
            Page(
                N_(
                    "A piece faces only one way, so a fork takes two pieces. The frog on a5 could jump the "
                    "pig on b5, if its own friend were not on c5."
                )
            ),
            Page(
                N_("That friend steps aside, and attacks e3. One move has made two threats."),
                play="c5-d4",
                arrows="a5xc5 d4xf2",
            ),
            Page(
                N_(
                    "The pigs can save only one. Of 100 single threats, {one_threat} were carried out at "
                    "once. Of 100 forks, {two_threats} were."
                ),
                play="b5-a6 d4xf2",
            ),
        ),
        ("fork1", "fork2", "3330a5"),
        side=FROGS,
    ),
    "sacrifice": Chapter(
        N_("Give a piece to get home"),
        "a7w,c1nw,d7s/b2se,c5s,d3s,e1s,f1s/frogs",
        (
            Page(
                N_(
                    "The frog on b2 is attacked. But count first: two frogs are home, and the one on d3 "
                    "needs only two steps."
                ),
                arrows="c1xb2 d3-d2",
            ),
            Page(
                N_("The frogs let it go. Taking it costs the pigs a move too, and the race is won."),
                play="d3-d2 c1xb2 d2-d1",
            ),
            Page(
                N_(
                    "Of 100 games that were won by getting home, {home_though_behind} went to the side that"
                    " had lost more pieces. Just never give the last piece that the other side needs."
                )
            ),
        ),
        ("0f1446", "251484", "3a62de"),
        side=FROGS,
    ),
    "defenders": Chapter(
        N_("Keep defenders at home"),
        "b5n,c1w,e2n,f1n,f5n/a7s,b2s,d7s,e5s,g6s/frogs",
        (
            Page(
                N_(
                    "A piece that gets home has not finished its work. It must still be standing there when"
                    " the others arrive."
                ),
                arrows="b2-b1",
            ),
            Page(
                N_("A defender that stayed behind takes it, and the frogs must start again."),
                play="b2-b1 c1xb1",
            ),
            Page(
                N_(
                    "When one side came within {near} moves of home, the other scored {three_defenders} "
                    "points in 100 games with three or more pieces on or beside its own home squares. With "
                    "one or none, it scored {few_defenders}."
                )
            ),
        ),
        ("27448e", "19308b", "84775d"),
    ),
    "wall": Chapter(
        N_("How many defenders are enough"),
        "a1n,b1n,c1n,d1n,e1n,f5n,g4n/b7s,c2s,d7s,e3s,f1w,g1w/frogs",
        (
            Page(
                N_("The frogs need three puddles. A wall of {wall} pigs from a corner leaves them only two.")
            ),
            Page(
                N_(
                    "None of these pigs can be jumped, from any side. As long as they only turn, the pigs "
                    "cannot lose, and the other two are free to hunt."
                ),
                play="e3-e2 c1=ne",
            ),
            Page(
                N_(
                    "No smaller wall holds by standing still. Frogs have no such wall, since they can be "
                    "crushed on the edge. In the even game, neither side has one."
                )
            ),
        ),
        ("wall1", "wall2", "gap1"),
    ),
    "fortress": Chapter(
        N_("Frogs against the fortress"),
        "a1n,b1n,c1n,d1n,e1n,f1n,g1n/a7s,b7s,c6s,d3s,e6s,f7s,g7s/frogs",
        (
            Page(
                N_(
                    "In the rulebook's game, pigs that stay at home cannot be beaten. There is nothing here"
                    " for a frog to attack."
                )
            ),
            Page(N_("A frog that walks up to them is simply crushed."), play="d3-d2 d1xd2"),
            Page(
                N_(
                    "Frogs that lined up right in front of the pigs scored {frogs_on_2} points in 100 "
                    "games. Frogs that waited at home scored {frogs_on_7}. So keep your distance, and be "
                    "glad of a draw."
                )
            ),
            Page(
                N_("Once three pigs have come out, the wall is gone. That is the time to look for a way in.")
            ),
        ),
        ("gap2", "gap3"),
        side=FROGS,
    ),
}
