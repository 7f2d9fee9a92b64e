"""`frogpond review`: find a PiFroG game's mistakes, and say where it was decided."""

import json
import sys
from typing import Annotated

import typer

from frogpond.cli.game_file import GameNumber, read_chosen
from frogpond.core.coroutines import run_now
from frogpond.core.errors import OptionError
from frogpond.game_files import is_record, saved_in
from frogpond.pifrog import State, pgn
from frogpond.pifrog.coach import review as reviewer
from frogpond.pifrog.coach_answers import Fault
from frogpond.pifrog.pgn.writer import move_number, placements
from frogpond.service.tables import exports

_ACTIONS_AT_A_TIME = 10


def review(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A PiFroG record or a typed move list; - reads standard input."),
    ],
    game: GameNumber = None,
    as_pgn: Annotated[
        bool, typer.Option("--pgn", help="Print the game as text, with the review in it.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review for programs.")] = False,
) -> None:
    """Review a PiFroG game: its mistakes, each side's accuracy, and where it turned."""
    if as_pgn and as_json:
        raise OptionError("flag_conflict", "{first} cannot go with {second}", first="--json", second="--pgn")
    tree = read_chosen(file, game, _tree)
    nodes, actions = [tree, *tree.mainline()], list(map(str, tree.end().state.actions))
    numbers = [move_number(at - placements(tree.state)) for at in range(len(actions))]
    judgements = []
    for start in range(0, len(actions), _ACTIONS_AT_A_TIME):
        some = run_now(reviewer.judge(nodes[start].state, actions[start : start + _ACTIONS_AT_A_TIME]))
        judgements += some
        for at, judgement in enumerate(some, start):
            if (fault := judgement["fault"]) and not (as_pgn or as_json):
                print(_described(numbers[at], actions[at], fault), flush=True)
    verdict = reviewer.verdict(tree.final_state(), judgements)
    if as_pgn:
        sys.stdout.buffer.write(reviewer.annotated(tree, judgements).encode())
    elif as_json:
        moves = [
            {"number": number.strip(), "action": action, **judgement}
            for number, action, judgement in zip(numbers, actions, judgements, strict=True)
        ]
        print(json.dumps({"verdict": verdict, "moves": moves}))
    else:
        print(verdict["words"], reviewer.accuracy_words(verdict))


def _tree(text: str) -> pgn.Game:
    if not is_record(text):
        return pgn.loads(text)
    saved = saved_in(text)
    if not isinstance(saved.state, State):
        raise OptionError("not_pifrog", "only PiFroG can be reviewed")
    return pgn.loads(exports.as_text(saved)[1])


def _described(number: str, action: str, fault: Fault) -> str:
    return (
        f"{number}{action}{reviewer.SIGNS[fault['kind']]}  {reviewer.sentence(fault['reason'])}\n"
        f"    Better: {fault['better']}. The line: {' '.join(fault['line'])}"
    )
