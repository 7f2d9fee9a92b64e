"""The pages of gatherings, which only a server has."""

from collections.abc import Callable, Coroutine
from typing import TypeAlias

from frogpond import bots, games
from frogpond.gatherings import plans
from frogpond.service.gatherings import Gatherings
from frogpond.ui.pages import Page, Visit, choices


async def _new(_: Gatherings, visit: Visit) -> Page:
    game = visit.game
    own = {"formats": plans.formats(game), "most_seats": plans.most_seats(game)}
    return Page("new_gathering.html", choices(game, visit) | own, game)


async def _gathering(gatherings: Gatherings, visit: Visit, template: str = "gathering.html") -> Page:
    shown = await gatherings.look(visit.path["gathering"], visit.device)
    return Page(template, {"gathering": shown, "bots": bots.names(shown["game"])}, games.find(shown["game"]))


async def _projector(gatherings: Gatherings, visit: Visit) -> Page:
    """It is for the whole room, so it is drawn as for a stranger, even on the organiser's computer."""
    return await _gathering(gatherings, visit._replace(device=None), "projector.html")


GatheringPageMaker: TypeAlias = Callable[[Gatherings, Visit], Coroutine[None, None, Page]]

PAGES: dict[str, GatheringPageMaker] = {
    "/new/{game}/gathering": _new,
    "/g/{gathering}": _gathering,
    "/g/{gathering}/projector": _projector,
}
