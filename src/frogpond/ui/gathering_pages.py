"""The addresses of gatherings, which only a server has."""

from frogpond import bots, games
from frogpond.gatherings import plans
from frogpond.ui.pages import Page, Screen, Visit, choices


async def _new(visit: Visit) -> Page:
    game = visit.game
    return Page(
        choices(game, visit) | {"formats": plans.formats(game), "most_seats": plans.most_seats(game)}, game
    )


async def _gathering(visit: Visit) -> Page:
    assert visit.gatherings
    shown = await visit.gatherings.look(visit.path["gathering"], visit.caller.device)
    return Page({"gathering": shown, "bots": bots.on_offer(shown["game"])}, games.find(shown["game"]))


async def _projector(visit: Visit) -> Page:
    """It is for the whole room, so it is drawn as for a stranger, even on the organiser's computer."""
    return await _gathering(visit._replace(caller=visit.caller._replace(device=None)))


PAGES = {
    "/new/{game}/gathering": Screen("features/gathering/new_gathering", _new),
    "/g/{gathering}": Screen("features/gathering/gathering", _gathering),
    "/g/{gathering}/projector": Screen("features/gathering/projector", _projector),
}
