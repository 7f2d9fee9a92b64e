"""Listing a game's challenges, and playing one. Nothing is stored: a device keeps its own stars."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from frogpond import games
from frogpond.core.challenge import MOST_ACTIONS, Challenge, Sight
from frogpond.core.errors import N_, OptionError, Translate
from frogpond.core.game import Game
from frogpond.core.state import Json
from frogpond.service import Service
from frogpond.tables.errors import not_found
from frogpond.tables.snapshot import Moment


class ChallengeAnswer(TypedDict):
    moments: Annotated[list[Moment], "What to show, in turn. The last has an outcome once it is solved."]
    stands: Annotated[bool, "False if the last action lost a piece, and was taken back."]


class ChallengeHint(TypedDict):
    action: Annotated[str | None, "The next on a shortest way. Null if it is better to begin again."]


def listing(game: Game) -> list[tuple[str, str, int]]:
    """Each one's id, goal and seat, easiest first."""
    if not game.challenges:
        raise not_found()
    return [(name, each.goal, each.seat) for name, each in game.challenges.items()]


async def describe(game: Game, challenge_id: str, translate: Translate) -> Json:
    challenge = _find(game.name, challenge_id)
    return {
        "id": challenge_id,
        "goal": challenge.goal,
        "seat": challenge.seat,
        "marks": challenge.marks,
        "fewest": challenge.fewest,
        "words": list(map(translate, challenge.words)),
        "start": (await attempt(game.name, challenge_id, ()))["moments"][0],
    }


async def attempt(game: str, challenge_id: str, actions: Sequence[str]) -> ChallengeAnswer:
    """What the last of the player's `actions` leads to."""
    challenge = _find(game, challenge_id, actions)
    sights, stands, solved = challenge.attempt(actions)
    return {"moments": [_moment(sight, challenge.seat, solved) for sight in sights], "stands": stands}


async def hint(
    service: Service, game: str, challenge_id: str, actions: Sequence[str], client: str = ""
) -> ChallengeHint:
    """The action to play after these."""
    challenge = _find(game, challenge_id, actions)
    return {"action": await service.runner.run("rules", lambda: challenge.hint(actions), client)}


def _find(game: str, challenge_id: str, actions: Sequence[str] = ()) -> Challenge:
    challenges = games.GAMES[game].challenges if game in games.GAMES else {}
    if challenge_id not in challenges:
        raise not_found()
    if len(actions) > MOST_ACTIONS:
        raise OptionError("challenge_too_long", N_("that is a very long way, so try again from the start"))
    return challenges[challenge_id]


def _moment(sight: Sight, seat: int, solved: bool) -> Moment:
    return {
        "to_move": seat if sight.legal_actions else None,
        "outcome": {"winners": [seat], "reason": "solved"} if solved else None,
        "legal_actions": sight.legal_actions,
        "view": sight.view,
        "events": sight.events,
    }
