"""Reviewing a game. `marks` finds its mistakes, `reasons` explains each, and `summing_up` sums it up."""

from collections.abc import Sequence

from frogpond.core.errors import N_, OptionError, Translate
from frogpond.core.move_tree import MoveTree
from frogpond.pifrog import pgn
from frogpond.pifrog.coach.review import marks, summing_up
from frogpond.pifrog.coach_answers import Fault, GameVerdict, Judgement
from frogpond.pifrog.pgn.notation import game_of
from frogpond.pifrog.state import State

SIGNS = {"mistake": "?", "blunder": "??"}


async def judge(state: State, actions: Sequence[str], translate: Translate = str) -> list[Judgement]:
    return [
        Judgement(
            side=side,
            before=before.to_json() if before else None,
            after=after.to_json() if after else None,
            fault=_fault(mark, translate) if mark else None,
        )
        for side, before, after, mark in await marks.review(state, actions)
    ]


def verdict(final: State, judgements: Sequence[Judgement], translate: Translate = str) -> GameVerdict:
    chances = [each for judgement in judgements for each in (judgement["before"], judgement["after"]) if each]
    sound = all(0 <= each["pigs"] <= 1 and 0 <= each["frogs"] <= 1 for each in chances)
    if not sound or len(judgements) != len(final.actions) or {each["side"] for each in judgements} - {0, 1}:
        raise OptionError("judgements", "give the review's judgement of each action, as it came")
    return summing_up.verdict(final, judgements, translate)


def write(start: State, tree: MoveTree, judgements: Sequence[Judgement], translate: Translate = str) -> str:
    return annotated(game_of(start, tree), judgements, translate)


def annotated(game: pgn.Game, judgements: Sequence[Judgement], translate: Translate = str) -> str:
    """The game's text, once the review has been added to its own comments, marks and variations."""
    found = verdict(game.final_state(), judgements, translate)
    _comment(game, f"{found['words']} {accuracy_words(found, translate)}")
    end = game.end()
    for node, judgement in zip(list(game.mainline()), judgements, strict=True):
        if (fault := judgement["fault"]) and node.parent:
            node.marks = node.marks or SIGNS[fault["kind"]]
            _comment(node, sentence(fault["reason"]))
            node.parent.add_variation(fault["better"])
            branch = node.parent
            for action in fault["line"]:
                if branch is not end:  # What followed the last move would become part of the game.
                    branch = branch.add_variation(action)
    return pgn.dumps(game)


def accuracy_words(found: GameVerdict, translate: Translate = str) -> str:
    pigs, frogs = ("-" if each is None else f"{each}%" for each in found["accuracy"])
    return translate(N_("Accuracy: pigs {pigs}, frogs {frogs}.")).format(pigs=pigs, frogs=frogs)


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _comment(node: pgn.Node, words: str) -> None:
    if words not in node.comment:  # A reviewed text may be reviewed again.
        node.comment = f"{node.comment} {words}".lstrip()


def _fault(mark: marks.Mark, translate: Translate) -> Fault:
    reason = mark.reason
    return Fault(
        kind=mark.kind,
        better=str(mark.better),
        code=reason.code,
        reason=reason.words(translate),
        position=reason.line[0].position,
        line=[str(state.actions[-1]) for state in reason.line[1:]],
    )
